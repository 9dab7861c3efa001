"""The exercises, under the printed rules."""

from mcnb.course.labs.lab import Exercise, exercise
from mcnb.games.million_club.engine.components import HouseRules, Industry
from mcnb.games.million_club.engine.moves import Develop, Withdraw
from mcnb.games.million_club.labs.invest_or_pay_out.economics import face_value, last_rotations
from mcnb.games.million_club.labs.invest_or_pay_out.words import say

_RULES = HouseRules()


def exercises() -> list[Exercise]:
    return [_last_rotation(), _rounding(), _two_rotations(), _interest()]


def _last_rotation() -> Exercise:
    card, cash = Industry("factories", 3), 7
    withdraw, develop = (last_rotations(card, cash, _RULES, move) for move in (Withdraw, Develop))
    return exercise(
        say, "last", level=card.level, cash=cash, after=cash + card.value, withdraw=withdraw, develop=develop
    )


def _rounding() -> Exercise:
    card, less, more = Industry("factories", 4, 1), 6, 7
    return exercise(
        say,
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
    return exercise(
        say,
        "mature",
        young=young.level,
        mature=mature.level,
        growing=last_rotations(young, 0, _RULES, Develop, Develop),
        paying=last_rotations(mature, 0, _RULES, Withdraw, Develop),
    )


def _interest() -> Exercise:
    early, kept, rounds = 0.5, face_value(_RULES), _RULES.rounds
    factor = early / kept
    return exercise(
        say, "interest", early=early, kept=kept, rounds=rounds, factor=factor, rate=factor ** (1 / rounds) - 1
    )
