"""A class's finished games on their way to the dashboard, for a review or a lab. They go without names."""

from collections import Counter
from contextlib import suppress

from mcnb.classroom import copies
from mcnb.classroom.room import Room
from mcnb.classroom.table import OWN, Table
from mcnb.classroom.words import say
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.course.labs import class_data
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.autosave import Autosave


def _nameless(room: Room, table: Table) -> Game:
    """A seat counts as a bot's if bots made most of its moves."""
    lead = Counter[int]()
    for row in room.store.rows("moves", table_number=table.number):
        lead[row["seat"]] += 1 if row["made_by"] in (*OWN, "simulated") else -1
    game = copies.opened(copies.nameless_save(table.game))
    game.bots = tuple(None if lead[seat] >= 0 else "standard" for seat in range(len(table.seats)))
    return game


def for_review(room: Room, table: Table) -> str:
    """The id of an autosave. One that is there already stays, since it may have been worked on."""
    if not table.is_over:
        raise Error(say("teach.not-over"))
    file = Autosave(f"class-{room.id}-{table.number}")
    if not file.path.exists():
        file.write(_nameless(room, table).as_save)
    return file.id


def for_labs(room: Room) -> None:
    tables = [
        class_data.ClassTable(table.number, TREATMENTS[table.treatment], _nameless(room, table))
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
