"""Numbers by table and seat, from which a game makes the features for its evaluator."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def lead(numbers: Array) -> Array:
    """Each seat's number less the highest of its rivals'."""
    ranked = np.sort(numbers, axis=1)
    second, first = ranked[:, -2:-1], ranked[:, -1:]
    return numbers - np.where(numbers == first, second, first)


def beside_mean(numbers: Array) -> Array:
    """Each seat's number less the mean of its table."""
    return np.asarray(numbers - numbers.sum(1, keepdims=True) / numbers.shape[1])


# A search judges a few tables at a time, so each call of NumPy costs more than its arithmetic.


def each_of(measure: Callable[[Array], Array], *numbers: Array) -> Array:
    """`lead` or `beside_mean` of several at once."""
    return measure(np.array(numbers).transpose(1, 2, 0)).transpose(2, 0, 1)


def clipped(numbers: Array, low: float, high: float) -> Array:
    return np.minimum(np.maximum(numbers, low), high)


def stacked(first: Array, *others: ArrayLike) -> Array:
    """By table, seat and feature. Any but the `first` may be the same for all seats, or for all tables."""
    features = np.empty((1 + len(others), *first.shape))
    for place, each in enumerate((first, *others)):
        features[place] = each
    return np.ascontiguousarray(features.transpose(1, 2, 0))
