"""The evaluator's weights, from games in which everyone plays as in a playout."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from mcnb.analysis.evaluator import Evaluator, network
from mcnb.analysis.playouts import PlayoutRunner
from mcnb.core.features import Array
from tools.training import fitting, self_play
from tools.training.self_play import Games

GAMES_A_BATCH = 50
TRUST = 0.6
# In this share of games some seats begin by moving at random, so that odd tables are learnt too.
ODD_GAMES, ODD_ROUNDS = 0.3, 7


def batch(playout_runner: PlayoutRunner, number: int) -> Games:
    engine, policy, odd_rows = playout_runner.engine, playout_runner.policy, set()
    sizes = self_play.table_sizes(engine)

    def chooser(seed: int) -> self_play.Chooser:
        random, by_policy = Random(f"odd/{seed}"), self_play.by_policy(policy, seed)
        odd_rounds = random.randint(1, ODD_ROUNDS) * (random.random() < ODD_GAMES)
        odds = [random.choice((0, 0.3, 1)) for _ in engine.seat_names]

        def choose(state: Any, options: Sequence[Any], starts: int) -> Any:
            if 0 < state.round <= odd_rounds and not engine.search_model.is_last_round(state):
                odd_rows.add(starts - 1)
                if random.random() < odds[state.agenda[-1].seat]:
                    return random.choice(options)
            return by_policy(state, options, starts)

        return choose

    first = self_play.FIRST_SEED + number * GAMES_A_BATCH
    games = self_play.play(engine, sizes[number % len(sizes)], range(first, first + GAMES_A_BATCH), chooser)
    kept = [row for row in range(len(games.wins)) if row not in odd_rows]  # only sound play follows these
    features: Any = games.features[kept].astype(np.float32)
    return Games(features, games.is_last[kept], games.wins[kept], games.points[kept])


def fit(evaluator: Evaluator, batches: list[Games], passes: int) -> Evaluator:
    """Goes on from `evaluator`'s weights, if it has any. A fiftieth of the games is held out."""
    held_out, batches = batches[: len(batches) // 50 + 1], batches[len(batches) // 50 + 1 :]
    first = evaluator.weights or fitting.first_weights(batches[0].features.shape[2])
    weights: dict[str, Array] = {name: each.astype(np.float32) for name, each in first.items()}
    adam, random = fitting.Adam(weights), Random(0)
    for _ in range(passes):
        for games in random.sample(batches, len(batches)):
            log_chances, points = network(weights, games.features)
            targets = games.targets(np.exp(log_chances), points, TRUST)
            pace = 1 - adam.steps / (passes * len(batches))
            singles = [target.astype(np.float32) for target in targets]
            adam.step(fitting.gradients(weights, games.features, *singles), 0.003 * pace)
    loss = np.mean([fitting.loss(weights, each.features, each.wins, each.points) for each in held_out])
    print(f"evaluator: held-out loss {loss:.3f}", flush=True)
    return Evaluator(evaluator.search_model, {name: each.astype(float) for name, each in weights.items()})
