"""What Million Club's labs share: prepared tables, whole games, and the industries' tones."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from mcnb.core import positions
from mcnb.core.events import Event, Narrator
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES
from mcnb.core.state import Log
from mcnb.games.million_club.engine.components import MAX_LEVEL
from mcnb.games.million_club.engine.interface import MillionClub
from mcnb.games.million_club.engine.rules import exchange
from mcnb.games.million_club.engine.state import State, Step
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS
from mcnb.teach import Tone, quick

ENGINE = ENGINES["million-club"]

_NARRATOR = Narrator(ENGINE.seat_names, ENGINE.tell)
_SHAPES = {
    "factories": ("square", "solid"),
    "raw-materials": ("diamond", "dash"),
    "transport": ("triangle-up", "dashdot"),
}
TONES = {type: Tone(COLOURS[type], *shape, symbol=SYMBOLS[type]) for type, shape in _SHAPES.items()}


def prepared(**position: Any) -> Game:
    """The game of a position file with these keys."""
    return Game(*positions.read({"game": "million-club", **position}, ENGINES))


class Watched(MillionClub):
    """The rules, in which a lab's functions do some kinds of step, to take notes on the way."""

    def __init__(self, steps: Mapping[str, Callable[..., None]]) -> None:
        self.automatic = {kind: steps.get(kind, do) for kind, do in self.automatic.items()}
        self.decisions = {
            kind: (options, steps.get(kind, play)) for kind, (options, play) in self.decisions.items()
        }


def played_out(table: State, bots: Sequence[quick.QuickBot], rules: quick.AnyEngine = ENGINE) -> State:
    """The end of the game, with a bot for each seat. Unlike `quick.moments`, it stops by nowhere."""
    state, choosers = table.copy(), [bot.choose for bot in bots]
    options, agenda = rules.advance(state), state.agenda
    while options:
        options = rules.play(state, choosers[agenda[-1].seat](ENGINE, state, options))
    return state


def payout_events(bot: quick.QuickBot, seed: int) -> list[Event]:
    """What the Exchange pays and forgives in a whole game with `bot` in every seat."""
    events: list[Event] = []

    def resolve_and_note(state: State, step: Step) -> None:
        """Only here is there a log, so the rules build no other event."""
        log = state.log = Log(state, _NARRATOR)
        exchange.resolve(state, step)
        events.extend(log.events)
        state.log = None
        if state.round == state.rules.rounds:
            state.agenda.clear()  # no payout follows

    table = first_table(seed)
    played_out(table, [bot] * table.players, Watched({"resolve-exchange": resolve_and_note}))
    return events


@lru_cache(maxsize=1)
def first_table(seed: int, players: int | None = None) -> State:
    """The games of one deal start from copies of it, and so share its shuffles."""
    table: State = quick.deal(ENGINE, seed, players)
    return table


def cards_worth(type: str, value: int) -> list[str]:
    """The fewest industries of a type whose values add up to `value`, in notation."""
    return [f"{type}:{min(left, MAX_LEVEL)}" for left in range(value, 0, -MAX_LEVEL)]
