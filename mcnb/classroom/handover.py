"""A class's finished games on their way to the dashboard, for a review or a lab. They go without names."""

from collections import Counter

from mcnb.classroom import copies, say
from mcnb.classroom.room import Room
from mcnb.classroom.table import OWN, Table
from mcnb.core import files, notes, storage
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.course.labs import class_data
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.autosave import GAMES, Autosave
from mcnb.ui.what_if import keeping, open_study


def _nameless(room: Room, table: Table) -> Game:
    """A seat counts as a bot's if bots made most of its moves."""
    lead = Counter[int]()
    for row in table.standing_moves():
        lead[row["seat"]] += 1 if row["made_by"] in (*OWN, "simulated") else -1
    game = copies.opened(copies.nameless_save(table.game))
    bots = ["standard" if student else room.settings.bot for student in table.seats]
    game.bots = tuple(None if lead[seat] >= 0 else bot for seat, bot in enumerate(bots))
    return game


def _with_bots_moves_marked(room: Room, table: Table, lang: str) -> Game:
    """In each seat that a student has had."""
    game, moves = _nameless(room, table), table.standing_moves()
    seats = {row["seat"] for row in moves if row["student"]} | {
        n for n, each in enumerate(table.seats) if each
    }
    for node, row in zip(game.tree.line(game.current)[1:], moves, strict=True):
        if row["seat"] in seats and row["made_by"] not in (*OWN, "simulated"):
            notes.comment(game.tree, node, say("table.bots-move").text(lang))
    return game


def for_review(room: Room, table: Table, lang: str = "en") -> str:
    """The id of an autosave. One that is there already stays, since it may have been worked on."""
    if not table.is_over:
        raise Error(say("teach.not-over"))
    file = Autosave(f"class-{room.id}-{table.number}")
    if not storage.current().exists(file.name):
        file.write(_with_bots_moves_marked(room, table, lang).as_save)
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
    """Delete the class's games from the dashboard, and the studies, which name the game that they are of."""
    mark = f"class-{id}-"
    kept = storage.current()
    try:
        games = [name for name in kept.list(GAMES) if name.startswith(f"{GAMES}/{mark}")]
        studies = [
            name
            for name in kept.list(open_study.FOLDER)
            if mark.encode() in (kept.read(name, keeping.FORMAT.max_bytes) or b"")
        ]
        for name in games + studies:
            kept.delete(name)
    except OSError as error:
        raise Error(say("store.not-deleted", cause=files.cause(error))) from error
