"""What a game makes up for `twins`: hidden cards and secret moves that would have shown a seat the same."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple


def no_move(state: Any, options: Sequence[Any], index: int) -> Any:
    return None


class Backstory(NamedTuple):
    """`start` is a whole table, and `tops` has the beginning of each shuffle's order, by its key.

    `secret_move` gets a table, its options and the index of the event to come. It may answer None
    wherever any option will do whose events look right.
    """

    start: Any
    tops: Mapping[str, Sequence[int]]
    secret_move: Callable[[Any, Sequence[Any], int], Any] = no_move


def places(box: Sequence[Hashable], drawn: Iterable[Hashable]) -> list[int]:
    """The top of an order in which `box` gives these pieces. Of equal ones, the earliest comes first."""
    used, top = Counter[Hashable](), []
    for piece in drawn:
        top.append([place for place, each in enumerate(box) if each == piece][used[piece]])
        used[piece] += 1
    return top
