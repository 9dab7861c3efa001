"""The exact odds of the bag of palaver stones (HA-8.2)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from mcnb.games.heart_of_africa.engine.components import Stone
from mcnb.games.heart_of_africa.engine.rules import neutrals
from mcnb.games.heart_of_africa.engine.state import State


class Odds(NamedTuple):
    """For a player who draws again until a stone will do, as long as that is allowed."""

    draws: int
    bag: tuple[tuple[Stone, int], ...]  # each face, and how many of it
    winning: int  # the stones that the player can pay for and keep a trader
    win: Fraction
    no_trader_lost: Fraction
    no_loss: Fraction

    @property
    def stones(self) -> int:
        return sum(copies for _, copies in self.bag)


def at_least_one(wanted: int, stones: int, draws: int) -> Fraction:
    """The chance of a wanted stone among so many draws, none of which is put back."""
    return 1 - Fraction(comb(stones - wanted, draws), comb(stones, draws))


def percent(chance: Fraction) -> int:
    """Rounded, but never to certainty."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def wins(state: State, seat: int, region: str, stone: Stone) -> bool:
    """HA-8.3."""
    return stone.traders < state.traders[seat].get(region, 0) and stone.influence <= state.influence[seat]


def odds(state: State, region: str, seat: int | None = None) -> Odds:
    """For a palaver of `seat`, or else of the active player. In one under way: for the draws to come."""
    seat = state.active if seat is None else seat
    bag, draws = neutrals.bag(state, region), max(neutrals.draws_left(state, seat, region), 0)

    def chance(wanted: Sequence[Stone]) -> Fraction:
        return at_least_one(len(wanted), len(bag), draws)

    winning = [stone for stone in bag if wins(state, seat, region, stone)]
    return Odds(
        draws,
        tuple(Counter(bag).items()),
        len(winning),
        chance(winning),
        chance([stone for stone in winning if not stone.traders]),
        chance([stone for stone in winning if not any(stone)]),
    )
