"""The games that the kit knows: those of the entry-point group "mcnb.games", and those registered by code."""

from __future__ import annotations

import copyreg
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from mcnb.core.engine import Engine
from mcnb.core.errors import Error, quoted
from mcnb.core.spec import GameSpec, broken
from mcnb.core.text import say

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "mcnb.games"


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

    def _find(self, name: str) -> GameSpec | Error:
        if name not in self._found:
            entry = self._entry_points[name]
            try:
                spec = entry.load()
                if not (isinstance(spec, GameSpec) and spec.name == name):
                    raise TypeError(f"expected a GameSpec named {name!r}")
                self._found[name] = spec
            except Exception as error:
                self._found[name] = broken(name, entry.value, error)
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


def _engine_named(name: str) -> Engine[Any, Any]:
    return ENGINES[name]


@cache
def _engine(spec: GameSpec) -> Engine[Any, Any]:
    engine: Engine[Any, Any] = spec.load(spec.engine)()
    engine.spec = spec
    copyreg.pickle(type(engine), lambda each: (_engine_named, (each.name,)))  # a worker uses its own
    return engine


def register(spec: GameSpec) -> None:
    """Add a game for as long as this process runs, in place of any other of its name."""
    if not isinstance(spec, GameSpec):
        raise Error(say("game.needs-spec", value=quoted(spec)))
    GAMES.add(spec)
