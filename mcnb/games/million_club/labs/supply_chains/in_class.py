"""What a class's pawns earned at the Exchange."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mcnb.core.text import joined
from mcnb.course.labs import words
from mcnb.course.labs.class_data import ClassData, ClassTable
from mcnb.course.labs.class_result import class_result
from mcnb.course.labs.exhibits import Plot, Series
from mcnb.course.labs.lab import Finding, Result
from mcnb.course.labs.measure import Measure, judged, series
from mcnb.games.million_club.engine.facts import Payout
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.labs.prepared import TONES
from mcnb.games.million_club.labs.supply_chains.bank import ENGINE, takings
from mcnb.games.million_club.labs.supply_chains.shocks import CHAIN
from mcnb.games.million_club.labs.supply_chains.words import say


class Pawn(NamedTuple):
    """A student's pawn when the Exchange pays."""

    round: int
    colour: str
    sector: str
    price: int
    supplier_price: int
    margin: int


Pawns = Mapping[ClassTable, Sequence[Pawn]]


def paid_pawns(table: ClassTable) -> list[Pawn]:
    return [
        Pawn(
            event.round, str(ENGINE.seat_names[seat]), each.sector, each.price, each.supplier_price, each.each
        )
        for event in table.game.events
        if isinstance(event.fact, Payout) and (seat := event.seat) is not None and seat not in table.bots
        for each in event.fact.margins
        for _ in range(each.pawns)
    ]


def result(data: ClassData) -> Result:
    pawns = {table: paid_pawns(table) for table in data.tables}
    margin = _margin(pawns)
    return class_result(
        data,
        say,
        exhibits=[_sector_plot(pawns), _round_plot(data, pawns)] if margin else [],
        findings=[
            judged(say, "margin", margin.verdict, margin=margin.text),
            *([_bank(data)] if margin else []),
        ],
        headline=margin,
        columns=Pawn._fields,
        rows={table: [pawn._asdict() for pawn in own] for table, own in pawns.items()},
    )


def _margin(pawns: Pawns, round: int | None = None) -> Measure:
    return Measure(
        {table: [each.margin for each in own if round in (None, each.round)] for table, own in pawns.items()},
        "+.1f",
    )


def _sector_plot(pawns: Pawns) -> Plot:
    signs = {1: say("class.sectors.gain"), 0: say("class.sectors.zero"), -1: say("class.sectors.loss")}
    found = [(each.sector, (each.margin > 0) - (each.margin < 0)) for own in pawns.values() for each in own]
    bars = [
        Series(word(type), [*signs.values()], [found.count((type, sign)) for sign in signs], tone=TONES[type])
        for type in CHAIN
    ]
    return Plot("bars", say("class.sectors"), None, say("class.sectors.axis"), bars)


def _round_plot(data: ClassData, pawns: Pawns) -> Plot:
    rounds = sorted({each.round for own in pawns.values() for each in own})
    margins = [_margin(pawns, round) for round in rounds]
    labels = [words.say("number", number=round) for round in rounds]
    dots = [series(name, labels, [each.at(*tables) for each in margins]) for name, tables in data.groups()]
    return Plot("dots", say("class.rounds"), words.say("class.round"), say("class.rounds.axis"), dots)


def _bank(data: ClassData) -> Finding:
    total = takings(
        event for table in data.tables for event in table.game.events if event.seat not in table.bots
    )
    claim = "bank-paid" if total.paid >= 0 else "bank-took"
    figures = total._asdict() | {"paid": abs(total.paid), "forgiven": total.paid - total.margins}
    return Finding(claim, joined(" ", say(f"class.{claim}", **figures), say("class.pawns", **figures)))
