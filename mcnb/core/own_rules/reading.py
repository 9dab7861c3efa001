"""Own rules from what users type, and as the plain data of a file. That is never code."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.own_rules import say
from mcnb.core.own_rules.asking import MissingRule
from mcnb.core.own_rules.hooks import HOOKS, MAX_LIST, MAX_TEXT
from mcnb.core.own_rules.in_play import OwnRules
from mcnb.core.own_rules.rule import (
    Rule,
    about_kind,
    hooks_of,
    label,
    made,
    name_of,
    parameters,
    title,
    values_of,
)
from mcnb.core.payments import RESTORED, START
from mcnb.core.text import LANGUAGES, joined

if TYPE_CHECKING:
    from mcnb.core.engine import Engine

MAX_RULES = 20

Classes = Mapping[str, type[Rule]]

REGISTERED: dict[str, type[Rule]] = {}  # by the name that each is offered as

_KEY = re.compile(r"[^\W\d_][\w -]{0,39}")
_OFF = ("false", "no", "off", "none", "falsch", "nein", "aus")
_ON = ("true", "yes", "on", "wahr", "ja", "an")


class Changed(NamedTuple):
    """A value for a rule, and some of its parameters that were given beside it."""

    value: object
    parameters: Mapping[str, Any]


def is_rule(value: object) -> bool:
    """A rule, or its class."""
    return isinstance(value, Rule) or (isinstance(value, type) and issubclass(value, Rule))


def shipped(engine: Engine[Any, Any]) -> dict[str, type[Rule]]:
    return {name: engine.spec.subclass(kind, Rule) for name, kind in engine.spec.policies.items()}


def offered(engine: Engine[Any, Any]) -> dict[str, type[Rule]]:
    """The rules that can be chosen by name: the game's policies, and the registered ones that suit it."""
    return shipped(engine) | {name: kind for name, kind in REGISTERED.items() if not _misfit(engine, kind)}


def offered_names(engine: Engine[Any, Any]) -> list[str]:
    """Of `offered`, without importing any."""
    return [*engine.spec.policies, *(name for name, kind in REGISTERED.items() if not _misfit(engine, kind))]


def check_class(kind: type[Rule]) -> None:
    """Raises `Error` for one that no game can use."""
    parameters(kind)
    unknown = [name for name in vars(kind) if name not in HOOKS and callable(getattr(kind, name))]
    for name in unknown:  # a misspelt hook would never be called
        if (
            (meant := typed.nearest(name, HOOKS, cutoff=0.8))
            and meant not in hooks_of(kind)
            and name[0] != "_"
        ):
            raise Error(say("misspelt-hook", rule=kind.__name__, name=name, hook=meant))
    if not hooks_of(kind):
        raise Error(say("no-hook", rule=kind.__name__, hooks=HOOKS))
    _check_wording(kind)


def _check_wording(kind: type[Rule]) -> None:
    """Forms show it before any game has begun."""
    known = parameters(kind)
    labels = [label(kind, word) for name, each in known.items() for word in (name, *each.choices)]
    try:
        texts = joined("", title(kind), about_kind(kind, dict.fromkeys(known, "")), *labels)
        for lang in LANGUAGES:
            texts.text(lang)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Error(say("wording", rule=kind.__name__, cause=f"{type(error).__name__}: {error}")) from error


def _misfit(engine: Engine[Any, Any], kind: type[Rule]) -> Error | None:
    if not engine.hooks:
        return Error(say("no-own-rules", game=engine.title))
    if kind.games and engine.name not in kind.games:
        return Error(say("other-game", rule=kind.__name__, games=kind.games))
    if lacking := [hook for hook in hooks_of(kind) if hook not in engine.hooks]:
        return Error(say("other-hook", rule=kind.__name__, hook=lacking[0], game=engine.title))
    return None


def check_key(engine: Engine[Any, Any], key: object) -> str:
    """A key stands in the log, the ledger and the columns of tables."""
    if not isinstance(key, str) or not _KEY.fullmatch(key):
        raise Error(say("key.form", key=quoted(key)))
    if typed.fold(key) in map(typed.fold, (START, RESTORED, "own", *engine.source_names)):
        raise Error(say("key.taken", key=quoted(key)))
    return key


