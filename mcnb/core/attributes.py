"""What a view's attributes are made of. None of it can be changed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from mcnb.core import typed
from mcnb.core.errors import Error
from mcnb.core.frozen import FrozenDict

V = TypeVar("V")


class _ReadOnly(cached_property[V]):
    """A property that is worked out once. Unlike a `property`, IPython's Tab key looks into its value."""

    def __set__(self, instance: object, value: object) -> NoReturn:
        raise AttributeError(f"A view's {self.attrname} can't be changed.")


class _Once(cached_property[V]):
    """It does without the lock that Python 3.11 takes, which costs more than some of a view's attributes."""

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return self
        setattr(instance, self.attrname or "", value := self.func(instance))
        return value


if TYPE_CHECKING:
    read_only = property
    once = cached_property
else:
    read_only, once = _ReadOnly, _Once


class UnknownName(Error, KeyError):
    """A key that a `ByName` lacks."""


class ByName(FrozenDict[str, V]):
    """A key is looked up as people type it, and an unknown one raises `Error` with the nearest."""

    __slots__ = ()

    def __missing__(self, key: object) -> V:
        try:
            return self[typed.one_of(key, list(self))]
        except Error as error:
            raise UnknownName(error.cause) from None

    def __reduce__(self) -> tuple[Any, ...]:
        return ByName, (dict(self),)


@dataclass(frozen=True)
class Seat:
    """A player, as a view knows them. `index` is their place in the table's lists, from 0."""

    name: str
    index: int


@dataclass(frozen=True, repr=False)
class PlainSeat(Seat):
    """Each of its `figures`, which are the engine's `assets` and the score's parts, is an attribute too."""

    points: int
    figures: Mapping[str, int]

    def __getattr__(self, name: str) -> int:
        figures: Mapping[str, int] = vars(self).get("figures", {})  # there are none while it is unpickled
        if name not in figures:
            raise AttributeError(f"A seat has no attribute {name!r}", name=name, obj=self)
        return figures[name]

    def __dir__(self) -> Iterable[str]:
        return {*super().__dir__(), *filter(str.isidentifier, self.figures)}

    def __repr__(self) -> str:
        return _written("Seat", {**_values(self), **self.figures, "figures": None})


@dataclass(frozen=True, repr=False)
class Choice:
    """An option taken apart: `move` is its notation, and `kind` the first word of that.

    Each game adds fields, which are None where they don't apply.
    """

    move: str
    kind: str

    def __str__(self) -> str:
        return self.move

    def __repr__(self) -> str:
        return _written("Choice", _values(self))


@dataclass(frozen=True, repr=False)
class PlainChoice(Choice):
    value: Any  # the move as its engine has it


def _values(record: Any) -> dict[str, object]:
    return {each.name: getattr(record, each.name) for each in fields(record)}


def _written(title: str, values: Mapping[str, object]) -> str:
    return f"{title}({', '.join(f'{key}={each!r}' for key, each in values.items() if each is not None)})"
