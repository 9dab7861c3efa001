"""How unequally something is shared."""

from collections.abc import Sequence
from itertools import accumulate


def lorenz(amounts: Sequence[int]) -> list[float]:
    """The share that the poorest 0, 1, 2 and so on have. If none has any, all are equal."""
    ordered = sorted(amounts) if any(amounts) else [1] * len(amounts)
    return [part / sum(ordered) for part in accumulate(ordered, initial=0)]


def gini(amounts: Sequence[int]) -> float:
    """Twice the area between the diagonal and the Lorenz curve."""
    area_below = (sum(lorenz(amounts)) - 0.5) / len(amounts)
    return 1 - 2 * area_below


def hhi(sizes: Sequence[int]) -> int:
    """The Herfindahl-Hirschman index: the sum of the squared shares in percent. A monopoly has 10,000."""
    total = sum(sizes)
    return round(sum([(100 * size / total) ** 2 for size in sizes]))
