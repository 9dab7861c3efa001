"""How a game will end, judged from a round's start by a small network that treats all seats alike."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from mcnb.core.features import Array
from mcnb.core.search_model import SearchModel

FILE, DUEL_FILE = "evaluator.npz", "evaluator-duel.npz"
POINT_SCALE = 10

_AT_ONCE = 64  # tables: the numbers of more outgrow a processor's cache
_ONE_THREAD = 2**18  # multiplications: for a larger product of matrices, NumPy starts threads

Weights = Mapping[str, Array]


class Outlook(NamedTuple):
    """By table and seat."""

    wins: Array
    points: Array  # at the end of the game


class Evaluator:
    """`duel_weights`, if there are any, judge the tables of two players."""

    def __init__(
        self, search_model: SearchModel, weights: Weights, duel_weights: Weights | None = None
    ) -> None:
        self.search_model = search_model
        self.weights, self.duel_weights = dict(weights), dict(duel_weights or {})

    @classmethod
    def load(cls, search_model: SearchModel) -> Self:
        duel = search_model.folder / DUEL_FILE
        return cls(search_model, _read(search_model.folder / FILE), _read(duel) if duel.exists() else None)

    def save(self, folder: Path) -> None:
        for file, weights in ((FILE, self.weights), (DUEL_FILE, self.duel_weights)):
            stored: dict[str, Any] = {name: each.astype(np.float32) for name, each in weights.items()}
            if stored:
                np.savez(folder / file, **stored)

    def __call__(self, states: Sequence[Any]) -> Outlook:
        """For tables of one size at a round's start."""
        features = self.search_model.features(states)
        is_duel = features.shape[1] == 2 and self.duel_weights
        weights, firsts = self.duel_weights if is_duel else self.weights, range(0, len(states), _AT_ONCE)
        parts = [network(weights, features[first : first + _AT_ONCE]) for first in firsts]
        log_chances, points = parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))
        # Rounding keeps a processor's last bits from breaking ties.
        return Outlook(np.exp(log_chances).round(9), (self.search_model.point_unit * points).round(9))


def _read(path: Path) -> Weights:
    with np.load(path) as stored:
        return {name: weights.astype(float) for name, weights in stored.items()}


def _times(inputs: Array, weights: Array) -> Array:
    """Several tables' seats go into one product, which is twice as quick as one for each table."""
    tables, seats, size = inputs.shape
    together = max(min(_ONE_THREAD // (seats * weights.size), tables), 1)
    while tables % together:
        together -= 1
    return (inputs.reshape(-1, together * seats, size) @ weights).reshape(tables, seats, -1)


def network(weights: Mapping[str, Any], features: Any, xp: Any = np, times: Any = _times) -> tuple[Any, Any]:
    """The logarithms of the winning chances, and the final points. Fitting passes autograd's functions."""

    def layer(name: str, inputs: Any) -> Any:
        return times(inputs, weights[name]) + weights[f"{name}-bias"]

    points, inputs = features[..., 0], features[..., 1:]
    own = xp.maximum(layer("own", inputs), 0)
    table = times(xp.mean(own, axis=1, keepdims=True), weights["table"])
    together = xp.maximum(layer("together", own) + table, 0)
    outputs = layer("output", together) + times(inputs, weights["direct"])
    odds = outputs[..., 0] - xp.max(outputs[..., 0], axis=1, keepdims=True)
    return odds - xp.log(xp.sum(xp.exp(odds), axis=1, keepdims=True)), points + POINT_SCALE * outputs[..., 1]
