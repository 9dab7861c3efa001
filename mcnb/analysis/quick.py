"""Whole games in milliseconds, for experiments: bots on bare states, with no events and no views.

A state brings its shuffles along, and the bots' noise follows from them. So two copies of a table meet the
same luck, and differ only by what was changed in one of them:

    table = deal(engine, seed)
    changed = table.copy()
    changed.cash[0] += 4
    pair = VETERAN.finish(engine, table), VETERAN.finish(engine, changed)
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from mcnb.analysis import say
from mcnb.analysis.playout_policy import Noise, PlayoutPolicy, noise
from mcnb.analysis.playouts import playout_runner
from mcnb.analysis.runaway import Limit
from mcnb.core.chance import Chance, keyed_numbers
from mcnb.core.engine import Engine
from mcnb.core.search_model import LongGameModel
from mcnb.core.text import Text

AnyEngine = Engine[Any, Any]


class Moment(NamedTuple):
    """A decision and the move that is about to be made. The game goes on in `state`: copy it to keep it."""

    state: Any
    options: Sequence[Any]
    move: Any


@dataclass(frozen=True)
class QuickBot:
    """A way of playing that uses only what the seat to move can see."""

    key: str
    choose: Callable[[AnyEngine, Any, Sequence[Any]], Any]

    @property
    def name(self) -> Text:
        return say(f"quick.{self.key}")

    @property
    def about(self) -> Text:
        return say(f"quick.{self.key}.about")

    def moments(self, engine: AnyEngine, state: Any) -> Iterator[Moment]:
        """Plays every seat of `state` to the end, in place, and stops by before each move."""
        return moments(engine, state, [self] * len(engine.seat_names))

    def finish(self, engine: AnyEngine, state: Any) -> Any:
        """The table at the end of the game. `state` stays as it is."""
        table = state.copy()
        for _ in self.moments(engine, table):
            pass
        return table


def moments(engine: AnyEngine, state: Any, bots: Sequence[QuickBot]) -> Iterator[Moment]:
    """Plays `state` to the end, in place, with a bot for each seat, and stops by before each move."""
    options, limit = engine.advance(state), Limit(engine)
    while options:
        limit.count(state)
        move = bots[state.agenda[-1].seat].choose(engine, state, options)
        yield tuple.__new__(Moment, (state, options, move))  # twice as quick as calling the class
        options = engine.play(state, move)


def deal(engine: AnyEngine, seed: int, players: int | None = None, rules: Any = None) -> Any:
    """A new table at its first decision, with the cards of `mcnb.new_game` for that seed."""
    state = engine.setup(players or engine.default_players, rules or engine.printed_rules, Chance(seed))
    engine.advance(state)
    return state


def seeds(seed: int, count: int) -> Sequence[int]:
    """The seeds of an experiment's games. A longer experiment begins with the games of a shorter one."""
    return keyed_numbers(f"quick/{seed}", count)


@lru_cache(maxsize=64)
def _noise(seed: int, round: int) -> Noise:
    return noise(f"{seed}/{round}")


@cache
def _habits(engine: AnyEngine) -> PlayoutPolicy | None:
    is_long = isinstance(engine.search_model, LongGameModel)
    return None if is_long else playout_runner(engine).policy.for_whole_games


def _by_policy(engine: AnyEngine, state: Any, options: Sequence[Any]) -> Any:
    if habits := _habits(engine):
        return habits.choose(state, options)
    model: Any = engine.search_model  # without chance, all long games of one set-up would be alike
    return model.varied_move(state, options, _noise(state.chance.seed, state.round))


def _as_beginner(engine: AnyEngine, state: Any, options: Sequence[Any]) -> Any:
    return engine.search_model.beginner_move(state, options, _noise(state.chance.seed, state.round))


def _as_standard(engine: AnyEngine, state: Any, options: Sequence[Any]) -> Any:
    return engine.search_model.standard_move(state, options)


# The remarks hold for Million Club. In a long game all three are `standard`: with strong noise, with slight
# noise and with none.
BEGINNER = QuickBot("beginner", _as_beginner)  # the quickest
VETERAN = QuickBot("veteran", _by_policy)  # the strongest; takes about three times as long
STANDARD = QuickBot("standard", _as_standard)  # takes about fifteen times as long
BOTS = {bot.key: bot for bot in (VETERAN, BEGINNER, STANDARD)}
