"""What Million Club's labs share: tables set up for an experiment, and the industries' tones."""

from typing import Any

from mcnb.core import positions
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES
from mcnb.games.million_club.engine.components import MAX_LEVEL
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS
from mcnb.teach import Tone

_SHAPES = {
    "factories": ("square", "solid"),
    "raw-materials": ("diamond", "dash"),
    "transport": ("triangle-up", "dashdot"),
}
TONES = {type: Tone(COLOURS[type], *shape, symbol=SYMBOLS[type]) for type, shape in _SHAPES.items()}


def prepared(**position: Any) -> Game:
    """The game of a position file with these keys."""
    return Game(*positions.read({"game": "million-club", **position}, ENGINES))


def cards_worth(type: str, value: int) -> list[str]:
    """The fewest industries of a type whose values add up to `value`, in notation."""
    return [f"{type}:{min(left, MAX_LEVEL)}" for left in range(value, 0, -MAX_LEVEL)]
