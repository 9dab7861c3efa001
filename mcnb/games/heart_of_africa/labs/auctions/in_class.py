"""Who won a class's auctions, what they paid, and what its palavers cost the losers."""

from collections.abc import Mapping
from math import inf

from mcnb.games.heart_of_africa.labs.auctions.records import COLUMNS, Record, record
from mcnb.teach import (
    ClassData,
    ClassTable,
    Finding,
    Measure,
    Plot,
    Result,
    Series,
    Settings,
    class_result,
    series,
    share,
    wording,
)

say = wording(__file__)

Records = Mapping[ClassTable, Record]


def result(data: ClassData, settings: Settings) -> Result:
    records = {table: record(table.game.events, len(table.game.players)) for table in data.tables}
    first, last = (
        share({table: each.wins(place) for table, each in records.items()}) for place in ("first", "last")
    )
    gap = Measure({table: each.last_over_first() for table, each in records.items()})
    price = _amounts({table: [sale.price for sale in each.sales] for table, each in records.items()})
    names = [say("place.1"), say("place.last")]
    bars = [series(say("winners.y"), names, [first, last])]
    return class_result(
        data,
        say,
        exhibits=[
            Plot("bars", say("class.winners"), say("places.x"), say("winners.y"), bars, percent=("y",)),
            _price_plot(records),
        ],
        findings=[
            say.judged("order", gap.verdict, count=gap.count, first=first.text, last=last.text),
            _price(records, price),
            _stakes(records),
        ],
        headline=price,
        columns=COLUMNS,
        rows={table: each.rows() for table, each in records.items()},
    )


def _amounts(samples: Mapping[ClassTable, list[int]]) -> Measure:
    return Measure(samples, ".1f", (0, inf))


def _price_plot(records: Records) -> Plot:
    turns = [(sale.price, sale.scored) for each in records.values() for sale in each.sales]
    scored = [(price, points) for price, points in turns if points is not None]
    dots = [Series(say("class.turns.one"), [price for price, _ in scored], [points for _, points in scored])]
    return Plot("dots", say("class.turns"), say("gains.x"), say("class.turns.y"), dots)


def _price(records: Records, price: Measure) -> Finding:
    if not price:
        return Finding("price-no-data", say("class.price.no-data"))
    sales = [sale for each in records.values() for sale in each.sales]
    free, in_points = sum(not sale.price for sale in sales), sum(bool(sale.in_points) for sale in sales)
    return say.class_finding("price", price=price.text, free=free, in_points=in_points)


def _stakes(records: Records) -> Finding:
    won, lost = (
        _amounts({table: [getattr(clash, key) for clash in each.clashes] for table, each in records.items()})
        for key in ("winners_stake", "losers_stake")
    )
    if not won:
        return Finding("stakes-no-data", say("class.stakes.no-data"))
    claim = "losers-paid" if lost.estimate.value else "losers-paid-nothing"
    return say.class_finding(claim, count=won.count, won=won.text, lost=lost.text)
