"""House rules: one frozen dataclass a game, whose defaults are the printed game.

Most are typed into a field. One that is a whole file, such as a set of components, is a `RuleFile`.
The field `own`, if there is one, holds the game's own rules.
"""

import dataclasses
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol, TypeVar

from mcnb.core import files, toml, typed
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at, quoted
from mcnb.core.own_rules import reading
from mcnb.core.own_rules import say as own_say
from mcnb.core.own_rules.in_play import OwnRules, own_of
from mcnb.core.own_rules.reading import Classes
from mcnb.core.own_rules.rule import Rule
from mcnb.core.text import say

R = TypeVar("R")

Rules = Mapping[str, object]  # as a user types them

MAX_LIST = 30
MAX_FILE_BYTES = files.MEGABYTE


class RuleFile(Protocol):
    """The checked content of a TOML file. Equal contents are equal and hash alike."""

    @property
    def title(self) -> str:
        """What the file calls itself."""

    @property
    def data(self) -> dict[str, Any]:
        """Its tables, from which it can be read again."""


def limited(default: R, low: int, high: int) -> R:
    """A field for a number, or a list of numbers, that must lie from `low` to `high`."""
    return dataclasses.field(default=default, metadata={"limits": (low, high)})


def from_file(default: R, read: Callable[[Mapping[str, Any]], R]) -> R:
    """A field for a `RuleFile`, which `read` makes from a file's tables."""
    return dataclasses.field(default=default, metadata={"read": read})


def read_rules(
    engine: Engine[Any, Any],
    changes: object,
    folder: Path | None = None,
    *,
    base: Any = None,
    classes: Classes | None = None,
) -> Any:
    """The printed rules, or the `base`, with the `changes` that a user typed. For `folder`, see `read_rule`.

    Only a file may name an own rule that isn't at hand. For one, give the `classes` that are, by folded key.
    """
    rules = engine.printed_rules if base is None else base
    values, own = {}, dict(own_of(rules))
    with at("rules"):
        for key, value in spelt(engine, changes, own).items():
            with at(key):
                if key in _fields(rules):
                    values[key] = read_rule(rules, key, value, folder)
                elif rule := reading.read_rule(engine, key, value, own.get(key), classes or {}):
                    own[key] = rule
                else:
                    own.pop(key, None)
        if len(own) > reading.MAX_RULES:
            raise Error(own_say("too-many", limit=reading.MAX_RULES))
        if own != own_of(rules):
            values["own"] = in_play = OwnRules(own, engine)
            if classes is None and in_play.missing:
                raise in_play.lack
    return dataclasses.replace(rules, **values)


def read_stored(
    engine: Engine[Any, Any], stored: object, given: object, folder: Path | None = None
) -> tuple[Any, Any]:
    """A file's house rules, and the same with those that were `given` to open it.

    Their own rules may be missing.
    """
    given = {} if given is None else given
    kinds = given.items() if isinstance(given, Mapping) else ()
    classes = {
        typed.fold(str(key)): kind for key, kind in kinds if isinstance(kind, type) and issubclass(kind, Rule)
    }
    rules = read_rules(engine, stored, folder, classes=classes)
    return rules, read_rules(engine, given, Path(), base=rules, classes={})


def spelt_key(engine: Engine[Any, Any], key: object, value: object, in_play: Iterable[str] = ()) -> str:
    """A house rule's key as the game spells it. Any other must name an own rule that `value` brings along."""
    known = [*_fields(engine.printed_rules), *reading.offered_names(engine), *in_play]
    is_new = reading.is_rule(value) or (isinstance(value, Mapping) and "rule" in value)
    if is_new and typed.fold(str(key)) not in map(typed.fold, known):
        return reading.check_key(engine, key)
    return typed.one_of(key, known)


