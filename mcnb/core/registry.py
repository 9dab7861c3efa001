"""The games that the kit knows: those of the entry-point group "mcnb.games", and those registered by code."""

from __future__ import annotations

import copyreg
import secrets
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from mcnb.core.engine import Engine
from mcnb.core.errors import Error, quoted
from mcnb.core.own_rules.reading import offer
from mcnb.core.own_rules.rule import Rule
from mcnb.core.spec import GameSpec, blamed, broken
from mcnb.core.text import say

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "mcnb.games"

_TOKENS: dict[GameSpec, str] = {}  # of the games registered by code: what a worker knows each by


class Games(Mapping[str, GameSpec]):
    """By name. A broken one is left out of the list, and asking for it raises `Error` with the cause."""

    def __init__(self) -> None:
        self._found: dict[str, GameSpec | Error] = {}

    @cached_property
    def _entry_points(self) -> dict[str, EntryPoint]:
        from importlib.metadata import entry_points  # it would add a fifth to the time of `import mcnb`

        return {each.name: each for each in entry_points(group=GROUP)}

    def add(self, spec: GameSpec) -> None:
        self._found[spec.name] = spec

    def reset(self) -> None:
        """Forget the registered games, and look for installed ones again."""
        vars(self).clear()
        self._found = {}

    def is_shipped(self, name: str) -> bool:
        """Whether it comes with the kit. Such a game is tested with it, and imported only when needed."""
        entry = self._entry_points.get(name)
        return entry is not None and entry.module.startswith("mcnb.") and self[name] not in _TOKENS

    def _find(self, name: str) -> GameSpec | Error:
        if name not in self._found:
            entry = self._entry_points[name]
            try:
                spec = entry.load()
                if not (isinstance(spec, GameSpec) and spec.name == name):
                    raise TypeError(f"expected a GameSpec named {name!r}")
            except (Exception, SystemExit) as error:
                self._found[name] = broken(name, entry.value, error)
            else:
                self._found[name] = spec if entry.module.startswith("mcnb.") else _tried(spec)
        return self._found[name]

    def _all(self) -> list[GameSpec | Error]:
        return [self._find(name) for name in [*(self._entry_points | self._found)]]

    @property
    def problems(self) -> list[Error]:
        return [each for each in self._all() if isinstance(each, Error)]

    def __getitem__(self, name: str) -> GameSpec:
        found = self._find(name)
        if isinstance(found, Error):
            raise Error(found.cause)
        return found

    def __contains__(self, name: object) -> bool:
        return name in self._found or name in self._entry_points

    def __iter__(self) -> Iterator[str]:
        specs = [each for each in self._all() if isinstance(each, GameSpec)]
        return (spec.name for spec in sorted(specs, key=lambda each: (each.order, each.title)))

    def __len__(self) -> int:
        return len(list(iter(self)))


GAMES = Games()


class Engines(Mapping[str, Engine[Any, Any]]):
    """Of the games that have one. Each is imported when it is first asked for."""

    def __getitem__(self, name: str) -> Engine[Any, Any]:
        if name not in self:
            raise KeyError(name)
        return _engine(GAMES[name])

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in GAMES and GAMES[name].engine is not None

    def __iter__(self) -> Iterator[str]:
        return (name for name, spec in GAMES.items() if spec.engine)

    def __len__(self) -> int:
        return len(list(iter(self)))


ENGINES = Engines()


def _tried(spec: GameSpec) -> GameSpec | Error:
    try:
        _check(spec)
    except Error as error:
        return error
    return spec


def _check(spec: GameSpec) -> None:
    """Raises `Error` unless its wording can be read and its engine made."""
    with blamed(spec.name, "GameSpec"):
        spec.has_word("")
        if not (spec.engine or spec.page):
            raise TypeError("it has neither an engine nor a page")
    if spec.engine:
        _engine(spec)


@cache
def _engine(spec: GameSpec) -> Engine[Any, Any]:
    engine: Engine[Any, Any] = spec.make(spec.engine, Engine, "decisions")
    engine.spec = spec
    copyreg.pickle(type(engine), _pickled)
    return engine


def _pickled(engine: Engine[Any, Any]) -> tuple[Any, ...]:
    """A worker finds an installed game by itself. A registered one travels with its code."""
    spec = engine.spec
    return (_engine_sent, (_TOKENS[spec], spec)) if spec in _TOKENS else (_engine_named, (spec.name,))


def _engine_named(name: str) -> Engine[Any, Any]:
    return ENGINES[name]


def _engine_sent(token: str, spec: GameSpec) -> Engine[Any, Any]:
    if known := [each for each, its in _TOKENS.items() if its == token]:
        return _engine(known[0])
    _TOKENS[spec] = token
    GAMES.add(spec)
    return _engine(spec)


def register(spec: GameSpec | type[Rule]) -> None:
    """Add a game, or offer a rule wherever house rules are set, for as long as this process runs.

    It takes the place of any other of its name. Raises `Error`, and adds nothing, if it can't be used.
    """
    if isinstance(spec, type) and issubclass(spec, Rule):
        offer(spec, {name: game.title for game in GAMES.values() for name in game.policies})
        return
    if not isinstance(spec, GameSpec):
        raise Error(say("game.needs-spec", value=quoted(spec)))
    _check(spec)
    _TOKENS.setdefault(spec, secrets.token_hex(8))
    GAMES.add(spec)
