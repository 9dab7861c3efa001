"""Quick rules of thumb for playouts: an option is liked by the sum of its cues' weights, in points."""

import json
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import add
from pathlib import Path
from typing import Any, Self

from mcnb.core.chance import keyed_numbers
from mcnb.core.intuition import Cue, Intuition, LongGameIntuition

FILE = "habits.jsonl"

Whims = Sequence[float]


def whims(key: str) -> Whims:
    """Random additions to the liking of options, so that playouts don't all go one way."""
    return [_GUMBEL[number % len(_GUMBEL)] for number in keyed_numbers(f"whims/{key}", _WHIMS)]


_WHIMS = 192
_SPREAD = 0.5  # points: about how far a liking is from what a search finds
_GUMBEL = [round(-_SPREAD * math.log(-math.log((i + 0.5) / 256)), 3) for i in range(256)]


class Habits:
    def __init__(self, intuition: Intuition, weights: Mapping[Cue, float]) -> None:
        self.intuition = intuition
        self.weights = defaultdict(float, weights)

    @classmethod
    def load(cls, intuition: Intuition) -> Self:
        lines = (intuition.folder / FILE).read_text(encoding="utf-8").splitlines()
        return cls(intuition, {tuple(cue): weight for *cue, weight in map(json.loads, lines)})

    def save(self, folder: Path) -> None:
        rows = [[*cue, round(weight, 2)] for cue, weight in self.weights.items() if round(weight, 2)]
        lines = sorted(json.dumps(row, separators=(",", ":")) for row in rows)
        (folder / FILE).write_text("\n".join(lines) + "\n", encoding="utf-8")

    def likings(self, state: Any, options: Sequence[Any]) -> list[float]:
        weight = self.weights.__getitem__
        return [sum(map(weight, cues)) for cues in self.intuition.cues(state, options)]

    def choose(self, state: Any, options: Sequence[Any], whims: Whims | None = None) -> Any:
        """The option liked best. A decision meets the same `whims` in each line that leads to it."""
        likings, agenda = self.likings(state, options), state.agenda
        if whims and agenda[-1].kind in self.intuition.varied_kinds and len(options) < _WHIMS // 4:
            likings = list(map(add, likings, whims[len(agenda) * 11 % (_WHIMS * 3 // 4) :]))
        return options[likings.index(max(likings))]

    def usual(self, state: Any, options: Sequence[Any]) -> Any:
        """A favourite that depends on the table alone, and not on its seed."""
        return self.choose(state, options)


class StandardHabits(Habits):
    """For a game whose `standard` is quick enough for playouts. Nothing is fitted."""

    intuition: LongGameIntuition

    def __init__(self, intuition: LongGameIntuition) -> None:
        super().__init__(intuition, {})

    def likings(self, state: Any, options: Sequence[Any]) -> list[float]:
        return self.intuition.ratings(state, options)

    def choose(self, state: Any, options: Sequence[Any], whims: Whims | None = None) -> Any:
        if whims:
            return self.intuition.varied_move(state, options, whims)
        return self.intuition.standard_move(state, options)

    def usual(self, state: Any, options: Sequence[Any]) -> Any:
        return self.intuition.favourites(state, options)[0]


class PlainHabits(Habits):
    """For a game without fitted weights: whatever scores most at once."""

    def choose(self, state: Any, options: Sequence[Any], whims: Whims | None = None) -> Any:
        return self.intuition.standard_move(state, options)


def habits_of(intuition: Intuition) -> Habits:
    if not intuition.is_fitted:
        return PlainHabits(intuition, {})
    return StandardHabits(intuition) if isinstance(intuition, LongGameIntuition) else Habits.load(intuition)
