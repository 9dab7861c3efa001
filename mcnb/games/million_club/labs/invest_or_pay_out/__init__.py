"""Invest or pay out: what a million is worth in each round, and when to withdraw capital."""

from collections.abc import Iterator, Sequence

from mcnb.analysis import quick
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.estimates import sharpening
from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings
from mcnb.games.million_club.engine.components import HouseRules
from mcnb.games.million_club.labs.invest_or_pay_out import exercises, games, in_class, words
from mcnb.games.million_club.labs.invest_or_pay_out.report import ANSWERS, Report

NEVER = 1000  # more cash for a point than anyone gets


class InvestOrPayOut(Lab):
    name = "invest-or-pay-out"
    say = words.say
    plan = (5, 5, 10, 10, 5)
    controls = (
        Control("cash_per_point", 4, (2, 4, NEVER)),
        Control("start_cash", 7, (0, 7, 27)),
        Control("bot", "veteran", ("veteran", "beginner")),
        Control("games", 240, (60, 240, 960)),
    )
    prediction = Prediction(tuple(ANSWERS), {"cash_per_point": NEVER})
    takes_class_data = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        rules = HouseRules(start_cash=settings["start_cash"], cash_per_point=settings["cash_per_point"])
        bot, quotas = quick.BOTS[settings["bot"]], games.quotas(settings["games"])
        return sharpening(
            games.pairs(bot, rules, quotas, settings["seed"]),
            lambda pairs: Report(pairs, rules, bot).result(),
            first=games.FEWEST * len(quotas),
            total=sum(quotas.values()),
        )

    def from_class(self, data: ClassData, settings: Settings) -> Result:
        return in_class.result(data)

    def exercises(self) -> Sequence[Exercise]:
        return exercises.exercises()


LAB = InvestOrPayOut()
