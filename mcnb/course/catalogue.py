"""Each game's lessons and labs, by name. None is imported before it is asked for."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from mcnb.core import typed
from mcnb.core.registry import GAMES
from mcnb.core.text import Text
from mcnb.course.coach import CoachedGame

if TYPE_CHECKING:  # the first page needs neither, and labs need NumPy
    from mcnb.course.labs.lab import Lab
    from mcnb.course.syllabus import Syllabus


class Setting(NamedTuple):
    """The note on a game's historical setting, which every page for teachers carries."""

    title: Text
    note: Text
    questions: tuple[Text, ...]


def syllabus(game: str) -> Syllabus:
    found: Syllabus = GAMES[game].load(GAMES[game].syllabus)
    return found


def taught() -> list[str]:
    """The games that have a syllabus."""
    return [name for name, spec in GAMES.items() if spec.syllabus]


def syllabus_with(lesson: str) -> Syllabus | None:
    """The one that has a lesson or a coached game of that name."""
    return syllabus_that(lambda each: lesson in each.names)


def syllabus_that(has: Callable[[Syllabus], object]) -> Syllabus | None:
    """The first that has something."""
    return next(filter(has, map(syllabus, taught())), None)


def coached_game(game: str) -> CoachedGame:
    found: CoachedGame = GAMES[game].load(GAMES[game].coached_game)
    return found


def lab_games() -> dict[str, str]:
    """The game of each lab."""
    return {name: game for game, spec in GAMES.items() for name in spec.labs}


def lab_names(game: str) -> tuple[str, ...]:
    return tuple(GAMES[game].labs)


def lab(name: str) -> Lab:
    """Raises `Error`, with the nearest name, if there is no such lab."""
    name = typed.one_of(name, list(games := lab_games()))
    spec = GAMES[games[name]]
    found: Lab = spec.load(spec.labs[name])
    return found


def labs(game: str) -> list[Lab]:
    return [lab(name) for name in lab_names(game)]


def setting(game: str) -> Setting:
    spec = GAMES[game]
    questions = tuple(spec.words_under("setting.question").values())
    return Setting(spec.word("setting.title"), spec.word("setting.note"), questions)
