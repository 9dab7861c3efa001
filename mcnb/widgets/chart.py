"""Any Plotly figure as a light widget."""

import json
from typing import Any

import traitlets

from mcnb.core.errors import Error, quoted
from mcnb.ui import say
from mcnb.ui.html import el, render
from mcnb.widgets.screen import Screen


class Chart(Screen):
    """Shows a Plotly figure, offline and at a fraction of a FigureWidget's cost. Set `figure` to redraw."""

    figure = traitlets.Any()

    def __init__(self, figure: Any, *, layout: Any = None) -> None:
        _check(figure)
        super().__init__(layout=layout)
        self.figure = figure

    @traitlets.validate("figure")
    def _draw(self, proposal: Any) -> Any:
        """Not an observer, since a figure that was changed in place and is set again counts as the same."""
        figure = proposal.value
        _check(figure)
        slot = el(".chart", data_chart="figure", style=f"flex: 1 1 {figure.layout.height or 320}px")
        self._show(render(el(".mcnb.bare", slot), "en"), {"figure": json.loads(figure.to_json())})
        return figure


def _check(figure: Any) -> None:
    if not (hasattr(figure, "to_plotly_json") and hasattr(figure, "layout")):
        raise Error(say("chart.needs-figure", value=quoted(figure)))
