"""How unequal a class's tables ended, and whether the order of play mattered."""

from collections.abc import Sequence
from typing import NamedTuple

from mcnb.games.million_club.labs.inequality import model
from mcnb.games.million_club.labs.inequality.model import ENGINE
from mcnb.games.million_club.labs.inequality.report import lorenz_plot
from mcnb.teach import (
    FEWEST_ALIKE,
    ClassData,
    ClassTable,
    Finding,
    Mark,
    Measure,
    Observed,
    Plot,
    Result,
    Settings,
    class_result,
    estimated,
    gini,
    joined,
    observed,
    statistics,
    win_shares,
    wording,
)

say = wording(__file__)


class Finish(NamedTuple):
    """How one player ended."""

    seat: int  # in the first round's order of play, from 1
    colour: str
    bot: bool
    cash: int
    points: int
    win: float


Finishes = Observed[Finish]


def finishes(table: ClassTable) -> list[Finish]:
    end = table.end
    scores = ENGINE.scores(end)
    wins = win_shares(scores)
    first = next((moment.state for moment in table.moments() if moment.state.round), end)
    return [
        Finish(
            place,
            str(ENGINE.seat_names[seat]),
            seat in table.bots,
            end.cash[seat],
            scores[seat].total,
            wins[seat],
        )
        for place, seat in enumerate(first.turn_order(), start=1)
    ]


def result(data: ClassData, settings: Settings) -> Result:
    ends = observed(data, finishes)
    cash, points = (_gini(ends, key) for key in ("cash", "points"))
    curves = [
        (say(f"class.lorenz.{key}", gini=measure.figure), [_amounts(each, key) for each in ends.values()])
        for key, measure in (("cash", cash), ("points", points))
    ]
    return class_result(
        data,
        say,
        exhibits=[lorenz_plot(curves), _seat_plot(ends)],
        findings=[
            say.judged("spread", cash.less(points).verdict, cash=cash.text, points=points.text),
            _seat_order(ends),
        ],
        headline=cash,
        columns=Finish._fields,
        rows=ends,
    )


def _amounts(players: Sequence[Finish], key: str) -> list[int]:
    return [getattr(each, key) for each in players]


def _gini(ends: Finishes, key: str) -> Measure:
    return Measure({table: [gini(_amounts(each, key))] for table, each in ends.items()}, limits=(0, 1))


def _seat_plot(ends: Finishes) -> Plot:
    """An even chance is drawn only if it is the same at all tables."""
    sizes = {len(players) for players in ends.values()}
    wins = [[each[seat].win for each in ends.values() if seat < len(each)] for seat in range(max(sizes))]
    seats = [say("number", number=seat + 1) for seat in range(max(sizes))]
    rates = estimated(say("wins"), seats, [statistics.wilson(sum(each), len(each)) for each in wins])
    par = [Mark("y", 1 / max(sizes), say("par"))] if len(sizes) == 1 else []
    return Plot("dots", say("seats"), say("seats.x"), say("wins"), [rates], par, percent=("y",))


def _seat_order(ends: Finishes) -> Finding:
    pairs = [(players[0].win, players[-1].win) for players in ends.values()]
    ahead, behind = sum(first > last for first, last in pairs), sum(first < last for first, last in pairs)
    verdict = {1: "more", -1: "less", 0: "within-noise"}[model.sign_test(ahead, behind)]
    first, last = map(sum, zip(*pairs, strict=True))
    claim, text = say.judged(
        "seats",
        verdict if len(ends) >= FEWEST_ALIKE else "too-few",
        first=round(first, 2),
        last=round(last, 2),
        games=len(ends),
    )
    is_prepared = any(table.is_prepared for table in ends)
    return Finding(claim, joined(" ", text, say("class.seats.prepared") if is_prepared else None))
