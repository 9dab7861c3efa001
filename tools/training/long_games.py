"""The evaluator's weights for a long game, from games in which everyone plays as in a playout.

The search asks about tables that `standard` would never bring about. So a few moves are random, and
the fit learns what such a table is worth without taking the random move for the usual play.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mcnb.analysis.evaluator import Evaluator, network
from mcnb.analysis.playout_policy import policy_of
from mcnb.core.registry import ENGINES
from mcnb.core.search_model import SearchModel
from tools.training import fitting, self_play
from tools.training.self_play import Games

BATCHES = {"imperial-2030": 500, "heart-of-africa": 600}
GAMES_A_BATCH, PASSES = 8, 12
OWN_UNITS, TOGETHER_UNITS = 32, 16
TRUST = 0.3
ODD_ROUNDS = 0.12  # the share of rounds with a random move
ODD_MOVE = 0.3  # in such a round, the chance that a decision which `expert` would search is the one
RATE, DECAY = 0.004, 2e-5


class Batch(NamedTuple):
    games: Games
    is_odd: NDArray[np.bool_]  # by row


def batch(game: str, number: int) -> Batch:
    engine, odd_rows = ENGINES[game], set[int]()
    search_model, sizes = engine.search_model, [*self_play.table_sizes(engine), engine.default_players]

    def chooser(seed: int) -> self_play.Chooser:
        random, by_policy = Random(f"odd/{seed}"), self_play.by_policy(policy_of(search_model), seed)
        is_due: dict[int, bool] = {}  # by round

        def choose(state: Any, options: Sequence[Any], starts: int) -> Any:
            if state.round not in is_due:
                is_due[state.round] = state.round > 0 and random.random() < ODD_ROUNDS
            if (
                is_due[state.round]
                and search_model.effort(state.agenda[-1].kind)
                and random.random() < ODD_MOVE
            ):
                is_due[state.round] = False
                odd_rows.add(starts - 1)
                return random.choice(options)
            return by_policy(state, options, starts)

        return choose

    first = self_play.FIRST_SEED + number * GAMES_A_BATCH
    games = self_play.play(engine, sizes[number % len(sizes)], range(first, first + GAMES_A_BATCH), chooser)
    features: Any = games.features.astype(np.float32)
    return Batch(games._replace(features=features), np.isin(np.arange(len(games.wins)), list(odd_rows)))


def fit(search_model: SearchModel, batches: Sequence[Batch], passes: int = PASSES) -> Evaluator:
    """A twentieth of the games is held out."""
    held_out, batches = batches[: len(batches) // 20], batches[len(batches) // 20 :]
    first = fitting.first_weights(batches[0].games.features.shape[2], OWN_UNITS, TOGETHER_UNITS)
    weights: dict[str, Any] = {name: each.astype(np.float32) for name, each in first.items()}
    adam, random = fitting.Adam(weights), Random(0)
    for done in range(passes):
        for games, is_odd in random.sample(batches, len(batches)):
            log_chances, points = network(weights, games.features)
            targets = games.targets(
                np.exp(log_chances), points, TRUST if done else 0, is_odd if done else None
            )
            pace = 1 - adam.steps / (passes * len(batches))
            singles = [target.astype(np.float32) for target in targets]
            adam.step(fitting.gradients(weights, games.features, *singles), RATE * pace)
            for each in weights.values():
                each *= 1 - DECAY * pace
    if held_out:
        losses = [fitting.loss(weights, each.features, each.wins, each.points) for each, _ in held_out]
        print(f"evaluator: held-out loss {np.mean(losses):.3f}", flush=True)
    return Evaluator(search_model, {name: each.astype(float) for name, each in weights.items()})
