"""The public chart functions."""

from typing import Any

from mcnb.core import typed
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.text import language
from mcnb.games.heart_of_africa.state import State
from mcnb.ui import plots
from mcnb.ui.heart_of_africa import charts
from mcnb.ui.heart_of_africa.style import say
from mcnb.ui.history import EVERYTHING, History


def history_chart(game: Game, show: str = "points", *, lang: str = "en") -> Any:
    """A game of Heart of Africa so far as a Plotly figure: its "points", "influence" or "prices"."""
    return _figure(game, typed.one_of(show, charts.TIMELINES), lang)


def bid_chart(game: Game, *, lang: str = "en") -> Any:
    """Each winning bid in a game of Heart of Africa against what the turn then scored, as a Plotly figure."""
    return _figure(game, "bids", lang)


def pool_chart(game: Game, *, lang: str = "en") -> Any:
    """What each player of Heart of Africa paid into the pool and got out of it, as a Plotly figure."""
    return _figure(game, "pool", lang)


def _figure(game: Game, name: str, lang: str) -> Any:
    if not (isinstance(game, Game) and isinstance(game.state, State)):
        raise Error(say("other-game"))
    return plots.figure(charts.chart(History(game).glimpses(EVERYTHING), name, language(lang)))
