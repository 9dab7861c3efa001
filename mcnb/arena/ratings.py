"""Ratings on Elo's scale, fitted to all games at once, so that their order doesn't matter."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import log

import numpy as np
from numpy.typing import NDArray

from mcnb.analysis.statistics import Estimate

MEAN = 1500
SCALE = 400 / log(10)  # 400 points ahead is ten to one

_DRAWS = 400
_PRIOR = 0.5  # Jeffreys': half a deal won by each player, and half a deal lost

Places = Sequence[tuple[str, int]]  # of one game: each seat's player and rank
Array = NDArray[np.float64]


def ratings(deals: Iterable[Iterable[Places]]) -> dict[str, Estimate]:
    """The Bradley-Terry strength of each player, with its 95% interval. Games must link all of them.

    Each pair at a table counts as a duel. The games of one deal hang together, so the interval comes from
    weighing whole deals at random (the Bayesian bootstrap).
    """
    played = sorted(sorted(map(tuple, deal)) for deal in deals)
    names = sorted({name for deal in played for game in deal for name, _ in game})
    wins = np.array([_wins(deal, names) for deal in played])
    met = (wins + wins.transpose(0, 2, 1)).sum(axis=(0, 2)) / len(played) / (len(names) - 1)
    imagined = (met + met[:, None]) / 2 * (1 - np.eye(len(names))) / 2  # a pair has a half from each side
    best = _fitted(wins.sum(axis=0) + 2 * _PRIOR * imagined, None)
    random, drawn = np.random.default_rng(0), []
    for _ in range(_DRAWS):
        won, lost = random.gamma(_PRIOR, size=(2, len(names)))
        weighed = np.tensordot(random.exponential(size=len(played)), wins, 1)
        drawn.append(_fitted(weighed + (won[:, None] + lost + 1e-3) * imagined, best))
    low, high = np.quantile(drawn, [0.025, 0.975], axis=0)
    table = MEAN + SCALE * np.array([best, np.minimum(low, best), np.maximum(high, best)]).T
    return {name: Estimate(*row) for name, row in zip(names, table.tolist(), strict=True)}


def _wins(deal: Iterable[Places], names: Sequence[str]) -> Array:
    """How often the player of each row finished ahead of that of each column. A tie is a half for both."""
    wins, numbers = np.zeros((len(names), len(names))), {name: number for number, name in enumerate(names)}
    for game in deal:
        for (first, rank), (second, other_rank) in combinations(game, 2):
            if first != second:
                share = (rank < other_rank) + (rank == other_rank) / 2
                wins[numbers[first], numbers[second]] += share
                wins[numbers[second], numbers[first]] += 1 - share
    return wins


def _fitted(wins: Array, near: Array | None) -> Array:
    import choix  # with SciPy, it takes a second to import

    return choix.ilsr_pairwise_dense(wins, initial_params=near, max_iter=100_000, tol=1e-5)
