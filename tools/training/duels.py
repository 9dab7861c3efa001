"""The evaluator's own weights for two players.

Two seats that follow the playout policy settle into one narrow kind of game, and an evaluator that has seen
only that is sure and wrong about other duels. So these games have `standard` in them too.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from mcnb.analysis.evaluator import Evaluator, Weights
from mcnb.analysis.playouts import PlayoutRunner
from tools.training import evaluator, self_play
from tools.training.self_play import Games

BATCHES, PASSES = 480, 12
FIRST_SEED = 2 * self_play.FIRST_SEED
STANDARD_SEATS = {(0, 1): 6, (0,): 1, (1,): 1, (): 2}  # how often

# In 1,000 further duels of `standard`, the best factor for the fitted log odds was 0.92 at a round's start,
# and 0.76 after a playout, which presses a lead home better than that bot does. This lies between.
CONFIDENCE = 0.84
_LAST_LAYER = ("output", "output-bias", "direct")


def batch(playout_runner: PlayoutRunner, number: int) -> Games:
    engine = playout_runner.engine

    def chooser(seed: int) -> self_play.Chooser:
        (standard,) = Random(f"duel/{seed}").choices(list(STANDARD_SEATS), list(STANDARD_SEATS.values()))
        by_policy = self_play.by_policy(playout_runner.policy, seed)

        def choose(state: Any, options: Sequence[Any], starts: int) -> Any:
            if state.agenda[-1].seat in standard:
                return engine.search_model.standard_move(state, options)
            return by_policy(state, options, starts)

        return choose

    first = FIRST_SEED + number * evaluator.GAMES_A_BATCH
    games = self_play.play(engine, 2, range(first, first + evaluator.GAMES_A_BATCH), chooser)
    features: Any = games.features.astype(np.float32)
    return games._replace(features=features)


def fit(general: Evaluator, batches: list[Games]) -> Evaluator:
    weights = tempered(evaluator.fit(general, batches, PASSES).weights)
    return Evaluator(general.search_model, general.weights, weights)


def tempered(weights: Weights) -> Weights:
    """With the odds of winning, the first output, drawn towards even."""
    scale = np.array([CONFIDENCE, 1.0])
    return {name: each * scale if name in _LAST_LAYER else each for name, each in weights.items()}
