"""Measures of inequality at one table, and how sure many games make us."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, comb, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from mcnb.analysis import statistics
from mcnb.analysis.inequality import lorenz
from mcnb.analysis.statistics import Estimate

POWER = 0.8  # the chance that an experiment of the right size finds an edge that is there


class Outcome(NamedTuple):
    """The end of one game, by seat."""

    seed: int
    group: str  # who played
    favoured: int  # the seat with the inheritance or the skill; at an equal table, one to compare it with
    start_cash: Sequence[int]
    cash: Sequence[int]
    points: Sequence[int]
    wins: Sequence[float]


def corners(tables: Sequence[Sequence[int]]) -> list[float]:
    """The shares of the players at which any of the tables' Lorenz curves can bend."""
    sizes = set(map(len, tables))
    return sorted(map(float, {Fraction(count, size) for size in sizes for count in range(size + 1)}))


def mean_lorenz(tables: Sequence[Sequence[int]]) -> list[float]:
    """At each of the `corners`, so that tables may differ in size."""
    places = corners(tables)
    curves = [np.interp(places, np.arange(len(each) + 1) / len(each), lorenz(each)) for each in tables]
    return [fmean(shares) for shares in zip(*curves, strict=True)]


def win_rate(outcomes: Sequence[Outcome], seat: int | None = None) -> Estimate:
    """Of `seat`, or else of each game's favoured one."""
    wins = sum(game.wins[game.favoured if seat is None else seat] for game in outcomes)
    return statistics.wilson(wins, len(outcomes))


def first_seat_edge(outcomes: Sequence[Outcome]) -> Estimate:
    """How much more often the first seat wins than the last."""
    return statistics.mean([game.wins[0] - game.wins[-1] for game in outcomes])


def sign_test(ahead: int, behind: int) -> int:
    """1 or -1 if a fair coin would fall as unevenly as that less than one time in twenty, else 0."""
    tosses = ahead + behind
    as_uneven = 2 * sum(comb(tosses, count) for count in range(min(ahead, behind) + 1))
    return 0 if 20 * as_uneven >= 2**tosses else 1 if ahead > behind else -1


def games_needed(rate: float, par: float) -> int:
    """How many games tell a true win `rate` from another `par`, at the 95% level and with `POWER`."""
    spread = statistics.Z * sqrt(par * (1 - par)) + NormalDist().inv_cdf(POWER) * sqrt(rate * (1 - rate))
    return ceil((spread / (rate - par)) ** 2)


def agreement(first: Estimate, second: Estimate) -> str:
    """How two bots' estimates of one effect stand to each other."""
    if first.sign and second.sign:
        return "agree" if first.sign == second.sign else "opposite"
    if not (first.sign or second.sign):
        return "within-noise"
    return "differ" if statistics.difference(first, second).sign else "open"
