"""Favours and their prices in promise cubes: below zero a player pays the Crown, above zero it pays."""

from string import ascii_lowercase
from typing import NamedTuple

from mcnb.core import typed
from mcnb.core.errors import at
from mcnb.core.text import Text
from mcnb.games.crown.assistant.tables import by_climate
from mcnb.games.crown.assistant.terms import CLIMATES
from mcnb.games.crown.assistant.words import say


def rule_of(id: str) -> str:
    """The rule that a favour belongs to. A rule's own id stays as it is."""
    return id.removesuffix("-take").rstrip(ascii_lowercase)


class Favour(NamedTuple):
    """`prices` has None for a climate that doesn't offer it. Some are for each share, writer or point."""

    id: str
    prices: dict[str, int | None]

    @property
    def rule(self) -> str:
        return rule_of(self.id)

    @property
    def label(self) -> Text:
        return say(f"favour.{self.id}")


_Row = int | tuple[int | None, int | None, int | None, int | None, int | None]
_PRICES: dict[str, _Row] = {
    "JC-2.4a": 2,
    "JC-2.4a-take": -4,
    "JC-2.4b": 3,
    "JC-2.4b-take": -5,
    "JC-2.4c": 4,
    "JC-2.4c-take": -6,
    "JC-2.4d": 1,
    "JC-2.4d-take": -3,
    "JC-2.4e": 5,
    "JC-2.4e-take": -7,
    "JC-2.4f": 4,
    "JC-2.4g": 2,
    "JC-2.4h": 1,
    "JC-3.5a": -2,
    "JC-3.5b": -1,
    "JC-3.5c": -5,
    "JC-3.5d": -4,
    "JC-4.4a": -3,
    "JC-4.4b": -2,
    "JC-4.4c": -2,
    "JC-4.4d": -1,
    "JC-4.5a": (-2, -2, None, None, None),
    "JC-4.5b": (None, None, -1, -1, -1),
    "JC-5.1a": 1,
    "JC-5.1b": (-6, -4, -4, -3, -3),
    "JC-5.1c": (2, -3, -3, -4, -4),
    "JC-5.2a": -3,
    "JC-5.2b": 3,
    "JC-5.2c": -1,
    "JC-5.3a": -2,
    "JC-5.3b": 1,
    "JC-5.4a": 2,
    "JC-5.4b": 1,
    "JC-5.4c": -3,
    "JC-6.2a": -1,
    "JC-6.2b": (-1, -2, -3, -4, -6),
    "JC-6.2c": -1,
    "JC-6.2d": 1,
    "JC-6.3a": (-1, -1, -2, -2, -3),
    "JC-6.3b": (-2, -2, -2, -1, None),
    "JC-6.4a": -1,
    "JC-7.1a": (1, 1, 1, None, None),
    "JC-7.1b": (1, 1, 1, None, None),
    "JC-7.2a": (-2, -2, -1, -1, -1),
    "JC-7.2b": -1,
    "JC-7.2c": -3,
    "JC-7.3a": -1,
    "JC-7.3b": -2,
    "JC-7.4a": 1,
    "JC-7.4b": 1,
    "JC-7.4c": 1,
    "JC-7.5a": -1,
    "JC-7.5b": -2,
    "JC-8.1a": 1,
    "JC-8.1b": 1,
    "JC-8.2a": -1,
    "JC-8.2b": -1,
    "JC-8.2c": (-1, -2, -3, -1, -2),
    "JC-8.2d": (-1, -1, None, -2, -2),
    "JC-8.3a": -1,
    "JC-9.1a": 1,
    "JC-9.2a": -1,
    "JC-9.2b": -1,
    "JC-9.3a": -1,
    "JC-10.1a": -1,
    "JC-10.2a": 1,
    "JC-10.2b": 1,
    "JC-10.2c": 1,
    "JC-10.3a": -1,
    "JC-10.3b": -3,
    "JC-10.3c": -2,
    "JC-10.4a": (-2, -2, -1, 0, 0),
    "JC-10.4b": (None, None, 1, 1, 1),
    "JC-10.4c": (1, 1, 1, None, None),
    "JC-10.5a": (-2, -2, -2, -1, -1),
    "JC-10.5b": (None, None, -1, None, None),
    "JC-10.5c": (None, None, None, -1, -1),
    "JC-10.5d": (None, None, -1, -2, -2),
    "JC-10.5e": 1,
    "JC-10.6a": -2,
    "JC-10.7a": -1,
    "JC-10.7b": -1,
    "JC-10.7c": (-2, -2, -1, None, None),
    "JC-10.7d": (None, None, None, -1, -1),
    "JC-10.8a": -1,
    "JC-10.8b": -1,
    "JC-10.8c": 1,
    "JC-10.9a": -1,
    "JC-11.1a": (-2, -2, -1, -1, -1),
    "JC-11.1b": (-1, -1, -2, -2, -2),
    "JC-11.3a": -4,
    "JC-11.3b": 1,
    "JC-12.2a": -2,
    "JC-12.2b": -2,
    "JC-12.3a": -4,
    "JC-13.2a": 1,
}
FAVOURS = {
    id: Favour(id, dict.fromkeys(CLIMATES, row) if isinstance(row, int) else by_climate(*row))
    for id, row in _PRICES.items()
}
DEREGULATED = {"JC-5.2a": -12, "JC-5.2b": 6}
PAID_FOR_CONSENT = ("JC-5.4b", "JC-10.5e")  # due once it is given, but it can be withheld
PAID_IN_PART = ("JC-4.4a",)  # with too few cubes, all that one has

# The ruling that a price rests on, and in which climates.
_DOUBTS = {
    "JC-3.5a": ("R4", CLIMATES),
    "JC-6.2c": ("R7", CLIMATES),
    "JC-6.3b": ("R15", ("lion",)),
    "JC-10.7c": ("R15", ("stag",)),
}


def price(favour: str, climate: str, *, deregulated: bool = False) -> int | None:
    """The cubes that a favour such as "JC-6.3a" brings (or, below zero, costs); None if it isn't offered."""
    with at("favour"):
        known = FAVOURS[typed.one_of(favour, tuple(FAVOURS))]
    with at("climate"):
        usual = known.prices[typed.one_of(climate, CLIMATES)]
    return DEREGULATED.get(known.id, usual) if deregulated else usual


def doubt(favour: str, climate: str) -> str:
    ruling, climates = _DOUBTS.get(favour, ("", ()))
    return ruling if climate in climates else ""
