"""How a game will end, judged from a round's start by a small network that treats all seats alike."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mcnb.core.intuition import Intuition

FILE = "evaluator.npz"
POINT_SCALE = 10

Array = NDArray[np.float64]


class Outlook(NamedTuple):
    """By table and seat."""

    wins: Array
    points: Array  # at the end of the game


class Evaluator:
    def __init__(self, intuition: Intuition, weights: Mapping[str, Array]) -> None:
        self.intuition = intuition
        self.weights = dict(weights)

    @classmethod
    def load(cls, intuition: Intuition) -> Self:
        with np.load(intuition.folder / FILE) as stored:
            return cls(intuition, {name: weights.astype(float) for name, weights in stored.items()})

    def save(self, folder: Path) -> None:
        stored: dict[str, Any] = {name: weights.astype(np.float32) for name, weights in self.weights.items()}
        np.savez(folder / FILE, **stored)

    def __call__(self, states: Sequence[Any]) -> Outlook:
        """For tables of one size at a round's start."""
        log_chances, points = network(self.weights, self.intuition.features(states))
        # Rounding keeps a processor's last bits from breaking ties.
        return Outlook(np.exp(log_chances).round(9), points.round(9))


def network(
    weights: Mapping[str, Any], features: Any, xp: Any = np, times: Any = np.matmul
) -> tuple[Any, Any]:
    """The logarithms of the winning chances, and the final points. Fitting passes autograd's functions.

    Multiplying table by table keeps the matrices so small that NumPy starts no threads.
    """

    def layer(name: str, inputs: Any) -> Any:
        return times(inputs, weights[name]) + weights[f"{name}-bias"]

    points, inputs = features[..., 0], features[..., 1:]
    own = xp.maximum(layer("own", inputs), 0)
    table = times(xp.mean(own, axis=1, keepdims=True), weights["table"])
    together = xp.maximum(layer("together", own) + table, 0)
    outputs = layer("output", together) + times(inputs, weights["direct"])
    odds = outputs[..., 0] - xp.max(outputs[..., 0], axis=1, keepdims=True)
    return odds - xp.log(xp.sum(xp.exp(odds), axis=1, keepdims=True)), points + POINT_SCALE * outputs[..., 1]
