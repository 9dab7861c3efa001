"""Learn, teach and analyse economic board games. docs/api.md describes every public name."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mcnb.analysis.bots import bot
from mcnb.core.display import Drawable
from mcnb.core.errors import Error, IllegalMove
from mcnb.core.game import Game
from mcnb.core.view import View
from mcnb.games import load, new_game

if TYPE_CHECKING:
    from mcnb.ui.dashboard import Dashboard, Table
    from mcnb.ui.million_club.figures import cycle_chart, price_chart, price_history
    from mcnb.ui.screen import Chart

__all__ = [
    "Chart",
    "Dashboard",
    "Error",
    "Game",
    "IllegalMove",
    "Table",
    "View",
    "bot",
    "cycle_chart",
    "load",
    "new_game",
    "price_chart",
    "price_history",
]

# These need widget or chart libraries, so they are imported on first use.
_LAZY = {
    "Chart": "mcnb.ui.screen",
    "Dashboard": "mcnb.ui.dashboard",
    "Table": "mcnb.ui.dashboard",
    "cycle_chart": "mcnb.ui.million_club.figures",
    "price_chart": "mcnb.ui.million_club.figures",
    "price_history": "mcnb.ui.million_club.figures",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'mcnb' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return __all__


Drawable.renderer = lambda shown: import_module("mcnb.ui.snapshot").snapshot(shown)
