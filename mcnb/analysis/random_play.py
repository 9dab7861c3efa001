"""Playouts for a game without fitted weights: everyone plays at random, to the end of the game."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from mcnb.analysis.evaluator import Outlook
from mcnb.analysis.runaway import Limit
from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.scores import win_shares

PLAYOUTS = 200  # from a table whose chances are asked for


def finish(engine: Engine[Any, Any], state: Any, seed: int) -> list[tuple[Any, Sequence[Any]]]:
    """Play `state` to the end, in place. Returns each move with the options that it was one of."""
    lot, limit, options, played = Random(seed).random, Limit(engine), engine.advance(state), []
    while options:
        limit.count(state)
        move = options[int(lot() * len(options))]
        played.append((move, options))
        options = engine.play(state, move)
    return [*played]


def outlook(engine: Engine[Any, Any], states: Sequence[Any]) -> Outlook:
    """The means of `PLAYOUTS` from each table, on fresh shuffles."""

    def result(state: Any, seed: int) -> tuple[Sequence[float], Sequence[float]]:
        table = engine.search_model.reshuffled(state, Chance(seed))
        finish(engine, table, seed)
        scores = engine.scores(table)
        return win_shares(scores), [score.total for score in scores]

    means = np.array([[result(state, seed) for seed in range(PLAYOUTS)] for state in states]).mean(axis=1)
    return Outlook(means[:, 0], means[:, 1])
