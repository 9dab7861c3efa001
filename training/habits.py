"""The habits' weights: each option of self-play is played out, and its cues are fitted to what it brought."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from mcnb.analysis.habits import Habits, whims
from mcnb.analysis.playouts import Deal, Foresight
from mcnb.core.features import Array
from mcnb.core.intuition import Cue, Intuition
from training import self_play

WIN_POINTS = 3  # what a win counts beside the lead over the rivals' mean
RIDGE = 3  # keeps the weights of rare cues near zero
SOLVER_STEPS = 80


class Lesson(NamedTuple):
    """One decision, by option."""

    cues: list[tuple[Cue, ...]]
    gains: list[float]


def lessons(foresight: Foresight, number: int) -> list[Lesson]:
    """Every decision of one game."""
    engine, seed, found = foresight.engine, 2 * self_play.FIRST_SEED + number, list[Lesson]()
    sizes, by_habit = self_play.table_sizes(engine), self_play.by_habit(foresight.habits, seed)

    def choose(state: Any, options: Sequence[Any], starts: int) -> Any:
        seat, deal = state.agenda[-1].seat, Deal(seed, state, whims(f"{seed}/lesson/{len(found)}"))
        gains = [
            WIN_POINTS * wins[seat] + points[seat] - fmean(points[:seat] + points[seat + 1 :])
            for wins, points in foresight.outlooks([foresight.play_out(deal, move, {}) for move in options])
        ]
        found.append(Lesson(engine.intuition.cues(state, options), gains))
        return by_habit(state, options, starts)

    self_play.play(engine, sizes[number % len(sizes)], range(seed, seed + 1), lambda _: choose)
    return found


def fit(intuition: Intuition, taught: Sequence[Lesson]) -> Habits:
    """Ridge regression on the differences between the options of each decision."""
    numbers: dict[Cue, int] = defaultdict(count().__next__)
    options = [cues for lesson in taught for cues in lesson.cues]
    cue = np.array([numbers[each] for cues in options for each in cues])
    option = np.repeat(np.arange(len(options)), [len(cues) for cues in options])
    sizes = np.array([len(lesson.gains) for lesson in taught])
    decision = np.repeat(np.arange(len(taught)), sizes)

    def by_cue(values: Array) -> Array:
        centred = values - (_sums(decision, values) / sizes)[decision]
        return _sums(cue, centred[option])

    weights = _solve(
        lambda weights: by_cue(_sums(option, weights[cue])) + RIDGE * weights,
        by_cue(np.array([gain for lesson in taught for gain in lesson.gains])),
        _sums(cue, np.ones(len(cue))) + RIDGE,
    )
    return Habits(intuition, dict(zip(numbers, weights.round(2).tolist(), strict=True)))


def _sums(groups: Any, values: Array) -> Array:
    return np.asarray(np.bincount(groups, values), float)


def _solve(times: Callable[[Array], Array], target: Array, diagonal: Array) -> Array:
    """`times(x) = target`, by conjugate gradients."""
    x, residual, direction = np.zeros(len(target)), target, target / diagonal
    size = residual @ direction
    for _ in range(SOLVER_STEPS):
        product = times(direction)
        step = size / (direction @ product)
        x, residual = x + step * direction, residual - step * product
        size, before = residual @ (residual / diagonal), size
        if size < 1e-12:
            break
        direction = residual / diagonal + size / before * direction
    return x
