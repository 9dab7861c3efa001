"""Whole games in milliseconds, for experiments: bots on bare states, with no events and no views.

A state brings its shuffles along, and the bots' noise follows from them. So two copies of a table meet the
same luck, and differ only by what was changed in one of them:

    table = deal(engine, seed)
    changed = table.copy()
    changed.cash[0] += 4
    pair = VETERAN.finish(engine, table), VETERAN.finish(engine, changed)
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple

from mcnb.analysis import say
from mcnb.analysis.playout_policy import Noise, noise
from mcnb.analysis.playouts import playout_runner
from mcnb.analysis.runaway import Limit
from mcnb.core.chance import Chance, keyed_numbers
from mcnb.core.engine import Engine
from mcnb.core.events import Event, Narrator
from mcnb.core.frozen import from_fields
from mcnb.core.search_model import Chooser, LongGameModel
from mcnb.core.state import Log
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

    def chooser(self, engine: AnyEngine) -> Chooser:
        """`choose` for one game's tables."""
        return partial(self.choose, engine)

    def moments(self, engine: AnyEngine, state: Any) -> Iterator[Moment]:
        """Plays every seat of `state` to the end, in place, and stops by before each move."""
        return moments(engine, state, [self] * len(engine.seat_names))

    def finish(self, engine: AnyEngine, state: Any) -> Any:
        """The table at the end of the game. `state` stays as it is."""
        table = state.copy()
        play_out(engine, table, [self] * len(engine.seat_names))
        return table


def moments(engine: AnyEngine, state: Any, bots: Sequence[QuickBot]) -> Iterator[Moment]:
    """Plays `state` to the end, in place, with a bot for each seat, and stops by before each move."""
    options, limit = engine.advance(state), Limit(engine)
    choosers = [bot.chooser(engine) for bot in bots]
    while options:
        limit.count(state)
        move = choosers[state.agenda[-1].seat](state, options)
        yield from_fields(Moment, (state, options, move))
        options = engine.play(state, move)


def play_out(
    engine: AnyEngine,
    state: Any,
    bots: Sequence[QuickBot],
    steps: Mapping[str, Callable[..., None]] | None = None,
) -> None:
    """The same without the stops. A lab's own functions may do some kinds of `steps`, to take notes."""
    choosers = [bot.chooser(engine) for bot in bots]
    if not engine.always_ends:
        choosers = [*map(Limit(engine).counting, choosers)]
    (engine.with_steps(steps) if steps else engine).advance(state, choosers)


def play_out_with_events(engine: AnyEngine, state: Any, bot: QuickBot) -> list[Event]:
    """Plays `state` to the end, in place, with `bot` in every seat. Returns all that happens."""
    log = state.log = new_log(engine, state)
    play_out(engine, state, [bot] * len(engine.seat_names))
    state.log = None  # the two refer to each other, and would wait for the garbage collector
    return log.events


def new_log(engine: AnyEngine, state: Any, film: list[Any] | None = None) -> Log:
    """For a table without a game, whose players go by their seats' names."""
    return Log(state, Narrator(engine.seat_names, engine.tell), film)


def logged(log: Log, play: Callable[..., None]) -> Callable[..., None]:
    """A step that reports its events to `log`, on a table at which the other steps build none."""

    def play_logged(state: Any, step: Any, *move: Any) -> None:
        state.log = log
        if move:  # quicker than passing `*move` on
            play(state, step, move[0])
        else:
            play(state, step)
        state.log = None

    return play_logged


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


@dataclass(frozen=True)
class _BuiltIn(QuickBot):
    """It looks up what it needs of a game once, and not at each move."""

    chooser_for: Callable[[AnyEngine], Chooser]

    @classmethod
    def of(cls, key: str, chooser_for: Callable[[AnyEngine], Chooser]) -> QuickBot:
        return cls(key, partial(_choose_by, chooser_for), chooser_for)

    def chooser(self, engine: AnyEngine) -> Chooser:
        return self.chooser_for(engine)


def _choose_by(
    chooser_for: Callable[[AnyEngine], Chooser], engine: AnyEngine, state: Any, options: Sequence[Any]
) -> Any:
    return chooser_for(engine)(state, options)


def _with_noise(choose: Callable[[Any, Sequence[Any], Noise], Any]) -> Chooser:
    return lambda state, options: choose(state, options, _noise(state.chance.seed, state.round))


def _beginner(engine: AnyEngine) -> Chooser:
    return _with_noise(engine.search_model.beginner_move)


def _veteran(engine: AnyEngine) -> Chooser:
    if isinstance(model := engine.search_model, LongGameModel):
        return _with_noise(model.varied_move)  # without chance, all long games of one set-up would be alike
    return playout_runner(engine).policy.for_whole_games.choose


def _standard(engine: AnyEngine) -> Chooser:
    return engine.search_model.standard_move


# The remarks hold for Million Club. In a long game all three are `standard`: with strong noise, with slight
# noise and with none.
BEGINNER: QuickBot = _BuiltIn.of("beginner", _beginner)  # the quickest
VETERAN: QuickBot = _BuiltIn.of("veteran", _veteran)  # the strongest, and takes about twice as long
STANDARD: QuickBot = _BuiltIn.of("standard", _standard)  # takes about five times as long
BOTS = {bot.key: bot for bot in (VETERAN, BEGINNER, STANDARD)}