def read_rule(
    engine: Engine[Any, Any], key: str, value: object, before: Rule | None, classes: Classes
) -> Rule | None:
    """What `value` makes of the rule `key`, which was `before`. None is no rule.

    A value is a rule, its class, a table of its parameters, its first parameter alone, true or false.
    """
    if isinstance(value, Changed):
        rule = read_rule(engine, key, value.value, before, classes)
        return rule and read_rule(engine, key, value.parameters, rule, {})
    word = typed.fold(str(value)) if value is None or isinstance(value, bool | str) else ""
    if word in _OFF:
        return None
    if isinstance(value, MissingRule):
        return value
    if isinstance(value, Rule):
        return _made(engine, type(value), values_of(value))
    values = dict(value) if isinstance(value, Mapping) else {}
    name = values.pop("rule", None)
    kind = (
        value
        if isinstance(value, type)
        else classes.get(typed.fold(key)) or _class_of(engine, key, name, before)
    )
    if kind is None:
        return _missing(name, values) if name else _changed(before, value)
    if not (isinstance(value, Mapping | type) or word in _ON):
        values = {next(iter(parameters(kind)), ""): value}
    is_kept = before is not None and (type(before) is kind or isinstance(before, MissingRule))
    return _made(engine, kind, _updated(_values(before), values) if before and is_kept else values)


def _class_of(engine: Engine[Any, Any], key: str, name: object, before: Rule | None) -> type[Rule] | None:
    if name is None:
        return offered(engine).get(key) if before is None else None if _is_missing(before) else type(before)
    if before is not None and type(before).__name__ == name and not _is_missing(before):
        return type(before)
    by_class_name = {kind.__name__: kind for kind in REGISTERED.values()}
    return (by_class_name | offered(engine)).get(str(name))


def _is_missing(rule: Rule) -> bool:
    return isinstance(rule, MissingRule)


def _changed(before: Rule | None, value: object) -> Rule:
    if before is None:
        raise Error(say("not-a-rule", value=quoted(value)))
    raise Error(say("missing.change", rule=repr(before)))


def _updated(values: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    changed = {typed.fold(str(name)) for name in changes}
    return {name: each for name, each in values.items() if typed.fold(name) not in changed} | dict(changes)


def _made(engine: Engine[Any, Any], kind: type[Rule], values: Mapping[str, Any]) -> Rule:
    check_class(kind)
    if misfit := _misfit(engine, kind):
        raise misfit
    return made(kind, values)


def _missing(name: object, values: Mapping[str, Any]) -> MissingRule:
    with at("rule"):
        if not isinstance(name, str) or not name.isidentifier() or len(name) > MAX_TEXT:
            raise Error(say("not-a-class", value=quoted(name)))
    if len(values) > MAX_LIST:
        raise Error(say("parameter.long", limit=MAX_LIST))
    return MissingRule(name, tuple((_plain(key), _plain(each)) for key, each in values.items()))


def _plain(value: Any) -> Any:
    entries = value if isinstance(value, list) and len(value) <= MAX_LIST else [value]
    if not all(isinstance(each, int | float | str) and len(str(each)) <= MAX_TEXT for each in entries):
        raise Error(say("parameter.text", value=quoted(value), limit=MAX_TEXT))
    return tuple(value) if isinstance(value, list) else value


def _values(rule: Rule) -> dict[str, Any]:
    if isinstance(rule, MissingRule):
        return {key: list(each) if isinstance(each, tuple) else each for key, each in rule.values}
    return values_of(rule)


def written_changes(before: OwnRules, after: OwnRules) -> dict[str, Any]:
    """As plain data for `read_rule`: what makes the one of the other."""
    changed = {key: data for key, data in written(after).items() if after[key] != before.get(key)}
    return changed | {key: False for key in before if key not in after}


def written(own: OwnRules) -> dict[str, Any]:
    """As plain data for `read_rule`. A policy is known by its name, and a user's rule by its class's."""
    policies = {kind: name for name, kind in shipped(own.engine).items()} if own else {}
    data = {}
    for key, rule in own.items():
        name = rule.name if isinstance(rule, MissingRule) else policies.get(type(rule), type(rule).__name__)
        data[key] = ({} if type(rule) in policies and name == key else {"rule": name}) | _values(rule)
    return data


def offer(kind: type[Rule], taken: Mapping[str, str]) -> None:
    """`taken` has the game by each name that one uses already."""
    check_class(kind)
    if (name := name_of(kind)) in taken:
        raise Error(say("name-taken", rule=kind.__name__, name=name, game=taken[name]))
    REGISTERED[name] = kind
