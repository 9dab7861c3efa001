"""Each game's lessons and labs, by name. None is imported before it is asked for."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from mcnb.core import typed
from mcnb.course.coach import CoachedGame
from mcnb.course.labs.lab import Lab
from mcnb.course.setting import Setting
from mcnb.course.syllabus import Syllabus
from mcnb.games import CROWN, ENGINES


class _Course(NamedTuple):
    """The package has `syllabus.SYLLABUS`, `coach.COACHED_GAME`, a setting.toml, and each `labs.NAME.LAB`."""

    package: str
    labs: tuple[str, ...]


_COURSES = {
    "million-club": _Course(
        "million_club",
        (
            "supply-chains",
            "coordination",
            "invest-or-pay-out",
            "merger-review",
            "limited-liability",
            "inequality",
            "your-own-strategy",
        ),
    ),
    "imperial-2030": _Course("imperial", ("ownership-and-control",)),
    "heart-of-africa": _Course("heart_of_africa", ("auctions",)),
    CROWN: _Course("crown", ("bargaining",)),
}

LAB_GAMES = {name: game for game, course in _COURSES.items() for name in course.labs}


def syllabus(game: str) -> Syllabus:
    found: Syllabus = import_module(f"mcnb.course.{_COURSES[game].package}.syllabus").SYLLABUS
    return found


def syllabus_with(lesson: str) -> Syllabus | None:
    """The one that has a lesson or a coached game of that name."""
    return next((each for each in map(syllabus, ENGINES) if lesson in each.names), None)


def coached_game(game: str) -> CoachedGame:
    found: CoachedGame = import_module(f"mcnb.course.{_COURSES[game].package}.coach").COACHED_GAME
    return found


def lab_names(game: str) -> tuple[str, ...]:
    return _COURSES[game].labs


def lab(name: str) -> Lab:
    """Raises `Error`, with the nearest name, if there is no such lab."""
    name = typed.one_of(name, list(LAB_GAMES))
    package = _COURSES[LAB_GAMES[name]].package
    found: Lab = import_module(f"mcnb.course.{package}.labs.{name.replace('-', '_')}").LAB
    return found


def labs(game: str) -> list[Lab]:
    return [lab(name) for name in lab_names(game)]


@cache
def setting(game: str) -> Setting:
    return Setting(Path(__file__).with_name(_COURSES[game].package) / "setting.toml")
