"""A table to derive a game's own from. It can copy itself, be stored, and report what happens."""

import copy
import dataclasses
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, Self, Union, get_args, get_origin, get_type_hints

from mcnb.core.chance import Chance
from mcnb.core.errors import Error, at
from mcnb.core.events import HIDDEN, Story
from mcnb.core.frozen import FrozenDict
from mcnb.core.state import Log
from mcnb.core.text import Text, filled, say

_ATOMS = (int, str, bool, float, NoneType)
_NOT_STORED = ("rules", "chance", "lot", "log")


class Step(NamedTuple):
    """Something still to be done. `seat` decides it, unless its `kind` is automatic."""

    kind: str
    seat: int = -1
    value: int | str | None = None  # whatever else the rules need to know about it


class Report(NamedTuple):
    """The fact of an event that brings its own wording."""

    headline: Text | str
    detail: Text | str
    values: Mapping[str, object]

    def story(self, player: Text | str) -> Story:
        values = {"player": player, **self.values}
        return Story(filled(self.headline, values), filled(self.detail, values) if self.detail else None)

    def masked(self) -> "Report":
        return self._replace(values=FrozenDict(dict.fromkeys(self.values, HIDDEN)))

    def __repr__(self) -> str:
        return f"Report({getattr(self.headline, 'templates', self.headline)!r}, {dict(self.values)})"


class RoundBegan(NamedTuple):
    number: int

    def story(self, player: Text | str) -> Story:
        return Story(say("round-began", number=self.number))


@dataclass(frozen=True)
class NoRules:
    """The house rules of a game that has none."""


@dataclass
class BaseState:
    """Derive a dataclass from it. Its fields hold numbers, texts, and lists, tuples, sets, dicts or
    dataclasses of these. Their annotations say how a save is read.
    """

    players: int
    rules: Any
    chance: Chance = field(compare=False, repr=False)
    _: KW_ONLY
    round: int = 0
    phase: str = "play"
    agenda: list[Step] = field(default_factory=list)
    round_of_last_move: int = 0
    lot: tuple[int, ...] = field(default=(), compare=False, repr=False)  # see `RuleTable.random`
    log: Log | None = field(default=None, compare=False, repr=False)

    def schedule(self, *steps: Step) -> None:
        """These come next, in this order."""
        self.agenda.extend(reversed(steps))

    def begin_round(self, rule: str) -> None:
        """Own rules then get their `round_start`."""
        self.round += 1
        if self.log:
            self.log.add(rule, None, RoundBegan(self.round))
        if own := getattr(self.rules, "own", None):
            own.round_start(self)

    def report(
        self,
        rule: str,
        headline: Text | str,
        detail: Text | str = "",
        /,
        *,
        seat: int | None = None,
        secret: bool = False,
        **values: object,
    ) -> None:
        """Add an event, once the table shows its result.

        The two texts are templates for the `values`, and for `{player}`, the name of `seat`.
        If it is `secret`, the other seats read "?" for each value.
        """
        if self.log:
            kept = {key: tuple(each) if isinstance(each, list) else each for key, each in values.items()}
            audience = (() if seat is None else (seat,)) if secret else None
            self.log.add(rule, seat, Report(headline, detail, FrozenDict(kept)), audience)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update({key: _copied(each) for key, each in vars(self).items() if key not in _NOT_STORED})
        twin.rules, twin.chance, twin.lot, twin.log = self.rules, self.chance, self.lot, None
        return twin

    @property
    def _fields(self) -> dict[str, Any]:
        kind: Any = type(self)
        return {name: its for name, its in _fields_of(kind).items() if name not in _NOT_STORED}

    def dump(self) -> dict[str, Any]:
        """As JSON data, without its rules and chance."""
        return {key: _plain(getattr(self, key)) for key in self._fields}

    def restore(self, data: Any) -> None:
        """Take on what `dump` gave. Raises `Error` for a value that its field's annotation doesn't allow."""
        for key, kind in self._fields.items():
            with at(key):
                setattr(self, key, _typed(data[key], kind))


def _copied(value: Any) -> Any:
    kind = type(value)
    if kind in _ATOMS or kind is Step:
        return value
    return [_copied(each) for each in value] if kind is list else copy.deepcopy(value)


@cache
def _fields_of(kind: Any) -> dict[str, Any]:
    """The type of each field of a dataclass or a named tuple."""
    hints = get_type_hints(kind)
    names = kind._fields if issubclass(kind, tuple) else [each.name for each in dataclasses.fields(kind)]
    return {name: hints[name] for name in names}


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return [_plain(getattr(value, each.name)) for each in dataclasses.fields(value)]
    if isinstance(value, dict):
        return [_plain(pair) for pair in value.items()]
    if isinstance(value, set | frozenset):
        return sorted(map(_plain, value), key=repr)
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value


def _typed(data: Any, kind: Any) -> Any:
    """The reverse of `_plain`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        simple = type(data) in parts
        return data if simple else _typed(data, next((p for p in parts if p not in _ATOMS), parts[0]))
    if kind in _ATOMS and (type(data) is kind or (kind is float and type(data) is int)):
        return data
    if isinstance(data, list) and kind not in _ATOMS:
        if origin is dict:
            return dict(_typed(pair, tuple[parts]) for pair in data)  # type: ignore[valid-type]
        if origin is tuple and parts[-1] is not ...:
            return tuple(_typed(*pair) for pair in zip(data, parts, strict=True))
        if origin in (list, tuple, set, frozenset):
            return origin(_typed(each, parts[0]) for each in data)
        if dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"):
            fields = zip(_fields_of(kind).items(), data, strict=True)
            return kind(**{name: _typed(each, its) for (name, its), each in fields})
    raise Error(say("save.kind", value=repr(data)[:40], kind=getattr(kind, "__name__", kind)))
