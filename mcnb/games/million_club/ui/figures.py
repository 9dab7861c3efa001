"""The public chart functions."""

from typing import Any

from mcnb.core import typed
from mcnb.core.game import Game, View
from mcnb.core.text import language
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.ui import timeline
from mcnb.games.million_club.ui.cycle import cycle
from mcnb.ui.charts import figure
from mcnb.ui.figures import masked_steps_of, other_game


def cycle_chart(game: Game | View, *, lang: str = "en") -> Any:
    """The Exchange cycle of a game or a view of Million Club, as a Plotly figure."""
    state = getattr(game, "state", None)
    if not isinstance(state, State):
        raise other_game("million-club")
    names = game.tree.narrator.names if isinstance(game, Game) else game.spoken_names
    return figure(cycle(state, names, language(lang))).update_layout(width=440, height=300)


def price_chart(game: Game | View, show: str = "prices", *, lang: str = "en") -> Any:
    """A game of Million Club so far as a Plotly figure: its "prices", "margins", "points" or "cash".

    Of a game it sees every player's secrets, and of a view only what that seat knew at each moment.
    """
    masked_steps = masked_steps_of(game, "million-club")
    seats = tuple(range(masked_steps[0].table.players))
    return figure(
        timeline.timeline(masked_steps, typed.one_of(show, timeline.MEASURES), seats, language(lang))
    )


def price_history(game: Game | View, *, lang: str = "en") -> list[dict[str, Any]]:
    """A row for the start and for each change of a share price, with its cause; ready for a DataFrame."""
    return timeline.price_rows(masked_steps_of(game, "million-club"), language(lang))
