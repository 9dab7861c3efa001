"""The games' takeovers as exhibits and findings."""

from collections.abc import Callable, Sequence
from math import inf
from statistics import fmean

from mcnb.analysis import statistics
from mcnb.analysis.inequality import hhi
from mcnb.analysis.quick import QuickBot
from mcnb.analysis.statistics import Estimate
from mcnb.course.labs.estimates import band, estimated, with_interval
from mcnb.course.labs.exhibits import Exhibit, Mark, Plot, Series
from mcnb.course.labs.lab import Finding, Result
from mcnb.games.million_club.labs.merger_review import docket
from mcnb.games.million_club.labs.merger_review.economics import Case, History, Pair
from mcnb.games.million_club.labs.merger_review.words import say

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


class Report:
    def __init__(self, pairs: Sequence[Pair], rule: str, number: int, bot: QuickBot) -> None:
        """`number` is that of the case to show in full."""
        self.pairs, self.rule, self.number, self.bot = pairs, rule, number, bot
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

    def result(self) -> Result:
        cases, has_rule = docket.select(self.free), self.rule != "none"
        case = cases[self.number - 1]
        overview, concentration = docket.overview(cases, self.rule), self.concentration_plot()
        middle: list[Exhibit] = [concentration, overview] if has_rule else [overview, concentration]
        return Result(
            exhibits=[
                docket.shares(case, self.number),
                *middle,
                self.points_plot(),
                docket.prices(case, self.number),
            ],
            findings=[
                *([self.effect_of_the_rule()] if has_rule else []),
                docket.finding(case, self.number, self.rule),
                self.winners(),
                pricing_power(self.cases),
            ],
            rows=self.rows(cases),
            method=say("method", games=len(self.pairs), cases=len(self.cases), about=self.bot.about),
            answer=band(self.change, ANSWERS) if has_rule else None,
        )

    def concentration_plot(self) -> Plot:
        series = [_by_round("none", self.free)]
        if self.rule != "none":
            series.append(_by_round(self.rule, [pair.ruled for pair in self.pairs]))
        equal = Mark("y", hhi([1] * len(self.cases[0].points)), say("concentration.equal"))
        return Plot("lines", say("concentration"), say("round"), say("concentration.axis"), series, [equal])

    def points_plot(self) -> Plot:
        series = estimated(say("points"), [say(f"points.{side}") for side in SIDES], [*self.points.values()])
        return Plot("dots", say("points"), None, say("points.axis"), [series])

    def winners(self) -> Finding:
        """A transfer, if the seller's loss makes up more than half of the buyer's gain."""
        buyer, seller = self.points["buyer"], self.points["seller"]
        beyond_half = statistics.clustered_mean(
            [
                [case.points[case.seller] + case.points[case.buyer] / 2 for case in game.cases]
                for game in self.free
            ]
        )
        is_clear = buyer.sign > 0 > seller.sign
        claim = "unclear" if not is_clear else "transfer" if beyond_half.sign < 0 else "buyer-gains"
        total = self.points["all"]
        together = say(f"finding.{'rest' if total.sign else 'no-rest'}", all=with_interval(total, "+.1f"))
        sides = say("finding.sides", buyer=with_interval(buyer, "+.1f"), seller=with_interval(seller, "+.1f"))
        return Finding(claim, say(f"finding.{claim}", sides=sides, together=together))

    def effect_of_the_rule(self) -> Finding:
        claim = {-1: "lowers", 1: "raises", 0: "within-noise"}[self.change.sign]
        figures = say(
            "finding.final",
            free=self.final,
            ruled=fmean(pair.ruled.concentration[-1] for pair in self.pairs),
            change=with_interval(self.change, "+.1%"),
            takeovers=len(self.cases) / len(self.free),
            industries=fmean(game.industries for game in self.free),
            rising=fmean(case.rise > 0 for case in self.cases),
            blocked=fmean(case.is_blocked_by(self.rule) for case in self.cases),
        )
        return Finding(claim, say(f"finding.{claim}", figures=figures))

    def rows(self, shown: Sequence[Case]) -> list[dict[str, object]]:
        """One for each takeover. A game without any has a row too, for its final HHI."""
        empty = dict.fromkeys(ROW)
        return [
            {"seed": free.seed}
            | columns
            | {
                "final_hhi": round(free.concentration[-1]),
                "final_hhi_under_rule": round(ruled.concentration[-1]),
            }
            for free, ruled in self.pairs
            for columns in [as_row(case, shown, self.rule) for case in free.cases] or [empty]
        ]


def pricing_power(cases: Sequence[Case]) -> Finding:
    moved = sum(
        len({(market.price, market.margin) for market in (case.before, case.after, case.monopoly)}) > 1
        for case in cases
    )
    claim = "pricing-power" if moved else "no-pricing-power"
    return Finding(claim, say(f"finding.{claim}", cases=len(cases), moved=moved))


def as_row(case: Case, shown: Sequence[Case], rule: str) -> dict[str, object]:
    """`case` is its number among those `shown` on the page, or 0."""
    number = next((number for number, each in enumerate(shown, start=1) if each is case), 0)
    figures = {key: column(case) for key, column in COLUMNS.items()}
    return figures | {"case": number, "blocked": rule != "none" and case.is_blocked_by(rule)}


def _by_round(rule: str, games: Sequence[History]) -> Series:
    rounds = zip(*(game.concentration for game in games), strict=True)
    estimates: list[Estimate] = [*map(statistics.mean, rounds)]
    return estimated(say(f"control.rule.{rule}"), range(1, len(estimates) + 1), estimates)
