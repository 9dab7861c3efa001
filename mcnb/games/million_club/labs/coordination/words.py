"""The wording of the lab, and its names for players, strategies and points."""

from pathlib import Path

from mcnb.core.text import Catalog, Text
from mcnb.games.million_club.labs.coordination.lobby import BLUE, ENGINE, YELLOW
from mcnb.games.million_club.labs.coordination.theory import Cell

say = Catalog(Path(__file__).with_name("texts.toml"), Path(__file__).with_name("in_class.toml"))

PLAYERS = ENGINE.seat_names[YELLOW], ENGINE.seat_names[BLUE]
STRATEGY_NAMES = {"sector": ("factories", "transport"), "entry": ("enter", "stay-out")}


def strategy(game: str, number: int) -> Text:
    return say(f"strategy.{STRATEGY_NAMES[game][number]}")


def outcome(game: str, cell: Cell) -> Text:
    """Such as "Yellow enters and Blue stays out"."""
    yellow, blue = (STRATEGY_NAMES[game][number] for number in cell)
    if yellow == blue:
        return say(f"strategy.{yellow}.both")
    return say("outcome", yellow=say(f"strategy.{yellow}.one"), blue=say(f"strategy.{blue}.one"))
