"""What Million Club's labs share: prepared tables, the Exchange's events, and the industries' tones."""

from typing import Any

from mcnb.core import positions
from mcnb.core.events import Event, Narrator
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES
from mcnb.core.state import Log
from mcnb.games.million_club.engine.components import MAX_LEVEL
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS
from mcnb.teach import Tone, quick

_SHAPES = {
    "factories": ("square", "solid"),
    "raw-materials": ("diamond", "dash"),
    "transport": ("triangle-up", "dashdot"),
}
TONES = {type: Tone(COLOURS[type], *shape, symbol=SYMBOLS[type]) for type, shape in _SHAPES.items()}


def prepared(**position: Any) -> Game:
    """The game of a position file with these keys."""
    return Game(*positions.read({"game": "million-club", **position}, ENGINES))


class _ExchangeLog(Log):
    """The rules ask for a log before they build an event, so elsewhere they build none."""

    def __bool__(self) -> bool:
        return self.state.phase == "exchange"


def at_the_exchange(bot: quick.QuickBot, seed: int) -> list[Event]:
    """What happens there in a whole game with `bot` in every seat."""
    engine = ENGINES["million-club"]
    state = quick.deal(engine, seed)
    log = state.log = _ExchangeLog(state, Narrator(engine.seat_names, engine.tell))
    for _ in bot.moments(engine, state):
        pass
    return log.events


def cards_worth(type: str, value: int) -> list[str]:
    """The fewest industries of a type whose values add up to `value`, in notation."""
    return [f"{type}:{min(left, MAX_LEVEL)}" for left in range(value, 0, -MAX_LEVEL)]
