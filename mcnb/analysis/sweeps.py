"""The sets of house rules that a simulation plays, and the columns that tell them apart."""

from collections.abc import Iterable, Mapping
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from mcnb.analysis import say
from mcnb.analysis.starts import Start
from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.house_rules import all_rules, file_rules, spelt_key
from mcnb.core.own_rules.asking import spelt_out
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.own_rules.reading import is_rule
from mcnb.core.own_rules.rule import parameters

Sweep = Mapping[str, Iterable[object]]

_COLUMNS = (
    *("game", "seed", "seats", "seat", "player", "bot", "win", "rank", "points", "round", "event"),
    *("phase", "rule", "text", "account", "amount", "source", "counterparty"),
)


class Variant(NamedTuple):
    rules: Any
    columns: dict[str, object]  # its value of each rule that is swept


def variants(start: Start, rules: object, sweep: object) -> list[Variant]:
    """One for each combination of the swept values. Raises `Error` for a mistake in what a user typed."""
    fixed = start.changed(rules, Path())
    with at("sweep"):
        swept = _read(start, fixed, rules, typed.mapping({} if sweep is None else sweep))
    found: dict[Any, Variant] = {}
    for values in product(*swept.values()):
        changes = dict(zip(swept, values, strict=True))
        wanted = {key: each for key, each in changes.items() if each is not None or key in own_of(fixed)}
        changed = start.changed(wanted, Path(), base=fixed)
        found.setdefault(changed, Variant(changed, {key: _value(changed, key, swept[key]) for key in swept}))
    labels = [repr(each.columns) for each in found.values()]
    if twice := [label for label in labels if labels.count(label) > 1]:
        raise Error(say("simulation.same-label", label=twice[0]))
    return list(found.values())


def _read(start: Start, fixed: Any, rules: Any, sweep: Sweep) -> dict[str, list[Any]]:
    swept: dict[str, list[Any]] = {}
    for typed_key, given in sweep.items():
        values = list(given) if isinstance(given, Iterable) and not isinstance(given, str | Mapping) else []
        name, dot, parameter = str(typed_key).partition(".")
        example = next((each for each in values if is_rule(each) or isinstance(each, Mapping)), None)
        key = spelt_key(start.engine, name, example, [*own_of(fixed), *swept]) + dot + parameter
        if key in swept or typed.fold(key) in map(typed.fold, map(str, rules or ())):
            raise Error(say("simulation.fixed", key=quoted(key)))
        if key in file_rules(fixed) or (key not in all_rules(fixed) and key in _columns(start)):
            raise Error(say("simulation.not-swept", key=quoted(key)))
        if not values or (key in all_rules(fixed) and None in values):
            raise Error(say("simulation.no-values", key=quoted(key)))
        swept[key] = values
    return swept


def _columns(start: Start) -> list[str]:
    engine = start.engine
    table = start.deal(start.rules, 0).state
    return [*_COLUMNS, *engine.market(table), *engine.asset_keys, *engine.scores(table)[0].parts]


def _value(rules: Any, key: str, values: list[Any]) -> object:
    """An own rule is told by the parameter that is swept, or else by its text."""
    if key in all_rules(rules):
        return getattr(rules, key)
    name, _, parameter = key.partition(".")
    if (rule := own_of(rules).get(name)) is None:
        return "none"
    known = list(parameters(type(rule)))
    if parameter:
        return getattr(rule, typed.one_of(parameter, known))
    are_numbers = all(str(each).lstrip("+-").replace(".", "").isdigit() for each in values)
    return getattr(rule, known[0]) if are_numbers else spelt_out(rule)
