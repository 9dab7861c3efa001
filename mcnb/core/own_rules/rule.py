"""The class that an own rule derives from, and its parameters."""

from __future__ import annotations

import dataclasses
import inspect
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, get_args, get_origin, get_type_hints
from weakref import WeakKeyDictionary

from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.own_rules import say
from mcnb.core.own_rules.hooks import HOOKS, MAX_LIST, MAX_NUMBER, MAX_TEXT
from mcnb.core.text import Catalog, Text, as_text

if TYPE_CHECKING:
    from mcnb.core.own_rules.table import RuleTable

_KINDS = (bool, int, float, str)


@dataclass(frozen=True)
class Rule:
    """Derive a frozen dataclass from it, and write the hooks that you need. Its fields are its parameters.

    A rule keeps no state of its own: bots try moves out, so a hook is also called for tables that never come.
    """

    games: ClassVar[tuple[str, ...]] = ()  # those it is written for; by default all that have its hooks
    # Its "title", its "about", a label for each parameter, and whatever it wants to `say`.
    wording: ClassVar[Mapping[str, Any]] = {}

    def round_start(self, table: RuleTable) -> None:
        """Before a round's first move. It may pay."""

    def round_end(self, table: RuleTable) -> None:
        """After a round's last move. It may pay."""

    def allows(self, table: RuleTable, player: str, move: str) -> bool:
        """False takes `move`, given in notation, from the options. The last one that is left stays."""
        return True

    def after_payout(self, table: RuleTable, player: str, amount: int) -> None:
        """`player` has just received `amount`, or lost it if that is negative. It may pay."""

    def price(self, table: RuleTable, sector: str, value: int) -> int:
        """The share price that counts, where it would be `value` without this rule."""
        return value

    def say(self, key: str, /, **values: object) -> Text:
        """An entry of its `wording`, filled with its parameters and the `values`."""
        return Text(_catalog(type(self)).templates[key], vars(self) | values)


class Parameter(NamedTuple):
    """A field of a rule. `default` is None if it has none."""

    name: str
    kind: type  # of its value, or if it `is_list` of each entry
    is_list: bool
    choices: tuple[str, ...]
    limits: tuple[int, int]
    default: object

    def read(self, value: object) -> object:
        """A typed value. Raises `Error` if it is of the wrong kind or beyond its limits."""
        if not self.is_list:
            return self._read_one(value)
        if len(entries := typed.listing(value)) > MAX_LIST:
            raise Error(say("parameter.long", limit=MAX_LIST))
        return tuple(map(self._read_one, entries))

    def _read_one(self, value: object) -> object:
        if self.choices:
            return typed.one_of(value, self.choices)
        if self.kind is bool:
            return typed.flag(value)
        if self.kind is int:
            return typed.whole_number(value, *self.limits)
        if self.kind is float:
            return typed.number(value, *self.limits)
        if not isinstance(value, str) or len(value) > MAX_TEXT:
            raise Error(say("parameter.text", value=quoted(value), limit=MAX_TEXT))
        return value.strip()


# Each page's address asks for those of all rules that are offered.
_PARAMETERS: WeakKeyDictionary[type[Rule], Mapping[str, Parameter]] = WeakKeyDictionary()


def parameters(kind: type[Rule]) -> Mapping[str, Parameter]:
    """Raises `Error` for a class whose parameters can't be kept in a file."""
    if kind not in _PARAMETERS:
        _PARAMETERS[kind] = _parameters(kind)
    return _PARAMETERS[kind]


def _parameters(kind: type[Rule]) -> dict[str, Parameter]:
    fields = dataclasses.fields(kind)
    hints = {name: hint for name, hint in _hints(kind).items() if get_origin(hint) is not ClassVar}
    if hints.keys() - {each.name for each in fields}:
        raise Error(say("needs-dataclass", rule=kind.__name__))
    return {each.name: _parameter(kind, each, hints[each.name]) for each in fields}


def _hints(kind: type[Rule]) -> dict[str, Any]:
    try:
        return get_type_hints(kind, localns={"Literal": Literal, "ClassVar": ClassVar})
    except NameError as error:
        raise Error(say("parameter.kind", rule=kind.__name__, name=error.name)) from error


def _parameter(rule: type[Rule], field: dataclasses.Field[Any], hint: Any) -> Parameter:
    is_list = get_origin(hint) is tuple
    hint = get_args(hint)[0] if is_list else hint
    choices = get_args(hint) if get_origin(hint) is Literal else ()
    if hint not in _KINDS and {type(each) for each in choices} != {str}:
        raise Error(say("parameter.kind", rule=rule.__name__, name=field.name))
    if field.name == "rule" or hasattr(Rule, field.name):
        raise Error(say("parameter.taken", rule=rule.__name__, name=field.name))
    default = None if field.default is dataclasses.MISSING else field.default
    limits = field.metadata.get("limits", (-MAX_NUMBER, MAX_NUMBER))
    return Parameter(field.name, str if choices else hint, is_list, choices, limits, default)


def made(kind: type[Rule], values: Mapping[str, Any]) -> Rule:
    """A rule with typed `values` for its parameters. Raises `Error` if one is wrong or missing."""
    known = parameters(kind)
    if values and not known:
        raise Error(say("parameter.none", rule=kind.__name__))
    read = {}
    required = [name for name, each in known.items() if each.default is None]
    given = typed.table(values, known, required)
    for name, parameter in known.items():
        with at(name):
            read[name] = parameter.read(given.get(name, parameter.default))
    try:
        return kind(**read)
    except (TypeError, ValueError) as error:  # from its own `__init__` or `__post_init__`
        raise Error(say("refuses", rule=kind.__name__, cause=str(error))) from error


def values_of(rule: Rule) -> dict[str, Any]:
    """Its parameters as plain data."""
    if vars(rule).keys() - parameters(type(rule)).keys():
        raise Error(say("needs-dataclass", rule=type(rule).__name__))
    return {name: list(each) if isinstance(each, tuple) else each for name, each in vars(rule).items()}


def hooks_of(kind: type[Rule]) -> list[str]:
    return [hook for hook in HOOKS if getattr(kind, hook) is not getattr(Rule, hook)]


def name_of(kind: type[Rule]) -> str:
    """What it is offered as: `WealthTax` as "wealth_tax"."""
    return re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).strip("_").lower()


_CATALOGS: WeakKeyDictionary[type[Rule], Catalog] = WeakKeyDictionary()


def _catalog(kind: type[Rule]) -> Catalog:
    if kind not in _CATALOGS:
        _CATALOGS[kind] = Catalog(kind.wording)
    return _CATALOGS[kind]


def label(kind: type[Rule], key: str) -> Text:
    """For a parameter or one of its choices: its wording, or else the key itself."""
    catalog = _catalog(kind)
    return catalog(key) if key in catalog.templates else as_text(re.sub("[_-]", " ", key).capitalize())


def title(kind: type[Rule]) -> Text:
    return label(kind, "title" if "title" in _catalog(kind).templates else name_of(kind))


def about(rule: Rule) -> Text | None:
    """What it does: its wording "about", or else its docstring."""
    return about_kind(type(rule), vars(rule))


def about_kind(kind: type[Rule], values: Mapping[str, object]) -> Text | None:
    """The same for a rule that would have these parameters."""
    if "about" in _catalog(kind).templates:
        return Text(_catalog(kind).templates["about"], values)
    is_written = kind.__doc__ and not kind.__doc__.startswith(f"{kind.__name__}(")  # as a dataclass makes one
    return as_text(" ".join(inspect.cleandoc(kind.__doc__ or "").split())) if is_written else None
