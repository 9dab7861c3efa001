"""Values that games, their copies and their views can share."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NoReturn, ParamSpec, TypeVar, cast

K = TypeVar("K")
V = TypeVar("V")
P = ParamSpec("P")

_KEPT = 4096

# Makes a named tuple from its class and a tuple of all its fields, twice as quickly as calling the class.
from_fields = tuple.__new__


def shared(make: Callable[P, V]) -> Callable[P, V]:
    """Like `make`, but it gives the same value again, since finding one is quicker than building it.

    It is for a named tuple's class, or a function of its arguments alone. Nobody may change such a value.
    """
    return cast("Callable[P, V]", lru_cache(maxsize=_KEPT)(make))


def recent(make: Callable[P, V]) -> Callable[P, V]:
    """As `shared`, where arguments come again soon or never. Keeping more would slow garbage collection."""
    return cast("Callable[P, V]", lru_cache(maxsize=512)(make))


class Lookup(dict[K, V]):
    """Makes each value from its key when it is first asked for. Once it is full, it begins again.

    It finds a value quicker than an `lru_cache`. `forget_tables` drops one that a bounded cache holds.
    """

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        if len(self) >= _KEPT:
            self.clear()
        value = self[key] = self._make(key)
        return value


def few(make: Callable[[K], V]) -> Callable[[K], V]:
    """As `shared` and quicker still, for one argument that has few values, such as a region."""
    return Lookup(make).__getitem__


class FrozenDict(dict[K, V]):
    """Unlike a `MappingProxyType`, it can be pickled, and so sent to a simulation's workers."""

    __slots__ = ()

    def _refuse(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise TypeError("This dict is shared with the game and can't be changed. Change a copy of it.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)
