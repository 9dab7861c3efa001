"""Games of self-play, as the arrays that fitting needs."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mcnb.analysis.playout_policy import PlayoutPolicy, noise
from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.features import Array
from mcnb.core.scores import win_shares

FIRST_SEED = 10**9  # far from the seeds of tests and benchmarks

Chooser = Callable[[Any, Sequence[Any], int], Any]  # also gets the number of round starts so far


class Games(NamedTuple):
    """Games of one size. `features` has a row for each round's start, game after game."""

    features: Array
    is_last: NDArray[np.bool_]  # by row: whether the game ends with that round
    wins: Array  # by row and seat, as the game ended
    points: Array  # in the game's `point_unit`s

    def targets(
        self, wins: Array, points: Array, trust: float, is_odd: NDArray[np.bool_] | None = None
    ) -> tuple[Array, Array]:
        """What each round led to: `trust` in the estimate for the next round, the rest in what followed.

        A round that `is_odd` had a random move, so what followed says nothing: it keeps its estimate.
        """
        estimates, targets = np.stack([wins, points], -1), np.stack([self.wins, self.points], -1)
        is_odd = np.zeros_like(self.is_last) if is_odd is None else is_odd
        targets[is_odd] = estimates[is_odd]
        rows = np.flatnonzero(self.is_last)
        while len(rows := rows[(rows > 0) & ~self.is_last[rows - 1]] - 1):
            sound = rows[~is_odd[rows]]
            targets[sound] = trust * estimates[sound + 1] + (1 - trust) * targets[sound + 1]
        return targets[..., 0], targets[..., 1]


def by_policy(policy: PlayoutPolicy, seed: int) -> Chooser:
    """Everyone plays as the rivals do in a playout."""
    by_round = cache(lambda round: noise(f"{seed}/{round}"))
    return lambda state, options, _: policy.choose(state, options, by_round(state.round))


def table_sizes(engine: Engine[Any, Any]) -> list[int]:
    """Every number of players, and the usual one twice."""
    return [*range(engine.min_players, len(engine.seat_names) + 1), engine.default_players]


def play(
    engine: Engine[Any, Any], players: int, seeds: range, chooser: Callable[[int], Chooser], rules: Any = None
) -> Games:
    """Without `rules`, each game draws its own."""
    starts: list[Any] = []
    rows: list[tuple[bool, list[float], list[int]]] = []
    for seed in seeds:
        state = engine.setup(players, rules or engine.search_model.training_rules(Random(seed)), Chance(seed))
        options, choose, round = engine.advance(state), chooser(seed), 0
        while options:
            if state.round != round:
                round = state.round
                starts.append(state.copy())
            options = engine.play(state, choose(state, options, len(starts)))
        scores = engine.scores(state)
        result = win_shares(scores), [score.total for score in scores]
        rows += [(row == len(starts) - 1, *result) for row in range(len(rows), len(starts))]
    is_last, wins, points = zip(*rows, strict=True)
    features, unit = engine.search_model.features(starts), engine.search_model.point_unit
    return Games(features, np.array(is_last), np.array(wins), np.array(points, float) / unit)
