"""A person's rating, fitted game by game against bots whose ratings are fixed. It needs no NumPy."""

from collections.abc import Sequence
from itertools import groupby, permutations, product
from math import exp, hypot, sqrt
from operator import itemgetter
from typing import NamedTuple

from mcnb.analysis import levels

DRIFT = 20.0  # how far a person's strength may move from one game to the next; so old games fade
_TEN_TO_ONE = 400
_GRID = [step / 8 for step in range(-40, 41)]  # in deviations from the value


class Rating(NamedTuple):
    """What is known of a strength: a normal distribution."""

    value: float
    deviation: float

    @property
    def margin(self) -> float:
        """Half of the 95% interval."""
        return 1.96 * self.deviation

    def after(self, rank: int, rivals: Sequence[tuple[int, float]]) -> "Rating":
        """One more game, in which each of the `rivals` has a rank and a rating."""
        values = [self.value + step * hypot(self.deviation, DRIFT) for step in _GRID]
        orders = _orders([(rank, None), *rivals])
        weights = [
            exp(-(step**2) / 2) * sum(_chance(order, value) for order in orders)
            for step, value in zip(_GRID, values, strict=True)
        ]
        pairs, total = list(zip(values, weights, strict=True)), sum(weights)
        mean = sum(value * weight for value, weight in pairs) / total
        return Rating(mean, sqrt(sum((value - mean) ** 2 * weight for value, weight in pairs) / total))


def _orders(seats: Sequence[tuple[int, float | None]]) -> list[list[float | None]]:
    """The ratings from the first place to the last, in each way that ties can be broken."""
    places = groupby(sorted(seats, key=itemgetter(0)), itemgetter(0))
    ways = [set(permutations(rating for _, rating in tied)) for _, tied in places]
    return [[rating for tied in each for rating in tied] for each in product(*ways)]


def _chance(order: Sequence[float | None], own: float) -> float:
    """Plackett and Luce: each place goes to one of those left, in proportion to strength. None is `own`."""
    chance, left = 1.0, 0.0
    for rating in reversed(order):
        strength = 1.0 if rating is None else 10 ** ((rating - own) / _TEN_TO_ONE)
        left += strength
        chance *= strength / left
    return chance


def level_ratings(game: str) -> dict[str, float]:
    """The weakest first. It is empty if the game's bots have no ratings."""
    return {name: rating for name in levels.NAMES if (rating := levels.rating_of(game, name)) is not None}


def newcomer(game: str) -> Rating:
    """Low among the levels, and so unsure that the highest is within its interval."""
    ratings = level_ratings(game).values() or [1500.0]
    span = max(ratings) - min(ratings)
    return Rating(min(ratings) + span / 5, max(span / 2.4, 200))


def fitting_level(game: str, rating: Rating) -> str:
    """The nearest to a cautious estimate, so that one lucky win leads no newcomer far up."""
    ratings = level_ratings(game)
    cautious = rating.value - rating.deviation
    return min(ratings, key=lambda name: abs(ratings[name] - cautious), default=levels.NAMES[0])
