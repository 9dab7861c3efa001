"""Numbers by table and seat, from which a game makes the features for its evaluator."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def lead(numbers: Array) -> Array:
    """Each seat's number less the highest of its rivals'."""
    ranked = np.sort(numbers, axis=1)
    second, first = ranked[:, -2:-1], ranked[:, -1:]
    return numbers - np.where(numbers == first, second, first)


def beside_mean(numbers: Array) -> Array:
    """Each seat's number less the mean of its table."""
    return np.asarray(numbers - numbers.mean(1, keepdims=True))
