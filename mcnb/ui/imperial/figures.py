"""The public chart functions."""

from typing import Any

from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.text import language
from mcnb.games.imperial.state import State
from mcnb.ui import plots
from mcnb.ui.history import EVERYTHING, Glimpse, History
from mcnb.ui.imperial import charts, money
from mcnb.ui.imperial.style import say


def power_chart(game: Game, *, lang: str = "en") -> Any:
    """Each nation's power in a game of Imperial 2030 so far, as a Plotly figure."""
    return plots.figure(charts.power(_glimpses(game), language(lang)))


def worth_chart(game: Game, *, lang: str = "en") -> Any:
    """Each player's score, had a game of Imperial 2030 ended at each moment so far, as a Plotly figure."""
    return plots.figure(charts.worth(_glimpses(game), game.tree.narrator.names, language(lang)))


def debt_chart(game: Game, *, lang: str = "en") -> Any:
    """Who holds each nation's bonds in a game of Imperial 2030, as a Plotly figure."""
    return plots.figure(money.debt(_table(game), game.tree.narrator.names, language(lang)))


def money_chart(game: Game, *, lang: str = "en") -> Any:
    """All payments between bank, treasuries and players in Imperial 2030, as a Plotly Sankey figure."""
    glimpses = _glimpses(game)
    paid = money.ledger(glimpses, len(glimpses) - 1)
    return plots.figure(money.flows(paid, game.tree.narrator.names, language(lang)))


def _table(game: Game) -> State:
    state = game.state if isinstance(game, Game) else None
    if not isinstance(state, State):
        raise Error(say("other-game"))
    return state


def _glimpses(game: Game) -> list[Glimpse]:
    _table(game)
    return History(game).glimpses(EVERYTHING)
