"""How playouts choose (the manual's habits): an option is liked by the sum of its features' weights."""

import copy
import json
import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import add, itemgetter
from pathlib import Path
from sys import intern
from typing import Any, Self

from mcnb.core.chance import keyed_bytes
from mcnb.core.search_model import LongGameModel, MoveFeature, MoveWeights, SearchModel

FILE = "habits.jsonl"

Noise = Sequence[float]


def noise(key: str) -> Noise:
    """Random additions to the liking of options, so that playouts don't all go one way."""
    additions: Noise = itemgetter(*keyed_bytes(f"whims/{key}", _NOISE_LENGTH))(_GUMBEL)
    return additions


def noise_at(noise: Noise, state: Any, options: int) -> Noise:
    """For each of so many options. A decision meets the same in each line that leads to it."""
    if options >= _NOISE_LENGTH // 4:
        return [0.0] * options
    first = len(state.agenda) * 11 % (_NOISE_LENGTH * 3 // 4)
    return noise[first : first + options]


_NOISE_LENGTH = 192
SPREAD = 0.5  # points: about how far a liking is from what a search finds
_GUMBEL = [round(-SPREAD * math.log(-math.log((i + 0.5) / 256)), 3) for i in range(256)]
# The unit of weights has so few binary digits that no sum is ever rounded. So options that are liked alike
# are so to the last bit, in whatever order their weights were added, and the first of them is chosen.
_HUNDREDTH = round(2**40 / 100) / 2**40


class PlayoutPolicy:
    def __init__(self, search_model: SearchModel, weights: Mapping[MoveFeature, float]) -> None:
        self.search_model = search_model
        self.weights = MoveWeights(
            {each: round(100 * weight) * _HUNDREDTH for each, weight in weights.items()}
        )
        self._habits = search_model.habits(self.weights, remembers=True)

    @cached_property
    def for_whole_games(self) -> Self:
        """They seldom meet a table twice, and are quicker if nothing is kept."""
        twin = copy.copy(self)
        twin._habits = self.search_model.habits(self.weights)
        return twin

    @classmethod
    def load(cls, search_model: SearchModel) -> Self:
        lines = (search_model.folder / FILE).read_text(encoding="utf-8").splitlines()
        rows = json.loads(f"[{','.join(lines)}]")
        return cls(search_model, {(intern(name), *numbers): weight for name, *numbers, weight in rows})

    def save(self, folder: Path) -> None:
        rows = [[*feature, round(weight, 2)] for feature, weight in self.weights.items() if round(weight, 2)]
        lines = sorted(json.dumps(row, separators=(",", ":")) for row in rows)
        (folder / FILE).write_text("\n".join(lines) + "\n", encoding="utf-8")

    def likings(self, state: Any, options: Sequence[Any]) -> Sequence[float]:
        return self._habits[state.agenda[-1].kind](state, options)

    def choose(self, state: Any, options: Sequence[Any], noise: Noise | None = None) -> Any:
        """The option liked best."""
        kind = state.agenda[-1].kind
        likings = self._habits[kind](state, options)
        if noise and kind in self.search_model.varied_kinds:
            likings = list(map(add, likings, noise_at(noise, state, len(options))))
        return options[likings.index(max(likings))]

    def usual(self, state: Any, options: Sequence[Any]) -> Any:
        """A favourite that depends on the table alone, and not on its seed."""
        return self.choose(state, options)


class StandardPolicy(PlayoutPolicy):
    """For a game whose `standard` is quick enough for playouts. Nothing is fitted."""

    search_model: LongGameModel

    def __init__(self, search_model: LongGameModel) -> None:
        super().__init__(search_model, {})

    def likings(self, state: Any, options: Sequence[Any]) -> list[float]:
        return self.search_model.ratings(state, options)

    def choose(self, state: Any, options: Sequence[Any], noise: Noise | None = None) -> Any:
        if noise and state.agenda[-1].kind in self.search_model.varied_kinds:
            return self.search_model.varied_move(state, options, noise)
        return self.search_model.standard_move(state, options)

    def usual(self, state: Any, options: Sequence[Any]) -> Any:
        return self.search_model.favourites(state, options)[0]


class GreedyPolicy(PlayoutPolicy):
    """For a game without fitted weights: whatever scores most at once."""

    def choose(self, state: Any, options: Sequence[Any], noise: Noise | None = None) -> Any:
        return self.search_model.standard_move(state, options)


def policy_of(search_model: SearchModel) -> PlayoutPolicy:
    if not search_model.is_fitted:
        return GreedyPolicy(search_model, {})
    return (
        StandardPolicy(search_model)
        if isinstance(search_model, LongGameModel)
        else PlayoutPolicy.load(search_model)
    )
