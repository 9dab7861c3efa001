"""What a fact is: a number, a flag or a choice within limits, alone or one for each place."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Generic, Protocol, TypeVar, cast

from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.games.crown.assistant.words import say

Value = int | str | bool
T = TypeVar("T", bound=Value)
Place = str | tuple[str, str]


class Store(Protocol):
    def __getitem__(self, key: str) -> Value: ...
    def __setitem__(self, key: str, value: object) -> None: ...
    def add(self, key: str, amount: int) -> None: ...


@dataclass(frozen=True)
class Limits:
    """`life` is how the assistant treats it.

    "asked": when a decision reads it and it may have changed. "kept": never, since the assistant tracks it.
    "fresh": for each step anew, from its default. "reply": likewise, but beside the instruction.
    """

    default: Value
    low: int = 0
    high: int = 0
    options: tuple[str, ...] = ()
    is_money: bool = False
    life: str = "asked"
    axes: tuple[tuple[str, ...], ...] = ()

    def read(self, value: object) -> Value:
        if self.options:
            return (
                value
                if isinstance(value, str) and value in self.options
                else typed.one_of(value, self.options)
            )
        if isinstance(self.default, bool):
            return value if isinstance(value, bool) else typed.flag(value)
        return typed.whole_number(value, self.low, self.high)

    def keys(self, name: str) -> list[str]:
        return [".".join((name, *place)) for place in product(*self.axes)]


class Fact(Generic[T]):
    def __init__(self, limits: Limits) -> None:
        self.limits = limits

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, store: Store, owner: type) -> T:
        return cast(T, store[self.name])

    def __set__(self, store: Store, value: T) -> None:
        store[self.name] = value

    def per(self, *axes: tuple[str, ...]) -> Grid[T]:
        return Grid(replace(self.limits, axes=axes))


class Grid(Generic[T]):
    def __init__(self, limits: Limits) -> None:
        self.limits = limits

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, store: Store, owner: type) -> Cells[T]:
        return Cells(store, self.name)


class Cells(Generic[T]):
    """Such as `facts.ships["bombay"]` and `facts.writers["crown", "madras"]`."""

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._name = store, name

    def _key(self, place: Place) -> str:
        return f"{self._name}.{place if isinstance(place, str) else '.'.join(place)}"

    def __getitem__(self, place: Place) -> T:
        return cast(T, self._store[self._key(place)])

    def __setitem__(self, place: Place, value: T) -> None:
        self._store[self._key(place)] = value

    def add(self, place: Place, amount: int) -> None:
        self._store.add(self._key(place), amount)


def number(high: int, default: int = 0, low: int = 0, life: str = "asked") -> Fact[int]:
    return Fact(Limits(default, low, high, life=life))


def money(default: int = 0, low: int = 0, high: int = 999, life: str = "asked") -> Fact[int]:
    return Fact(Limits(default, low, high, is_money=True, life=life))


def flag(default: bool = False, life: str = "asked") -> Fact[bool]:
    return Fact(Limits(default, life=life))


def choice(*options: str, default: str = "", life: str = "asked") -> Fact[str]:
    return Fact(Limits(default or options[0], options=options, life=life))


def spread(key: str, axes: Sequence[tuple[str, ...]], value: Any) -> Iterator[tuple[str, object]]:
    """The keys and values in a mapping by place, a sequence in the places' order, or one value for all."""
    if not axes:
        yield key, value
        return
    if isinstance(value, Mapping):
        by_place = typed.table({str(place): each for place, each in value.items()}, axes[0])
    elif isinstance(value, list | tuple):
        if len(value) > len(axes[0]):
            raise Error(say("error.too-many", value=quoted(value), places=axes[0]))
        by_place = dict(zip(axes[0], value, strict=False))
    else:
        by_place = dict.fromkeys(axes[0], value)
    for place, each in by_place.items():
        yield from spread(f"{key}.{place}", axes[1:], each)
