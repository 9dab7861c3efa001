"""What each seat should reply at one table, learnt from the playouts of one search.

Habits go by coarse features, so they miss what a move is worth at this very table. Every playout shows that
for all seats at once: each of them tried a move, and ended better or worse than usual.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import chain, count
from operator import add
from typing import Any, NamedTuple

import numpy as np

from mcnb.analysis import ridge
from mcnb.analysis.playout_policy import SPREAD, Noise, PlayoutPolicy, noise_at
from mcnb.core.features import Array

POINTS = 2  # of liking, for a result that is a standard deviation better than usual
_BLUR = 1.3  # times the usual noise, while the seats try things out
# A move's correction is the sum of four. They hold whenever it is that turn, where the habits like the move
# just as much, after the same first move, and after all the same moves. Each is drawn towards nothing.
_RIDGES = np.array([30.0, 20.0, 30.0, 10.0])
_USUAL_RIDGE = 3  # likewise, for what a seat usually gets from a turn
_SOLVER_STEPS = 6


@dataclass(slots=True)
class _Turn:
    """A decision after certain moves."""

    number: int
    seat: int
    habits: Sequence[float]  # the options' likings on the first deal that came to it
    corrections: list[int]  # their numbers, option after option
    likings: Sequence[float]  # as corrected after so many `lessons`
    lessons: int = 0


class Try(NamedTuple):
    turn: _Turn
    likings: Sequence[float]
    option: int


class Replies:
    """For the decisions in which playouts vary. Until it has learnt, it replies by the habits."""

    def __init__(self, policy: PlayoutPolicy) -> None:
        self.policy = policy
        self._turns: dict[Hashable, _Turn] = {}
        self._numbers: dict[Hashable, int] = defaultdict(count().__next__)
        self._corrections: dict[int, float] = defaultdict(float)
        self._lessons = 0
        self._tries: list[Try] = []
        self._results: list[float] = []

    def __call__(self, moves: Sequence[Any], state: Any, options: Sequence[Any], noise: Noise | None) -> Any:
        likings = self._turn(moves, state, options).likings
        if noise:
            likings = list(map(add, likings, noise_at(noise, state, len(options))))
        return options[likings.index(max(likings))]

    def trying(
        self, tries: list[Try], moves: Sequence[Any], state: Any, options: Sequence[Any], noise: Noise
    ) -> Any:
        """A bolder reply, which is noted in `tries`."""
        turn = self._turn(moves, state, options)
        pairs = zip(turn.likings, noise_at(noise, state, len(options)), strict=False)
        likings = [liking + _BLUR * addition for liking, addition in pairs]
        tries.append(Try(turn, turn.likings, likings.index(max(likings))))
        return options[tries[-1].option]

    def learn(self, playouts: Sequence[list[Try]], results: Array) -> None:
        """`results` are by playout and seat, in standard deviations from what is usual on that deal."""
        for tries, by_seat in zip(playouts, results.tolist(), strict=True):
            self._tries += tries
            self._results += [by_seat[each.turn.seat] for each in tries]
        fitted = (POINTS * self._fitted()).round(3)  # a processor's last bits mustn't break ties
        self._corrections.update(enumerate(fitted.tolist()))
        self._lessons += 1

    def _turn(self, moves: Sequence[Any], state: Any, options: Sequence[Any]) -> _Turn:
        turn = self._turns.get(key := (*moves, options))
        if turn is None:
            number, seat, numbers = len(self._turns), state.agenda[-1].seat, self._numbers
            habits, corrections = self.policy.likings(state, options), list[int]()
            for move, habit in zip(options, habits, strict=True):
                always = numbers[0, len(moves), seat, move]
                others = numbers[1, always, habit], numbers[2, always, moves[0]], numbers[3, always, number]
                corrections += always, *others
            turn = self._turns[key] = _Turn(number, seat, habits, corrections, habits)
        if turn.lessons != self._lessons:
            parts = [map(self._corrections.__getitem__, turn.corrections)] * len(_RIDGES)
            turn.likings, turn.lessons = list(map(sum, zip(turn.habits, *parts, strict=True))), self._lessons
        return turn

    def _fitted(self) -> Array:
        """Ridge regression of the results that the habits don't explain, on how unexpected each choice was.

        That is down to the noise alone, so a move gets no credit for the positions in which it is popular.
        """
        tries, size = self._tries, len(self._numbers)
        options = np.array([len(each.likings) for each in tries])
        of_try, firsts = np.repeat(np.arange(len(tries)), options), options.cumsum() - options
        likings = _joined([each.likings for each in tries], float)
        odds = np.exp((likings - np.maximum.reduceat(likings, firsts)[of_try]) / (_BLUR * SPREAD))
        surprises = -odds / ridge.sums(of_try, odds)[of_try]
        surprises[firsts + [each.option for each in tries]] += 1

        habits = _joined([each.turn.habits for each in tries], float)
        results = np.array(self._results) - ridge.sums(of_try, surprises * habits) / POINTS
        turns = np.array([each.turn.number for each in tries])
        results -= (ridge.sums(turns, results) / (np.bincount(turns) + _USUAL_RIDGE))[turns]

        numbers = _joined([each.turn.corrections for each in tries], int).reshape(-1, len(_RIDGES))
        ridges = np.ones(size)
        ridges[numbers] = _RIDGES

        def by_correction(values: Array) -> Array:
            return ridge.sums(numbers.ravel(), values.repeat(len(_RIDGES)), size)

        def times(corrections: Array) -> Array:
            explained = ridge.sums(of_try, surprises * np.einsum("ij->i", corrections[numbers]))
            return by_correction(surprises * explained[of_try]) + ridges * corrections

        target, diagonal = by_correction(surprises * results[of_try]), by_correction(surprises**2) + ridges
        return ridge.solve(times, target, diagonal, _SOLVER_STEPS)


def _joined(rows: list[Any], type: type) -> Any:
    return np.fromiter(chain.from_iterable(rows), type)
