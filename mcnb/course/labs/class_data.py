"""A class's finished games, as the classroom hands them to the labs. They hold no names.

The file is made anew from the class whenever the teacher opens a lab, and is deleted with the class.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mcnb import games
from mcnb.core import files, saves
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.course.labs.words import say

_LIMIT = 64 * files.MEGABYTE


class ClassTable(NamedTuple):
    number: int
    treatment: str  # "A" or "B"
    game: Game  # at its end; `game.bots` has None for each seat in which a student finished


class ClassData(NamedTuple):
    id: str
    title: str
    is_rehearsal: bool  # its students were simulated
    tables: Sequence[ClassTable]


def _path(id: str) -> Path:
    return files.home() / "classes" / id / "games.json"


def write(data: ClassData) -> None:
    tables = [[each.number, each.treatment, each.game.as_save().decode()] for each in data.tables]
    with at(str(_path(data.id))):
        files.write(_path(data.id), json.dumps([data.title, data.is_rehearsal, tables]).encode())


def read(id: str) -> ClassData:
    """Raises `Error` if there is no such class, or its file is damaged."""
    if not (re.fullmatch(r"[\w-]{1,40}", id) and _path(id).is_file()):
        raise Error(say("class.missing"))
    with at(str(_path(id))):
        try:
            title, is_rehearsal, tables = json.loads(files.read(_path(id), _LIMIT))
            opened = [
                ClassTable(number, treatment, Game(*saves.parse(save, games.ENGINES)))
                for number, treatment, save in tables
            ]
        except (TypeError, ValueError) as error:
            raise Error(say("class.damaged")) from error
    return ClassData(id, title, is_rehearsal, opened)
