"""Each game's lessons and labs, by name. None is imported before it is asked for.

A user's own are added to them, for as long as the process runs.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mcnb.core import typed
from mcnb.core.errors import Error
from mcnb.core.registry import GAMES
from mcnb.core.text import Text
from mcnb.course.coach import CoachedGame

if TYPE_CHECKING:  # the first page needs neither, and labs need NumPy
    from mcnb.course.labs.lab import Lab
    from mcnb.course.lessons.steps import Lesson
    from mcnb.course.syllabus import Syllabus


class Setting(NamedTuple):
    """The note on a game's historical setting, which every page for teachers carries."""

    title: Text
    note: Text
    questions: tuple[Text, ...]


@dataclass
class Own:
    """What users have added: from a course's folder, or from code."""

    lessons: dict[str, Lesson] = field(default_factory=dict)
    labs: dict[str, Lab] = field(default_factory=dict)
    problems: list[Error] = field(default_factory=list)  # of the files that were left out
    folder: Path | None = None

    def add_lesson(self, lesson: Lesson) -> str:
        """In place of an earlier one of its name. Returns the name that it goes by."""
        name = _beside_ours(lesson.name, lesson.name in (*GAMES, "practice") or syllabus_with(lesson.name))
        self.lessons[name] = replace(lesson, name=name).read_from(lesson.source)
        return name

    def add_lab(self, lab: Lab) -> str:
        """Likewise."""
        name = _beside_ours(lab.name, any(lab.name in spec.labs for spec in GAMES.values()))
        self.labs[name] = replace(lab, name=name)
        return name

    def lessons_of(self, game: str) -> list[Lesson]:
        return [each for each in self.lessons.values() if each.game == game]

    def labs_of(self, game: str) -> list[Lab]:
        return [each for each in self.labs.values() if each.game == game]

    def reset(self) -> None:
        vars(self).update(vars(Own()))


OWN = Own()


def _beside_ours(name: str, is_taken: object) -> str:
    return f"own-{name}" if is_taken else name


def has_course(game: str) -> bool:
    return GAMES[game].has_course or bool(OWN.lessons_of(game) or OWN.labs_of(game))


def class_lessons(game: str) -> list[Lesson]:
    """What a class's phones offer: a primer, and then the course's other lessons."""
    own = sorted(OWN.lessons_of(game), key=lambda each: not each.is_primer)
    has_primer = any(each.is_primer for each in own)
    return own if has_primer or not GAMES[game].syllabus else [syllabus(game).primer, *own]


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
    ours = {name: game for game, spec in GAMES.items() for name in spec.labs}
    return ours | {name: each.game for name, each in OWN.labs.items()}


def game_of(lab: Lab) -> str:
    return lab.game or lab_games()[lab.name]


def lab_names(game: str) -> tuple[str, ...]:
    return (*GAMES[game].labs, *(each.name for each in OWN.labs_of(game)))


def lab(name: str) -> Lab:
    """Raises `Error`, with the nearest name, if there is no such lab."""
    name = typed.one_of(name, list(games := lab_games()))
    if name in OWN.labs:
        return OWN.labs[name]
    spec = GAMES[games[name]]
    found: Lab = spec.load(spec.labs[name])
    return found


def labs(game: str) -> list[Lab]:
    return [lab(name) for name in lab_names(game)]


def setting(game: str) -> Setting | None:
    spec = GAMES[game]
    if not spec.has_word("setting.title"):
        return None
    questions = tuple(spec.words_under("setting.question").values())
    return Setting(spec.word("setting.title"), spec.word("setting.note"), questions)
