"""Tables that a lab sets up for an experiment."""

from typing import Any

from mcnb.core import positions
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES
from mcnb.games.million_club.engine.components import MAX_LEVEL


def prepared(**position: Any) -> Game:
    """The game of a position file with these keys."""
    return Game(*positions.read({"game": "million-club", **position}, ENGINES))


def cards_worth(type: str, value: int) -> list[str]:
    """The fewest industries of a type whose values add up to `value`, in notation."""
    return [f"{type}:{min(left, MAX_LEVEL)}" for left in range(value, 0, -MAX_LEVEL)]
