"""What a class's pawns earned at the Exchange."""

from typing import NamedTuple

from mcnb.course.labs.words import say as shared_say
from mcnb.games.million_club.engine.facts import Payout
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.labs.prepared import TONES
from mcnb.games.million_club.labs.supply_chains.model import CHAIN, ENGINE, takings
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
    joined,
    observed,
    series,
    wording,
)

say = wording(__file__)


class Pawn(NamedTuple):
    """A student's pawn when the Exchange pays."""

    round: int
    colour: str
    sector: str
    price: int
    supplier_price: int
    margin: int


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


def result(data: ClassData, settings: Settings) -> Result:
    pawns = observed(data, paid_pawns)
    margin = _margin(pawns)
    return class_result(
        data,
        say,
        exhibits=[_sector_plot(pawns), _round_plot(data, pawns)] if margin else [],
        findings=[
            say.judged("margin", margin.verdict, margin=margin.text),
            *([_bank(data)] if margin else []),
        ],
        headline=margin,
        columns=Pawn._fields,
        rows=pawns,
    )


def _margin(pawns: Observed[Pawn], round: int | None = None) -> Measure:
    return pawns.where(lambda each: round in (None, each.round)).mean(lambda each: each.margin, "+.1f")


def _sector_plot(pawns: Observed[Pawn]) -> Plot:
    signs = {1: say("class.sectors.gain"), 0: say("class.sectors.zero"), -1: say("class.sectors.loss")}
    found = [(each.sector, (each.margin > 0) - (each.margin < 0)) for each in pawns.all]
    bars = [
        Series(word(type), [*signs.values()], [found.count((type, sign)) for sign in signs], tone=TONES[type])
        for type in CHAIN
    ]
    return Plot("bars", say("class.sectors"), None, say("class.sectors.axis"), bars)


def _round_plot(data: ClassData, pawns: Observed[Pawn]) -> Plot:
    rounds = sorted({each.round for each in pawns.all})
    margins = [_margin(pawns, round) for round in rounds]
    labels = categories(rounds)
    dots = [series(name, labels, [each.at(*tables) for each in margins]) for name, tables in data.groups()]
    return Plot("dots", say("class.rounds"), shared_say("class.round"), say("class.rounds.axis"), dots)


def _bank(data: ClassData) -> Finding:
    total = takings(
        event for table in data.tables for event in table.game.events if event.seat not in table.bots
    )
    claim = "bank-paid" if total.paid >= 0 else "bank-took"
    figures = total._asdict() | {"paid": abs(total.paid), "forgiven": total.paid - total.margins}
    return Finding(claim, joined(" ", say(f"class.{claim}", **figures), say("class.pawns", **figures)))
