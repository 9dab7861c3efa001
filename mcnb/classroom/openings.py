"""A table in mid-game, for a class at a game whose first rounds decide nothing yet."""

from functools import cache
from typing import Any, NamedTuple

from mcnb.analysis import quick
from mcnb.classroom import copies
from mcnb.core.engine import Engine
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES
from mcnb.core.tree import Tree

_TRIES = 8


class _Opening(NamedTuple):
    state: Any
    idle_seats: int  # without a main choice in the round before
    gap: int  # from the first's points to the last's


@cache
def opening(game: str, size: int) -> str | None:
    """The save of the fairest of a few bots' games at the engine's `short_game_from`, unless that is 1."""
    engine = ENGINES[game]
    if engine.short_game_from == 1:
        return None
    tried = [_played(engine, size, seed) for seed in range(_TRIES)]
    fairest = min(tried, key=lambda each: (each.idle_seats, each.gap))
    return copies.nameless_save(Game(Tree(engine, engine.player_names(size), fairest.state)))


def _played(engine: Engine[Any, Any], size: int, seed: int) -> _Opening:
    state, busy = quick.deal(engine, seed, size), set()
    for moment in quick.STANDARD.moments(engine, state):
        if state.round == engine.short_game_from:
            break
        if state.round == engine.short_game_from - 1 and engine.choice(moment.move):
            busy.add(state.agenda[-1].seat)
    points = [score.total for score in engine.scores(state)]
    return _Opening(state, size - len(busy), max(points) - min(points))
