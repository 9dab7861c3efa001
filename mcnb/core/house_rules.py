"""House rules: one frozen dataclass a game, whose defaults are the printed game.

Most are typed into a field. One that is a whole file, such as a set of components, is a `RuleFile`.
"""

import dataclasses
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol, TypeVar

from mcnb.core import files, toml, typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.text import say

R = TypeVar("R")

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


def read_rules(printed: R, changes: object, folder: Path | None = None) -> R:
    """The `printed` rules with the `changes` that a user typed. For `folder`, see `read_rule`."""
    rules: Any = printed
    values = {}
    with at("rules"):
        for key, value in typed.table(changes, [field.name for field in dataclasses.fields(rules)]).items():
            with at(key):
                values[key] = read_rule(rules, key, value, folder)
    changed: R = dataclasses.replace(rules, **values)
    return changed


def read_rule(rules: Any, key: str, value: object, folder: Path | None = None) -> object:
    """A typed value for one house rule. Raises `Error` if it is of the wrong kind or beyond its limits.

    A file is given as its bytes or its tables. Its path will do only with a `folder` to look in, so
    leave that out for whatever came from a save or over the network.
    """
    field = next(each for each in dataclasses.fields(rules) if each.name == key)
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
    values = {field.name: getattr(rules, field.name) for field in dataclasses.fields(rules)}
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
    return changed_rules(rules) | {key: file.data for key, file in changed_files(rules).items()}


def saved_rules(rules: Any) -> dict[str, Any]:
    """The same for every house rule, so that a save doesn't depend on a later release's defaults."""
    return all_rules(rules) | {key: file.data for key, file in file_rules(rules).items()}
