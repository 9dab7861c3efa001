"""A small table that fills itself."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

_LIMIT = 4096


class Kept(dict[K, V]):
    """It works each value out when it is first asked for, and finds it quicker than an `lru_cache` does.

    Hold it in the result of a bounded cache, so that `forget_tables` drops it.
    """

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        if len(self) >= _LIMIT:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
