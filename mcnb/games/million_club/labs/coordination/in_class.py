"""Whether a class's pawns met in the Lobby, and how often they went in where a rival stood."""

from collections import Counter
from typing import NamedTuple

from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.facts import LobbyRotations
from mcnb.games.million_club.engine.moves import Place
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.labs.coordination.model import ENGINE
from mcnb.teach import (
    ClassData,
    ClassTable,
    Finding,
    Measure,
    Observed,
    Plot,
    Result,
    Series,
    Settings,
    categories,
    class_result,
    observed,
    series,
    wording,
)

say = wording(__file__)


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


def result(data: ClassData, settings: Settings) -> Result:
    placed = observed(data, placements)
    choices = placed.where(lambda each: each.could_join_or_avoid)
    joined = choices.share(lambda each: each.joined)
    by_lot = choices.share(lambda each: each.rival_sectors / len(TYPES))
    beyond = choices.mean(lambda each: each.joined - each.rival_sectors / len(TYPES))
    joining = say.judged(
        "joining", beyond.verdict, count=joined.count, joined=joined.figure, lot=by_lot.figure
    )
    empty, occupied = (_entering(placed, has_rival) for has_rival in (False, True))
    return class_result(
        data,
        say,
        exhibits=[_crowd_plot(data), _entry_plot(empty, occupied)],
        findings=[joining, _entry(empty, occupied)],
        headline=joined,
        columns=Placement._fields,
        rows=placed,
    )


def _entering(placed: Observed[Placement], has_rival: bool) -> Measure:
    return placed.where(lambda each: bool(each.rival_sectors) is has_rival).share(
        lambda each: each.disc == "lobby"
    )


def _entry(empty: Measure, occupied: Measure) -> Finding:
    """It names no cause: a rival is more often there in just the rounds in which the Lobby tempts all."""
    if not empty and not occupied:
        return say.class_finding("no-lobby")
    figures = {
        "empty": empty.text,
        "empties": empty.count,
        "occupied": occupied.text,
        "others": occupied.count,
    }
    claim = "entry" if empty and occupied else "entry-empty" if empty else "entry-occupied"
    return say.class_finding(claim, **figures)


def _crowd_plot(data: ClassData) -> Plot:
    pawns: Counter[int] = Counter()
    for table in data.tables:
        for event in table.game.events:
            if isinstance(event.fact, LobbyRotations) and event.seat not in table.bots:
                pawns[event.fact.all_pawns] += event.fact.own_pawns
    sizes = range(1, max(pawns, default=0) + 1)
    bars = Series(say("class.crowd.axis"), categories(sizes), [pawns[size] for size in sizes])
    return Plot("bars", say("class.crowd"), say("class.crowd.x"), say("class.crowd.axis"), [bars])


def _entry_plot(empty: Measure, occupied: Measure) -> Plot:
    axis = say("class.entering.axis")
    dots = series(axis, [say("class.entering.empty"), say("class.entering.occupied")], [empty, occupied])
    return Plot("dots", say("class.entering"), None, axis, [dots], percent=("y",))
