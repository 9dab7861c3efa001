"""Whether a class's pawns met in the Lobby, and how often they went in where a rival stood."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mcnb.course.labs import words
from mcnb.course.labs.class_data import ClassData, ClassTable
from mcnb.course.labs.class_result import class_result
from mcnb.course.labs.exhibits import Plot, Series
from mcnb.course.labs.lab import Finding, Result
from mcnb.course.labs.measure import Measure, judged, series, share
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.facts import LobbyRotations
from mcnb.games.million_club.engine.moves import Place
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.labs.coordination.lobby import ENGINE
from mcnb.games.million_club.labs.coordination.words import say


class Placement(NamedTuple):
    """A student's pawn, placed while the Lobby was open."""

    round: int
    colour: str
    rival_sectors: int  # those of the Lobby in which a rival stood
    disc: str
    sector: str
    joined: bool  # it went to one of them

    @property
    def could_join_or_avoid(self) -> bool:
        return self.disc == "lobby" and 0 < self.rival_sectors < len(TYPES)


Placements = Mapping[ClassTable, Sequence[Placement]]


def placements(table: ClassTable) -> list[Placement]:
    return [
        _placement(state, move)
        for state, _, move in table.moments()
        if isinstance(move, Place) and state.is_open("lobby") and state.agenda[-1].seat not in table.bots
    ]


def _placement(state: State, move: Place) -> Placement:
    seat = state.agenda[-1].seat
    taken = {pawn.sector for pawn in state.pawns["lobby"] if pawn.seat != seat}
    joined = move.disc == "lobby" and move.sector in taken
    return Placement(state.round, str(ENGINE.seat_names[seat]), len(taken), move.disc, move.sector, joined)


def result(data: ClassData) -> Result:
    placed = {table: placements(table) for table in data.tables}
    choices = {table: [each for each in own if each.could_join_or_avoid] for table, own in placed.items()}
    joined = share({table: [each.joined for each in own] for table, own in choices.items()})
    by_lot = share(
        {table: [each.rival_sectors / len(TYPES) for each in own] for table, own in choices.items()}
    )
    beyond = Measure(
        {
            table: [each.joined - each.rival_sectors / len(TYPES) for each in own]
            for table, own in choices.items()
        }
    )
    joining = judged(
        say, "joining", beyond.verdict, count=joined.count, joined=joined.figure, lot=by_lot.figure
    )
    empty, occupied = (_entering(placed, has_rival) for has_rival in (False, True))
    return class_result(
        data,
        say,
        exhibits=[_crowd_plot(data), _entry_plot(empty, occupied)],
        findings=[joining, _entry(empty, occupied)],
        headline=joined,
        columns=Placement._fields,
        rows={table: [each._asdict() for each in own] for table, own in placed.items()},
    )


def _entering(placed: Placements, has_rival: bool) -> Measure:
    return share(
        {
            table: [each.disc == "lobby" for each in own if bool(each.rival_sectors) is has_rival]
            for table, own in placed.items()
        }
    )


def _entry(empty: Measure, occupied: Measure) -> Finding:
    """It names no cause: a rival is more often there in just the rounds in which the Lobby tempts all."""
    if not empty and not occupied:
        return Finding("no-lobby", say("class.no-lobby"))
    figures = {
        "empty": empty.text,
        "empties": empty.count,
        "occupied": occupied.text,
        "others": occupied.count,
    }
    claim = "entry" if empty and occupied else "entry-empty" if empty else "entry-occupied"
    return Finding(claim, say(f"class.{claim}", **figures))


def _crowd_plot(data: ClassData) -> Plot:
    pawns: Counter[int] = Counter()
    for table in data.tables:
        for event in table.game.events:
            if isinstance(event.fact, LobbyRotations) and event.seat not in table.bots:
                pawns[event.fact.all_pawns] += event.fact.own_pawns
    sizes = range(1, max(pawns, default=0) + 1)
    labels = [words.say("number", number=size) for size in sizes]
    bars = Series(say("class.crowd.axis"), labels, [pawns[size] for size in sizes])
    return Plot("bars", say("class.crowd"), say("class.crowd.x"), say("class.crowd.axis"), [bars])


def _entry_plot(empty: Measure, occupied: Measure) -> Plot:
    axis = say("class.entering.axis")
    dots = series(axis, [say("class.entering.empty"), say("class.entering.occupied")], [empty, occupied])
    return Plot("dots", say("class.entering"), None, axis, [dots], percent=("y",))
