"""The public chart function."""

from typing import Any

from mcnb.core import typed
from mcnb.core.game import Game, View
from mcnb.core.text import language
from mcnb.games.heart_of_africa.ui import charts
from mcnb.ui.charts import figure
from mcnb.ui.figures import masked_steps_of


def africa_chart(game: Game | View, show: str = "points", *, lang: str = "en") -> Any:
    """A game or a view of Heart of Africa so far, as a Plotly figure.

    It shows "points", "influence" or "prices" by round, the winning "bids" against what their turns
    scored, or what each player paid into the "pool" and got out of it.
    """
    masked_steps = masked_steps_of(game, "heart-of-africa")
    return figure(charts.named_chart(masked_steps, typed.one_of(show, charts.CHARTS), language(lang)))
