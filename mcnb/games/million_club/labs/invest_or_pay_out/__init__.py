"""Invest or pay out: what a million is worth in each round, and when to withdraw capital."""

from mcnb.games.million_club.engine.components import HouseRules, Industry
from mcnb.games.million_club.engine.moves import Develop, Withdraw
from mcnb.games.million_club.labs.invest_or_pay_out import in_class, model, report
from mcnb.games.million_club.labs.invest_or_pay_out.model import NEVER, face_value, last_rotations
from mcnb.teach import Control, Exercise, Lab, Prediction, Run, Settings, quick, sharpening, wording

say = wording(__file__)

_RULES = HouseRules()


def run(settings: Settings) -> Run:
    rules = HouseRules(start_cash=settings["start_cash"], cash_per_point=settings["cash_per_point"])
    bot, quotas = quick.BOTS[settings["bot"]], model.quotas(settings["games"])
    return sharpening(
        model.pairs(bot, rules, quotas, settings["seed"]),
        lambda pairs: report.result(pairs, rules, bot),
        first=model.FEWEST * len(quotas),
        total=sum(quotas.values()),
    )


def exercises() -> list[Exercise]:
    return [_last_rotation(), _rounding(), _two_rotations(), _interest()]


def _last_rotation() -> Exercise:
    card, cash = Industry("factories", 3), 7
    withdraw, develop = (last_rotations(card, cash, _RULES, move) for move in (Withdraw, Develop))
    return say.exercise(
        "last", level=card.level, cash=cash, after=cash + card.value, withdraw=withdraw, develop=develop
    )


def _rounding() -> Exercise:
    card, less, more = Industry("factories", 4, 1), 6, 7
    return say.exercise(
        "rounding",
        value=card.value,
        less=less,
        more=more,
        less_after=less + card.value,
        more_after=more + card.value,
        less_points=last_rotations(card, less, _RULES, Withdraw),
        more_points=last_rotations(card, more, _RULES, Withdraw),
    )


def _two_rotations() -> Exercise:
    young, mature = Industry("factories", 2), Industry("factories", 4)
    return say.exercise(
        "mature",
        young=young.level,
        mature=mature.level,
        growing=last_rotations(young, 0, _RULES, Develop, Develop),
        paying=last_rotations(mature, 0, _RULES, Withdraw, Develop),
    )


def _interest() -> Exercise:
    early, kept, rounds = 0.5, face_value(_RULES), _RULES.rounds
    factor = early / kept
    return say.exercise(
        "interest", early=early, kept=kept, rounds=rounds, factor=factor, rate=factor ** (1 / rounds) - 1
    )


LAB = Lab(
    "invest-or-pay-out",
    say,
    plan=(5, 5, 10, 10, 5),
    controls=(
        Control("cash_per_point", 4, (2, 4, NEVER), limits=(1, NEVER)),
        Control("start_cash", 7, (0, 7, 27), limits=(0, 100)),
        Control("bot", "veteran", ("veteran", "beginner")),
        Control("games", 240, (60, 240, 960), limits=(10, 5000)),
    ),
    prediction=Prediction(tuple(report.ANSWERS), {"cash_per_point": NEVER}),
    run=run,
    exercises=exercises,
    from_class=in_class.result,
)
