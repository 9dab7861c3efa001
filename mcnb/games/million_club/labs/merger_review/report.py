"""The games' takeovers as exhibits and findings."""

from collections.abc import Callable, Sequence
from math import inf
from statistics import fmean

from mcnb.games.million_club.labs.merger_review import docket
from mcnb.games.million_club.labs.merger_review.model import Case, History, Pair
from mcnb.teach import (
    Estimate,
    Exhibit,
    Finding,
    Mark,
    Plot,
    QuickBot,
    Result,
    Series,
    band,
    estimated,
    hhi,
    statistics,
    with_interval,
    wording,
)

say = wording(__file__)

ANSWERS = {"much": (-inf, -0.25), "some": (-0.25, -0.1), "hardly": (-0.1, 0.1)}  # the final HHI's change

SIDES: dict[str, Callable[[Case], int]] = {
    "buyer": lambda case: case.points[case.buyer],
    "seller": lambda case: case.points[case.seller],
    "others": lambda case: sum(case.points) - case.points[case.buyer] - case.points[case.seller],
    "all": lambda case: sum(case.points),
}
COLUMNS: dict[str, Callable[[Case], object]] = {
    "round": lambda case: case.round,
    "market": lambda case: case.type,
    "value": lambda case: case.value,
    "cost": lambda case: case.cost,
    "hhi_before": lambda case: case.before.hhi,
    "hhi_after": lambda case: case.after.hhi,
    "price_before": lambda case: case.before.price,
    "price_after": lambda case: case.after.price,
    **{f"{side}_points": points for side, points in SIDES.items()},
}
ROW = (*COLUMNS, "case", "blocked")


class _Summary:
    """What several exhibits and findings need."""

    def __init__(self, pairs: Sequence[Pair], rule: str) -> None:
        self.pairs, self.rule = pairs, rule
        self.free = [pair.free for pair in pairs]
        self.cases = [case for game in self.free for case in game.cases]
        self.points = {
            side: statistics.clustered_mean([[*map(points, game.cases)] for game in self.free])
            for side, points in SIDES.items()
        }
        self.final = fmean(game.concentration[-1] for game in self.free)
        self.change = statistics.mean(
            [(ruled.concentration[-1] - free.concentration[-1]) / self.final for free, ruled in pairs]
        )


def result(pairs: Sequence[Pair], rule: str, number: int, bot: QuickBot) -> Result:
    """`number` is that of the case to show in full."""
    summary = _Summary(pairs, rule)
    cases, has_rule = docket.select(summary.free), rule != "none"
    case = cases[number - 1]
    overview, concentration = docket.overview(cases, rule), _concentration_plot(summary)
    middle: list[Exhibit] = [concentration, overview] if has_rule else [overview, concentration]
    return Result(
        exhibits=[
            docket.shares(case, number),
            *middle,
            _points_plot(summary),
            docket.prices(case, number),
        ],
        findings=[
            *([_effect_of_the_rule(summary)] if has_rule else []),
            docket.finding(case, number, rule),
            _winners(summary),
            pricing_power(summary.cases),
        ],
        rows=_rows(summary, cases),
        method=say("method", games=len(pairs), cases=len(summary.cases), about=bot.about),
        answer=band(summary.change, ANSWERS) if has_rule else None,
    )


def _concentration_plot(summary: _Summary) -> Plot:
    series = [_by_round("none", summary.free)]
    if summary.rule != "none":
        series.append(_by_round(summary.rule, [pair.ruled for pair in summary.pairs]))
    equal = Mark("y", hhi([1] * len(summary.cases[0].points)), say("concentration.equal"))
    return Plot("lines", say("concentration"), say("round"), say("concentration.axis"), series, [equal])


def _points_plot(summary: _Summary) -> Plot:
    series = estimated(say("points"), [say(f"points.{side}") for side in SIDES], [*summary.points.values()])
    return Plot("dots", say("points"), None, say("points.axis"), [series])


def _winners(summary: _Summary) -> Finding:
    """A transfer, if the seller's loss makes up more than half of the buyer's gain."""
    buyer, seller = summary.points["buyer"], summary.points["seller"]
    beyond_half = statistics.clustered_mean(
        [
            [case.points[case.seller] + case.points[case.buyer] / 2 for case in game.cases]
            for game in summary.free
        ]
    )
    is_clear = buyer.sign > 0 > seller.sign
    claim = "unclear" if not is_clear else "transfer" if beyond_half.sign < 0 else "buyer-gains"
    total = summary.points["all"]
    together = say(f"finding.{'rest' if total.sign else 'no-rest'}", all=with_interval(total, "+.1f"))
    sides = say("finding.sides", buyer=with_interval(buyer, "+.1f"), seller=with_interval(seller, "+.1f"))
    return say.finding(claim, sides=sides, together=together)


def _effect_of_the_rule(summary: _Summary) -> Finding:
    claim = {-1: "lowers", 1: "raises", 0: "within-noise"}[summary.change.sign]
    figures = say(
        "finding.final",
        free=summary.final,
        ruled=fmean(pair.ruled.concentration[-1] for pair in summary.pairs),
        change=with_interval(summary.change, "+.1%"),
        takeovers=len(summary.cases) / len(summary.free),
        industries=fmean(game.industries for game in summary.free),
        rising=fmean(case.rise > 0 for case in summary.cases),
        blocked=fmean(case.is_blocked_by(summary.rule) for case in summary.cases),
    )
    return say.finding(claim, figures=figures)


def _rows(summary: _Summary, shown: Sequence[Case]) -> list[dict[str, object]]:
    """One for each takeover. A game without any has a row too, for its final HHI."""
    empty = dict.fromkeys(ROW)
    return [
        {"seed": free.seed}
        | columns
        | {
            "final_hhi": round(free.concentration[-1]),
            "final_hhi_under_rule": round(ruled.concentration[-1]),
        }
        for free, ruled in summary.pairs
        for columns in [as_row(case, shown, summary.rule) for case in free.cases] or [empty]
    ]


def pricing_power(cases: Sequence[Case]) -> Finding:
    moved = sum(
        len({(market.price, market.margin) for market in (case.before, case.after, case.monopoly)}) > 1
        for case in cases
    )
    claim = "pricing-power" if moved else "no-pricing-power"
    return say.finding(claim, cases=len(cases), moved=moved)


def as_row(case: Case, shown: Sequence[Case], rule: str) -> dict[str, object]:
    """`case` is its number among those `shown` on the page, or 0."""
    number = next((number for number, each in enumerate(shown, start=1) if each is case), 0)
    figures = {key: column(case) for key, column in COLUMNS.items()}
    return figures | {"case": number, "blocked": rule != "none" and case.is_blocked_by(rule)}


def _by_round(rule: str, games: Sequence[History]) -> Series:
    rounds = zip(*(game.concentration for game in games), strict=True)
    estimates: list[Estimate] = [*map(statistics.mean, rounds)]
    return estimated(say(f"control.rule.{rule}"), range(1, len(estimates) + 1), estimates)
