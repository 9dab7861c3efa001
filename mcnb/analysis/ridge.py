"""What a ridge regression on many sparse features needs."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mcnb.core.features import Array


def sums(groups: Any, values: Array, count: int = 0) -> Array:
    """The sum of the `values` in each group, for `count` groups at least."""
    return np.asarray(np.bincount(groups, values, count), float)


def solve(times: Callable[[Array], Array], target: Array, diagonal: Array, steps: int) -> Array:
    """`times(x) = target`, by conjugate gradients."""
    x, residual, direction = np.zeros(len(target)), target, target / diagonal
    size = residual @ direction
    for _ in range(steps):
        if size < 1e-12:
            break
        product = times(direction)
        step = size / (direction @ product)
        x, residual = x + step * direction, residual - step * product
        size, before = residual @ (residual / diagonal), size
        direction = residual / diagonal + size / before * direction
    return x
