"""Checks and their odds (JC-1.4), and the six dice that shift the climate (JC-12.1)."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from mcnb.core import typed
from mcnb.core.chance import keyed_numbers
from mcnb.core.errors import at
from mcnb.games.crown.assistant.terms import CLIMATES

SUCCESS, FAILURE, CATASTROPHE = OUTCOMES = ("success", "failure", "catastrophe")
SHIFT_DICE = 6
MAX_DICE = 999


class Odds(NamedTuple):
    success: Fraction
    failure: Fraction
    catastrophe: Fraction


def odds(dice: int) -> Odds:
    """The exact chances of a check with so many dice, of which the lowest counts."""
    with at("dice"):
        dice = typed.whole_number(dice, 1, MAX_DICE)
    no_success, catastrophe = Fraction(2, 3) ** dice, Fraction(1, 3) ** dice
    return Odds(1 - no_success, no_success - catastrophe, catastrophe)


def outcome(lowest: int) -> str:
    with at("roll"):
        return OUTCOMES[(typed.whole_number(lowest, 1, 6) - 1) // 2]


def faces(seed: int, key: str, dice: int) -> tuple[int, ...]:
    """The same dice for the same key, so that undoing a roll doesn't bring a better one."""
    return tuple(number % 6 + 1 for number in keyed_numbers(f"{seed}/dice/{key}", dice))


def shifts(successes: int, standing: int) -> tuple[int, int, int, int]:
    """What each of the four tests asks for: a step to the right (1), to the left (-1), or none."""
    failures = SHIFT_DICE - successes
    return (
        int(successes >= standing),
        int(successes > standing),
        -(failures <= standing),
        -(failures < standing),
    )


def moved(climate: str, step: int) -> str:
    return CLIMATES[min(max(CLIMATES.index(climate) + step, 0), len(CLIMATES) - 1)]


def shift_odds(climate: str, standing: int) -> dict[str, Fraction]:
    """The chance of each climate after Parliament's roll."""
    with at("climate"):
        climate = typed.one_of(climate, CLIMATES)
    with at("standing"):
        standing = typed.whole_number(standing, 0, 7)
    chances = dict.fromkeys(CLIMATES, Fraction(0))
    for successes in range(SHIFT_DICE + 1):
        after = climate
        for step in shifts(successes, standing):
            after = moved(after, step)
        chances[after] += Fraction(comb(SHIFT_DICE, successes) * 2 ** (SHIFT_DICE - successes), 3**SHIFT_DICE)
    return chances
