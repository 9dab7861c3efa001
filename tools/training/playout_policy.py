"""The policy's weights: each option in self-play is tried, and its features fitted to what it brought."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from mcnb.analysis import ridge
from mcnb.analysis.playout_policy import PlayoutPolicy, noise
from mcnb.analysis.playouts import Deal, PlayoutRunner
from mcnb.core.features import Array
from mcnb.core.search_model import MoveFeature, MoveWeights, SearchModel
from tools.training import self_play

WIN_POINTS = 3  # what a win counts beside the lead over the rivals' mean
RIDGE = 3  # keeps the weights of rare move features near zero
SOLVER_STEPS = 80


class Lesson(NamedTuple):
    """One decision, by option."""

    move_features: list[tuple[MoveFeature, ...]]
    gains: list[float]


class _Listing(MoveWeights):
    """In place of weights: what habits add up is then the features themselves."""

    def __missing__(self, feature: MoveFeature) -> tuple[MoveFeature]:
        return (feature,)


_LISTING = _Listing()


def move_features(search_model: SearchModel, state: Any, options: Sequence[Any]) -> list[Any]:
    """For each option, what speaks for or against it."""
    return list(search_model.habits(_LISTING)[state.agenda[-1].kind](state, options))


def lessons(playout_runner: PlayoutRunner, number: int) -> list[Lesson]:
    """Every decision of one game."""
    engine, seed, found = playout_runner.engine, 2 * self_play.FIRST_SEED + number, list[Lesson]()
    sizes, by_policy = self_play.table_sizes(engine), self_play.by_policy(playout_runner.policy, seed)

    def choose(state: Any, options: Sequence[Any], starts: int) -> Any:
        seat, deal = state.agenda[-1].seat, Deal(seed, state, noise(f"{seed}/lesson/{len(found)}"))
        gains = [
            WIN_POINTS * wins[seat] + points[seat] - fmean(points[:seat] + points[seat + 1 :])
            for wins, points in playout_runner.outlooks(
                [playout_runner.play_out(deal, move, {}) for move in options]
            )
        ]
        found.append(Lesson(move_features(engine.search_model, state, options), gains))
        return by_policy(state, options, starts)

    self_play.play(engine, sizes[number % len(sizes)], range(seed, seed + 1), lambda _: choose)
    return found


def fit(search_model: SearchModel, taught: Sequence[Lesson]) -> PlayoutPolicy:
    """Ridge regression on the differences between the options of each decision."""
    numbers: dict[MoveFeature, int] = defaultdict(count().__next__)
    options = [features for lesson in taught for features in lesson.move_features]
    feature = np.array([numbers[each] for features in options for each in features])
    option = np.repeat(np.arange(len(options)), [len(features) for features in options])
    sizes = np.array([len(lesson.gains) for lesson in taught])
    decision = np.repeat(np.arange(len(taught)), sizes)

    def by_feature(values: Array) -> Array:
        centred = values - (ridge.sums(decision, values) / sizes)[decision]
        return ridge.sums(feature, centred[option])

    weights = ridge.solve(
        lambda weights: by_feature(ridge.sums(option, weights[feature])) + RIDGE * weights,
        by_feature(np.array([gain for lesson in taught for gain in lesson.gains])),
        ridge.sums(feature, np.ones(len(feature))) + RIDGE,
        SOLVER_STEPS,
    )
    return PlayoutPolicy(search_model, dict(zip(numbers, weights.round(2).tolist(), strict=True)))
