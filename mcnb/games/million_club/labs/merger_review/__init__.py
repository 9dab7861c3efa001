"""Merger review: what single takeovers do to concentration and to both sides, and what a rule does."""

from collections.abc import Sequence
from itertools import count

from mcnb.core.chance import Chance
from mcnb.games.million_club.engine.components import HouseRules, Industry
from mcnb.games.million_club.engine.moves import Takeover
from mcnb.games.million_club.engine.state import State, Step
from mcnb.games.million_club.labs.merger_review import docket, in_class, model, report
from mcnb.games.million_club.labs.merger_review.model import THRESHOLDS, Case, review
from mcnb.teach import (
    ClassData,
    Control,
    Exercise,
    Lab,
    Prediction,
    Run,
    Settings,
    observed,
    quick,
    sharpening,
    wording,
)

say = wording(__file__)

YELLOW, BLUE, RED, WHITE = range(4)

_LEVELS = ((3, 1), (2, 1), (2,), (1,))  # of each seat's factories
_CASH = 12


def run(settings: Settings) -> Run:
    bot, rule = quick.BOTS[settings["bot"]], settings["rule"]
    return sharpening(
        (model.pair(bot, rule, seed) for seed in quick.seeds(settings["seed"], settings["games"])),
        lambda pairs: report.result(pairs, rule, settings["case"], bot),
        first=docket.GAMES,
        total=settings["games"],
    )


def class_controls(data: ClassData) -> Sequence[Control]:
    case, rule, *_ = LAB.controls
    count = len(in_class.desk(observed(data, in_class.takeovers)))
    return (case._replace(options=range(1, count + 1)), rule) if count else ()


def exercises() -> list[Exercise]:
    by_leader, by_smallest = _case(YELLOW, RED, 2), _case(WHITE, YELLOW, 1)
    market = by_leader.before
    percents = [round(100 * market.share(seat)) for seat in range(len(_LEVELS))]
    return [
        say.exercise(
            "hhi",
            sizes=market.sizes,
            squares=[share**2 for share in percents],
            shares=percents,
            hhi=market.hhi,
        ),
        say.exercise(
            "leader",
            cash=_CASH,
            gain=by_leader.points[YELLOW],
            bonus=by_leader.bonuses[YELLOW],
            wealth=by_leader.points[YELLOW] - by_leader.bonuses[YELLOW] - by_leader.value,
            loss=by_leader.points[RED],
            **_figures(by_leader),
        ),
        say.exercise("smallest", **_figures(by_smallest)),
        _fair_price(),
    ]


def _fair_price() -> Exercise:
    cases = ((factor, _case(YELLOW, RED, 2, takeover_factor=factor)) for factor in count(1))
    factor, case = next((factor, case) for factor, case in cases if case.points[RED] >= 0)
    return say.exercise("fair", factor=factor, cost=case.cost, value=case.value)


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


LAB = Lab(
    "merger-review",
    say,
    plan=(8, 12, 7, 6, 7),
    controls=(
        Control("case", 1, range(1, docket.SIZE + 1)),
        Control("rule", "none", tuple(THRESHOLDS)),
        Control("bot", "veteran", ("veteran", "beginner")),
        Control("games", 300, (60, 300, 1000), limits=(20, 5000)),
    ),
    prediction=Prediction(tuple(report.ANSWERS), {"rule": "ban"}),
    run=run,
    exercises=exercises,
    from_class=in_class.result,
    class_controls=class_controls,
)
