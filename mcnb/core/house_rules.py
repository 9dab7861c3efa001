"""House rules: one frozen dataclass a game, whose defaults are the printed game."""

import dataclasses
from typing import Any, TypeVar

from mcnb.core import typed
from mcnb.core.errors import Error, at
from mcnb.core.text import say

R = TypeVar("R")

MAX_LIST = 30


def limited(default: R, low: int, high: int) -> R:
    """A field for a number, or a list of numbers, that must lie from `low` to `high`."""
    return dataclasses.field(default=default, metadata={"limits": (low, high)})


def read_rules(printed: R, changes: object) -> R:
    """The `printed` rules with the `changes` that a user typed."""
    rules: Any = printed
    values = {}
    with at("rules"):
        for key, value in typed.table(changes, all_rules(rules)).items():
            with at(key):
                values[key] = read_rule(rules, key, value)
    changed: R = dataclasses.replace(rules, **values)
    return changed


def read_rule(rules: Any, key: str, value: object) -> object:
    """A typed value for one house rule. Raises `Error` if it is of the wrong kind or beyond its limits."""
    field = next(each for each in dataclasses.fields(rules) if each.name == key)
    if isinstance(field.default, bool):
        return typed.flag(value)
    if isinstance(field.default, int):
        return typed.whole_number(value, *field.metadata["limits"])
    entries = typed.listing(value)
    if not 1 <= len(entries) <= MAX_LIST:
        raise Error(say("typed.length", length=len(entries), limit=MAX_LIST))
    return tuple(typed.whole_number(entry, *field.metadata["limits"]) for entry in entries)


def all_rules(rules: Any) -> dict[str, Any]:
    """Every house rule as plain data."""
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in dataclasses.asdict(rules).items()
    }


def changed_rules(rules: Any) -> dict[str, Any]:
    """The house rules that differ from the printed game, as plain data."""
    printed = all_rules(type(rules)())
    return {key: value for key, value in all_rules(rules).items() if value != printed[key]}
