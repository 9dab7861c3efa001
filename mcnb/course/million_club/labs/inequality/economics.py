"""Measures of inequality at one table, and how sure many games make us."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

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


def mean_lorenz(tables: Sequence[Sequence[int]]) -> list[float]:
    return [fmean(shares) for shares in zip(*map(lorenz, tables), strict=True)]


def win_rate(outcomes: Sequence[Outcome], seat: int | None = None) -> Estimate:
    """Of `seat`, or else of each game's favoured one."""
    wins = sum(game.wins[game.favoured if seat is None else seat] for game in outcomes)
    return statistics.wilson(wins, len(outcomes))


def first_seat_edge(outcomes: Sequence[Outcome]) -> Estimate:
    """How much more often the first seat wins than the last."""
    return statistics.mean([game.wins[0] - game.wins[-1] for game in outcomes])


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
