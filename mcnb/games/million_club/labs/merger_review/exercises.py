"""The exercises, all on one small market."""

from itertools import count

from mcnb.core.chance import Chance
from mcnb.course.labs.lab import Exercise, exercise
from mcnb.games.million_club.engine.components import HouseRules, Industry
from mcnb.games.million_club.engine.moves import Takeover
from mcnb.games.million_club.engine.state import State, Step
from mcnb.games.million_club.labs.merger_review.economics import Case, review
from mcnb.games.million_club.labs.merger_review.words import say

YELLOW, BLUE, RED, WHITE = range(4)

_LEVELS = ((3, 1), (2, 1), (2,), (1,))  # of each seat's factories
_CASH = 12


def exercises() -> list[Exercise]:
    by_leader, by_smallest = _case(YELLOW, RED, 2), _case(WHITE, YELLOW, 1)
    market = by_leader.before
    percents = [round(100 * market.share(seat)) for seat in range(len(_LEVELS))]
    return [
        exercise(
            say,
            "hhi",
            sizes=market.sizes,
            squares=[share**2 for share in percents],
            shares=percents,
            hhi=market.hhi,
        ),
        exercise(
            say,
            "leader",
            cash=_CASH,
            gain=by_leader.points[YELLOW],
            bonus=by_leader.bonuses[YELLOW],
            wealth=by_leader.points[YELLOW] - by_leader.bonuses[YELLOW] - by_leader.value,
            loss=by_leader.points[RED],
            **_figures(by_leader),
        ),
        exercise(say, "smallest", **_figures(by_smallest)),
        _fair_price(),
    ]


def _fair_price() -> Exercise:
    cases = ((factor, _case(YELLOW, RED, 2, takeover_factor=factor)) for factor in count(1))
    factor, case = next((factor, case) for factor, case in cases if case.points[RED] >= 0)
    return exercise(say, "fair", factor=factor, cost=case.cost, value=case.value)


def _case(buyer: int, seller: int, level: int, *, takeover_factor: int = 3) -> Case:
    table = State.empty(len(_LEVELS), HouseRules(takeover_factor=takeover_factor), Chance(0))
    for seat, levels in enumerate(_LEVELS):
        table.cash[seat] = _CASH
        for each in levels:
            table.add_industry(seat, Industry("factories", each))
    table.schedule(Step("takeover", buyer))
    return review(table, Takeover(seller, Industry("factories", level)))


def _figures(case: Case) -> dict[str, object]:
    after = case.after
    return {"value": case.value, "cost": case.cost, "sizes": after.sizes, "hhi": after.hhi, "rise": case.rise}
