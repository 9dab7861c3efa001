"""Estimates with their 95% intervals."""

from collections.abc import Sequence
from math import fsum, hypot, inf, sqrt
from typing import NamedTuple

Z = 1.959964

_STUDENT = (12.706, 4.303, 3.182, 2.776)  # for 1 to 4 degrees of freedom


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval lies above or below zero, else 0."""
        return (self.low > 0) - (self.high < 0)

    def less(self, amount: float) -> "Estimate":
        return Estimate(self.value - amount, self.low - amount, self.high - amount)


def mean(samples: Sequence[float]) -> Estimate:
    """The mean of one or more independent samples, by Student's t. A single sample has no bounds."""
    count = len(samples)
    value = fsum(samples) / count
    if count == 1:
        return Estimate(value, -inf, inf)
    variance = fsum((sample - value) ** 2 for sample in samples) / (count - 1)
    margin = student(count - 1) * sqrt(variance / count)
    return Estimate(value, value - margin, value + margin)


def wilson(wins: float, games: int) -> Estimate:
    """A chance from `wins` in one or more `games`. With shared wins, the interval errs on the wide side."""
    share, prior = wins / games, Z**2 / games
    centre = (share + prior / 2) / (1 + prior)
    margin = sqrt(prior * (max(share * (1 - share), 0.0) + prior / 4)) / (1 + prior)
    return Estimate(share, max(min(centre - margin, share), 0.0), min(max(centre + margin, share), 1.0))


def difference(first: Estimate, second: Estimate) -> Estimate:
    """`first` less `second`, for independent estimates. Their margins add as squares (Newcombe)."""
    value = first.value - second.value
    below = hypot(first.value - first.low, second.high - second.value)
    above = hypot(first.high - first.value, second.value - second.low)
    return Estimate(value, value - below, value + above)


def clustered_mean(groups: Sequence[Sequence[float]]) -> Estimate:
    """The mean of one or more samples in all, when only their groups are independent, as games are."""
    size = sum(map(len, groups)) / len(groups)
    value = fsum(map(fsum, groups)) / len(groups) / size
    return mean([value + (fsum(group) - value * len(group)) / size for group in groups])


def student(freedom: int) -> float:
    """The 97.5% quantile of Student's t, to within 0.005: from a table, then by Fisher's expansion."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
