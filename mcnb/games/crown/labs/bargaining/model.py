"""Buying dice for a Crown Governor General (JC-7.5): from the Crown's price list, or from a haggler."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import count, takewhile

from mcnb.games.crown.assistant import dice, favours, tables

EXTRA_DIE = "JC-7.5a"
DIE_COST = 1  # in pounds, to the office (JC-1.4)

# What can be given for cubes (JC-2.4): the favour, and the pounds that it took to get the thing.
SOURCES = {
    "cash": ("JC-2.4g", tables.CASH_GIFT),
    "workshop": ("JC-2.4c", tables.PRICES["workshop"]),
    "shipyard": ("JC-2.4a", tables.PRICES["shipyard"]),
    "luxury": ("JC-2.4e", tables.PRICES["luxury"]),
}
ENTERPRISES = tuple(f"JC-2.4{letter}" for letter in "abcde")

odds = cache(dice.odds)


def cubes(favour: str, climate: str) -> int:
    """How many change hands, either way, for a favour that is on offer."""
    price = favours.FAVOURS[favour].prices[climate]
    assert price is not None
    return abs(price)


@cache
def added_chance(die: int) -> Fraction:
    """What the second or a later die adds to the chance of a success."""
    return odds(die).success - odds(die - 1).success


@cache
def _added_by(usual: int, further: int) -> Fraction:
    return odds(usual + further).success - odds(usual).success


def spreads(climate: str) -> set[int]:
    """How many cubes it loses to give an enterprise and take it back."""
    return {cubes(f"{favour}-take", climate) - cubes(favour, climate) for favour in ENTERPRISES}


@dataclass(frozen=True)
class Bargain:
    climate: str
    stake: int  # what a success is worth to the player, in pounds
    source: str  # of the cubes

    @property
    def usual(self) -> int:
        """The dice that the Crown rolls unasked."""
        return tables.GOVERN_DICE[self.climate]

    @property
    def cube_price(self) -> Fraction:
        favour, pounds = SOURCES[self.source]
        return Fraction(pounds, cubes(favour, self.climate))

    @cached_property
    def price(self) -> Fraction:
        """Of a further die, in pounds."""
        return cubes(EXTRA_DIE, self.climate) * self.cube_price

    def worth(self, die: int) -> Fraction:
        return self.stake * added_chance(die)

    def worth_more_than(self, pounds: Fraction | int) -> list[int]:
        """Which of the further dice are."""
        if not self.stake:
            return []
        least = Fraction(pounds, self.stake)
        return list(takewhile(lambda die: added_chance(die) > least, count(self.usual + 1)))

    @cached_property
    def bought(self) -> list[int]:
        return self.worth_more_than(self.price)

    @cached_property
    def haggled(self) -> list[int]:
        """Two who can bargain agree on every die that is worth more than it costs."""
        return self.worth_more_than(DIE_COST)

    @property
    def gain(self) -> Fraction:
        return self._surplus(len(self.bought), self.price)

    @property
    def haggled_gain(self) -> Fraction:
        """Half of what the deal adds, as in Nash's solution."""
        return self._surplus(len(self.haggled), DIE_COST) / 2

    def _surplus(self, further: int, pounds: Fraction | int) -> Fraction:
        """What so many further dice are worth, less their price of `pounds` each."""
        return _added_by(self.usual, further) * self.stake - further * pounds


DEFAULT = Bargain(climate="lion", stake=24, source="cash")
