"""A move changes little of a table, and its seats see much the same. So pieces of a drawing are kept."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class RenderCache:
    """The last version of each piece."""

    def __init__(self) -> None:
        self._pieces: dict[Hashable, tuple[object, Any]] = {}

    def __call__(self, piece: Hashable, inputs: object, draw: Callable[[], T]) -> T:
        """`draw()`, unless `inputs` are as last time. They must hold all that it shows, and never change."""
        kept = self._pieces.get(piece)
        if kept is None or kept[0] != inputs:
            kept = self._pieces[piece] = inputs, draw()
        drawn: T = kept[1]
        return drawn
