"""The pairs of games as exhibits and findings."""

from collections.abc import Sequence
from math import inf

from mcnb.analysis import statistics
from mcnb.analysis.quick import QuickBot
from mcnb.analysis.statistics import Estimate
from mcnb.course.labs.estimates import band, estimated, with_interval
from mcnb.course.labs.exhibits import REFERENCE, Plot, Series, Sheet
from mcnb.course.labs.lab import Finding, Result
from mcnb.games.million_club.engine.components import MAX_LEVEL, HouseRules
from mcnb.games.million_club.engine.moves import Develop, Pass, Withdraw
from mcnb.games.million_club.labs.invest_or_pay_out import economics
from mcnb.games.million_club.labs.invest_or_pay_out.economics import GIFT, PURSES, VALUES, Pair, Rotation
from mcnb.games.million_club.labs.invest_or_pay_out.words import say

ANSWERS = {"nothing": (-0.05, 0.05), "little": (0.05, 0.15), "much": (0.15, inf)}  # points a million

_ROTATIONS: dict[str, Rotation] = {"withdraw": Withdraw, "develop": Develop, "pass": Pass}


class Report:
    def __init__(self, pairs: Sequence[Pair], rules: HouseRules, bot: QuickBot) -> None:
        self.pairs, self.rules, self.bot = pairs, rules, bot
        self.rounds = sorted({pair.round for pair in pairs})
        by_round = [[pair for pair in pairs if pair.round == round] for round in self.rounds]
        self.counts = [len(each) for each in by_round]
        self.worths = [statistics.mean([pair.points_per_million for pair in each]) for each in by_round]
        self.short = [economics.share_short(each, rules) for each in by_round]
        self.face_value = economics.face_value(rules)

    def result(self) -> Result:
        return Result(
            exhibits=[self.worth_plot(), self.scarcity_plot(), self.rotation_plot(), self.rounding_sheet()],
            findings=[self.premium(), self.trend(), self.early_choice(), self.last_choice()],
            rows=self.rows(),
            method=say("method", gift=GIFT, rounds=self.rounds, counts=self.counts, about=self.bot.about),
            answer=band(self.worths[0], ANSWERS),
        )

    def worth_plot(self) -> Plot:
        series = [
            estimated(say("worth.measured"), self.rounds, self.worths),
            Series(say("worth.kept"), self.rounds, [self.face_value] * len(self.rounds), tone=REFERENCE),
        ]
        return Plot("lines", say("worth"), say("round"), say("worth.axis"), series, y_span=(0, 0.5))

    def scarcity_plot(self) -> Plot:
        axis = say("scarcity.axis", enough=economics.enough_cash(self.rules))
        series = [Series(say("scarcity"), self.rounds, self.short)]
        return Plot("bars", say("scarcity"), say("round"), axis, series, percent=("y",), y_span=(0, 1))

    def rotation_plot(self) -> Plot:
        series = [
            Series(
                say(f"rotation.{key}"), VALUES, [economics.average_gain(move, v, self.rules) for v in VALUES]
            )
            for key, move in _ROTATIONS.items()
        ]
        return Plot("lines", say("rotation"), say("rotation.value"), say("rotation.axis"), series)

    def rounding_sheet(self) -> Sheet:
        rows = [
            [say("rounding.value", value=value)]
            + [say("rounding.points", points=self._withdrawal(value, cash)) for cash in PURSES]
            for value in VALUES
        ]
        purses = [say("rounding.cash", cash=cash) for cash in PURSES]
        return Sheet(say("rounding"), [say("rounding.industry"), *purses], rows)

    def premium(self) -> Finding:
        claim = {1: "premium", -1: "discount", 0: "no-premium"}[self.worths[0].less(self.face_value).sign]
        return _finding(claim, worth=with_interval(self.worths[0], ".2f"), kept=self.face_value)

    def trend(self) -> Finding:
        claim = {1: "falls", -1: "rises", 0: "level"}[
            statistics.difference(self.worths[0], self.worths[-1]).sign
        ]
        return _finding(
            claim,
            round=self.rounds[-1],
            worth=with_interval(self.worths[-1], ".2f"),
            short=say(
                "finding.short",
                enough=economics.enough_cash(self.rules),
                first=self.short[0],
                last=self.short[-1],
                round=self.rounds[-1],
            ),
        )

    def early_choice(self) -> Finding:
        """For the highest level that can still be developed. The level given up counts as its point."""
        value = MAX_LEVEL - 1
        level = economics.average_gain(Develop, value, self.rules)
        withdrawing = Estimate(*(value * worth - level for worth in self.worths[0]))
        claim = {1: "pay-out", -1: "invest", 0: "either"}[withdrawing.less(level).sign]
        sums = say("finding.sums", value=value, withdraw=with_interval(withdrawing, "+.1f"), develop=level)
        return _finding(claim, sums=sums)

    def last_choice(self) -> Finding:
        passing, developing = (economics.break_even(other, self.rules) for other in (Pass, Develop))
        if passing is None or developing is None:
            return _finding("never-withdraw", highest=VALUES[-1])
        outcomes = [self._withdrawal(passing + 1, cash) for cash in PURSES]
        return _finding(
            "break-even",
            passing=passing,
            developing=developing,
            value=passing + 1,
            least=min(outcomes),
            most=max(outcomes),
        )

    def rows(self) -> list[dict[str, object]]:
        return [
            {
                "seed": pair.seed,
                "round": pair.round,
                "seat": seat + 1,
                "cash": cash,
                "gift": GIFT,
                "points_with_gift": pair.with_gift[seat],
                "points_without_gift": pair.without_gift[seat],
                "points_per_million": round((pair.with_gift[seat] - pair.without_gift[seat]) / GIFT, 4),
            }
            for pair in self.pairs
            for seat, cash in enumerate(pair.cash)
        ]

    def _withdrawal(self, value: int, cash: int) -> int:
        return economics.last_rotations(economics.an_industry_worth(value), cash, self.rules, Withdraw)


def _finding(claim: str, **values: object) -> Finding:
    return Finding(claim, say(f"finding.{claim}", **values))