def spelt(engine: Engine[Any, Any], changes: object, in_play: Iterable[str] = ()) -> dict[str, Any]:
    """Typed house rules with each key once. "levy.percent" becomes a table of parameters under "levy"."""
    whole: dict[str, Any] = {}
    parts: dict[str, dict[str, Any]] = {}
    for typed_key, value in sorted(typed.mapping(changes).items(), key=lambda change: "." in str(change[0])):
        name, dot, parameter = typed_key.partition(".") if isinstance(typed_key, str) else (typed_key, "", "")
        key = spelt_key(engine, name, None if dot else value, [*in_play, *whole])
        if dot:
            parts.setdefault(key, {})[parameter] = value
        elif key in whole:
            raise Error(say("typed.twice", key=quoted(key)))
        else:
            whole[key] = value
    return whole | {key: reading.Changed(whole.get(key, True), each) for key, each in parts.items()}


def _fields(rules: Any) -> dict[str, dataclasses.Field[Any]]:
    return {each.name: each for each in dataclasses.fields(rules) if each.name != "own"}


def read_rule(rules: Any, key: str, value: object, folder: Path | None = None) -> object:
    """A typed value for one house rule. Raises `Error` if it is of the wrong kind or beyond its limits.

    A file is given as its bytes or its tables. Its path will do only with a `folder` to look in, so
    leave that out for whatever came from a save or over the network.
    """
    field = _fields(rules)[key]
    if "read" in field.metadata:
        is_read = isinstance(value, type(field.default))
        return value if is_read else _read_file(field.metadata["read"], value, folder)
    if isinstance(field.default, bool):
        return typed.flag(value)
    if isinstance(field.default, int):
        return typed.whole_number(value, *field.metadata["limits"])
    entries = typed.listing(value)
    if not 1 <= len(entries) <= MAX_LIST:
        raise Error(say("typed.length", length=len(entries), limit=MAX_LIST))
    return tuple(typed.whole_number(entry, *field.metadata["limits"]) for entry in entries)


def _read_file(read: Callable[[Mapping[str, Any]], R], value: object, folder: Path | None) -> R:
    if isinstance(value, Mapping):
        return read(value)
    if isinstance(value, bytes):
        files.check_size(len(value), MAX_FILE_BYTES)
        if not (text := files.decode(value, "file.not-text")).strip():
            raise Error(say("file.empty"))
        return read(toml.parse(text))
    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise Error(say("rule-file.kind", value=quoted(value)))
    if folder is None:
        raise Error(say("rule-file.no-path", value=quoted(value)))
    with at(quoted(value)):
        return _read_file(read, files.read(folder / value, MAX_FILE_BYTES), None)


def all_rules(rules: Any) -> dict[str, Any]:
    """Every house rule that is typed into a field, as plain data."""
    values = {key: getattr(rules, key) for key in _fields(rules)}
    for key in file_rules(rules):
        del values[key]
    return {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}


def changed_rules(rules: Any) -> dict[str, Any]:
    """Those of `all_rules` that differ from the printed game."""
    printed = all_rules(type(rules)())
    return {key: value for key, value in all_rules(rules).items() if value != printed[key]}


def file_rules(rules: Any) -> dict[str, RuleFile]:
    """Every house rule that is a file."""
    return {
        each.name: getattr(rules, each.name) for each in dataclasses.fields(rules) if "read" in each.metadata
    }


def changed_files(rules: Any) -> dict[str, RuleFile]:
    """Those of `file_rules` that are not the kit's own."""
    printed = file_rules(type(rules)())
    return {key: file for key, file in file_rules(rules).items() if file != printed[key]}


def written_rules(rules: Any) -> dict[str, Any]:
    """All that differs from the printed game, files included, as plain data for `read_rules`."""
    data = {key: file.data for key, file in changed_files(rules).items()}
    return changed_rules(rules) | data | reading.written(own_of(rules))


def saved_rules(rules: Any) -> dict[str, Any]:
    """The same for every house rule, so that a save doesn't depend on a later release's defaults."""
    data = {key: file.data for key, file in file_rules(rules).items()}
    return all_rules(rules) | data | reading.written(own_of(rules))


def differences(first: Any, second: Any) -> dict[str, tuple[Any, Any]]:
    """Each house rule that differs, with its two values. An own rule's is the rule, or None."""
    values = [all_rules(each) | own_of(each) for each in (first, second)]
    pairs = {key: (values[0].get(key), values[1].get(key)) for key in values[0] | values[1]}
    return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}
