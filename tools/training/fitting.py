"""Gradient descent, and the evaluator's loss."""

from collections.abc import Mapping
from typing import Any

import autograd
import autograd.numpy as anp
import numpy as np

from mcnb.analysis.evaluator import network
from mcnb.core.features import Array

OWN_UNITS, TOGETHER_UNITS = 96, 48
POINTS_WEIGHT, LEAD_WEIGHT = 0.003, 0.03  # of the squared errors, beside the winning chances' log loss


class Adam:
    """Changes `weights` in place."""

    def __init__(self, weights: dict[str, Array]) -> None:
        self.weights, self.steps = weights, 0
        self.moments = {name: np.zeros((2, *each.shape)) for name, each in weights.items()}

    def step(self, gradients: Mapping[str, Array], rate: float) -> None:
        self.steps += 1
        for name, gradient in gradients.items():
            first, second = self.moments[name]
            first += 0.1 * (gradient - first)
            second += 0.01 * (gradient**2 - second)
            spread = np.sqrt(second / (1 - 0.99**self.steps)) + 1e-8
            self.weights[name] -= rate * first / (1 - 0.9**self.steps) / spread


def first_weights(features: int, own: int = OWN_UNITS, together: int = TOGETHER_UNITS) -> dict[str, Array]:
    random, inputs = np.random.default_rng(0), features - 1
    return {
        "own": random.normal(0, inputs**-0.5, (inputs, own)),
        "own-bias": np.zeros(own),
        "table": random.normal(0, 0.5 * own**-0.5, (own, together)),
        "together": random.normal(0, own**-0.5, (own, together)),
        "together-bias": np.zeros(together),
        "output": random.normal(0, 0.02, (together, 2)),
        "output-bias": np.zeros(2),
        "direct": np.zeros((inputs, 2)),
    }


def _times(inputs: Any, weights: Any) -> Any:
    """As one large product, whose gradient is many times quicker."""
    return anp.reshape(anp.dot(anp.reshape(inputs, (-1, inputs.shape[2])), weights), (*inputs.shape[:2], -1))


def loss(weights: Mapping[str, Any], features: Array, wins: Array, points: Array) -> Any:
    log_chances, estimates = network(weights, features, anp, _times)
    errors = estimates - points
    lead_errors = errors - anp.mean(errors, axis=1, keepdims=True)
    log_loss = -anp.sum(wins * log_chances) / len(wins)
    return log_loss + anp.mean(POINTS_WEIGHT * errors**2 + LEAD_WEIGHT * lead_errors**2)


gradients = autograd.grad(loss)
