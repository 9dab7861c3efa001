"""The opponent that `expert` is measured against.

For each placement it plays every option out on 12 imagined deals, and judges the round's end by a linear
evaluator. In the last round it searches its own later decisions too. All else is decided by rules of thumb:
in its playouts the rivals place their pawns as `standard` would, and every other move, there and in the
game, is made by the fitted playout policy, which beat `standard`.

`python -m tools.benchmarks.simple_search` fits its weights.
"""

import json
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

import mcnb
from mcnb.analysis.evaluator import Array, Evaluator, Outlook
from mcnb.analysis.playout_policy import PlayoutPolicy
from mcnb.analysis.playouts import PlayoutRunner
from mcnb.analysis.search import Search
from mcnb.core.registry import ENGINES
from tools.training import self_play

ENGINE = ENGINES["million-club"]
WEIGHTS = Path(__file__).with_name("simple_search.json")
DEALS, PLANNING = 12, 640
TRAINING_SEEDS = range(3 * 10**9, 3 * 10**9 + 6000)


class LinearEvaluator(Evaluator):
    """For each round, the final points are linear in the features, and the odds of winning follow them."""

    def __call__(self, states: Sequence[Any]) -> Outlook:
        features, weights = self.search_model.features(states), self.weights[str(states[0].round)]
        points = features @ weights[1:]
        odds = np.exp(weights[0] * (points - points.max(1, keepdims=True)))
        return Outlook(odds / odds.sum(1, keepdims=True), points)


class AmongStandardRivals(Search):
    standard_every = 1


@cache
def _playout_runner() -> PlayoutRunner:
    weights = {round: np.array(each) for round, each in json.loads(WEIGHTS.read_text()).items()}
    return PlayoutRunner(
        ENGINE, PlayoutPolicy.load(ENGINE.search_model), LinearEvaluator(ENGINE.search_model, weights)
    )


def simple_search(view: mcnb.View, seed: int) -> str:
    if view.decision and view.decision.kind != "place":
        move = _playout_runner().policy.choose(view.imagined_state(seed), list(view.moves.values()))
        return ENGINE.write_move(move, view.names)
    search = AmongStandardRivals(view, 1000 * seed + len(view.events), _playout_runner())
    search.extend(search.lines, DEALS)
    for _ in search.plan(PLANNING):
        pass
    return max(search.lines, key=lambda line: line.merit).notation


def fit() -> None:
    """By least squares on self-play of the printed game for four."""
    chooser, rounds = (
        partial(self_play.by_policy, PlayoutPolicy.load(ENGINE.search_model)),
        ENGINE.printed_rules.rounds,
    )
    games = self_play.play(ENGINE, 4, TRAINING_SEEDS, chooser, ENGINE.printed_rules)
    weights = {
        n + 1: _fit_round(games.features[n::rounds], games.points[n::rounds], games.wins[n::rounds])
        for n in range(rounds)
    }
    lines = [f'"{round}": {json.dumps(each)}' for round, each in weights.items()]
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _fit_round(features: Array, points: Array, wins: Array) -> list[float]:
    """The slope of the log odds, then a weight for each feature. Only differences between seats matter."""
    inputs = (features - features.mean(1, keepdims=True)).reshape(-1, features.shape[2])
    leads = (points - points.mean(1, keepdims=True)).ravel()
    weights = np.linalg.solve(inputs.T @ inputs + 10 * np.eye(inputs.shape[1]), inputs.T @ leads)
    estimates = (inputs @ weights).reshape(points.shape)

    def log_loss(slope: float) -> float:
        return float(np.log(np.exp(slope * estimates).sum(1)).sum() - (wins * slope * estimates).sum())

    return np.round([min(np.arange(0.05, 1.5, 0.01), key=log_loss), *weights], 4).tolist()


if __name__ == "__main__":
    fit()
