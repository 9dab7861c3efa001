"""What Million Club's labs share: prepared tables, whole games, and the industries' tones."""

from functools import lru_cache
from typing import Any

from mcnb.core import positions
from mcnb.core.events import Event
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES
from mcnb.games.million_club.engine.components import MAX_LEVEL
from mcnb.games.million_club.engine.rules import exchange
from mcnb.games.million_club.engine.state import State, Step
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS
from mcnb.teach import Tone, quick

ENGINE = ENGINES["million-club"]

_SHAPES = {
    "factories": ("square", "solid"),
    "raw-materials": ("diamond", "dash"),
    "transport": ("triangle-up", "dashdot"),
}
TONES = {type: Tone(COLOURS[type], *shape, symbol=SYMBOLS[type]) for type, shape in _SHAPES.items()}


def prepared(**position: Any) -> Game:
    """The game of a position file with these keys."""
    return Game(*positions.read({"game": "million-club", **position}, ENGINES))


def payout_events(bot: quick.QuickBot, seed: int) -> list[Event]:
    """What the Exchange pays and forgives in a whole game with `bot` in every seat."""
    table = first_table(seed).copy()
    log = quick.new_log(ENGINE, table)

    def resolve(state: State, step: Step) -> None:
        exchange.resolve(state, step)
        if state.round == state.rules.rounds:
            state.agenda.clear()  # no payout follows

    quick.play_out(ENGINE, table, [bot] * table.players, {"resolve-exchange": quick.logged(log, resolve)})
    return log.events


@lru_cache(maxsize=1)
def first_table(seed: int, players: int | None = None) -> State:
    """The games of one deal start from copies of it, and so share its shuffles."""
    table: State = quick.deal(ENGINE, seed, players)
    return table


def cards_worth(type: str, value: int) -> list[str]:
    """The fewest industries of a type whose values add up to `value`, in notation."""
    return [f"{type}:{min(left, MAX_LEVEL)}" for left in range(value, 0, -MAX_LEVEL)]
