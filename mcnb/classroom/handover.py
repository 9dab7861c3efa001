"""A class's finished games on their way to the dashboard, for a review or a lab. They go without names."""

from contextlib import suppress

from mcnb.classroom import copies
from mcnb.classroom.room import Room
from mcnb.classroom.table import Table
from mcnb.classroom.words import say
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.course.labs import class_data
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.autosave import Autosave


def _nameless(table: Table) -> Game:
    game = copies.opened(copies.nameless_save(table.game))
    game.bots = tuple(None if student else "standard" for student in table.seats)
    return game


def for_review(room: Room, table: Table) -> str:
    """The id of an autosave. One that is there already stays, since it may have been worked on."""
    if not table.is_over:
        raise Error(say("teach.not-over"))
    file = Autosave(f"class-{room.id}-{table.number}")
    if not file.path.exists():
        file.write(_nameless(table).as_save)
    return file.id


def for_labs(room: Room) -> None:
    tables = [
        class_data.ClassTable(table.number, TREATMENTS[table.treatment], _nameless(table))
        for table in room.tables
        if table.is_over
    ]
    if not tables:
        raise Error(say("teach.not-over"))
    class_data.write(class_data.ClassData(room.id, room.title, room.is_rehearsal, tables))


def forget(id: str) -> None:
    for file in Autosave().path.parent.glob(f"class-{id}-*.json"):
        with suppress(OSError):
            file.unlink()
