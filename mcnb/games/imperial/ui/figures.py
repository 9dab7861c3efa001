"""The public chart function."""

from typing import Any

from mcnb.core import typed
from mcnb.core.game import Game, View
from mcnb.core.text import language
from mcnb.games.imperial.ui import charts
from mcnb.ui.charts import figure
from mcnb.ui.figures import masked_steps_of


def imperial_chart(game: Game | View, show: str = "power", *, lang: str = "en") -> Any:
    """A game or a view of Imperial 2030 so far, as a Plotly figure.

    `show` is the nations' "power", the players' "worth", who holds the "debt", or the Sankey of "money".
    """
    masked_steps = masked_steps_of(game, "imperial-2030")
    name = typed.one_of(show, charts.NAMES)
    return figure(charts.chart(name, masked_steps, len(masked_steps) - 1, language(lang)))
