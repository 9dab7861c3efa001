"""Buying dice for a Crown Governor General (JC-7.5): from the Crown's price list, or from a haggler."""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property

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


class Seller:
    """Offers each die after the `usual` ones for so many `pounds`."""

    def __init__(self, usual: int, pounds: Fraction | int) -> None:
        self.usual, self.pounds = usual, pounds
        self._too_low: list[int] = []  # for each further die, the highest stake at which it doesn't pay

    def sold(self, stake: int) -> int:
        """How many of the further dice are worth more than they cost."""
        too_low = self._too_low
        while not too_low or too_low[-1] < stake:
            too_low.append(self.pounds // added_chance(self.usual + len(too_low) + 1))
        return bisect_left(too_low, stake)

    def dice(self, stake: int) -> list[int]:
        """Which those are."""
        return [self.usual + further + 1 for further in range(self.sold(stake))]

    def surplus(self, stake: int) -> Fraction:
        """What they are worth, less their price."""
        further = self.sold(stake)
        return _added_by(self.usual, further) * stake - self.pounds * further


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

    @cached_property
    def crown(self) -> Seller:
        return Seller(self.usual, self.price)

    @cached_property
    def haggler(self) -> Seller:
        """Two who can bargain agree on every die that is worth more than it costs."""
        return Seller(self.usual, DIE_COST)

    @cached_property
    def bought(self) -> list[int]:
        return self.crown.dice(self.stake)

    @cached_property
    def haggled(self) -> list[int]:
        return self.haggler.dice(self.stake)

    def gains(self, stake: int) -> tuple[Fraction, Fraction]:
        """From the Crown, and from a haggler, who leaves half of what the deal adds (Nash's solution)."""
        return self.crown.surplus(stake), self.haggler.surplus(stake) / 2


DEFAULT = Bargain(climate="lion", stake=24, source="cash")
