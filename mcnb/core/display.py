"""How a game or a result draws itself in a notebook. The drawing code is imported only then."""

from importlib import import_module
from typing import Any, ClassVar


class Drawable:
    # The module whose `snapshot` gives its HTML, and whose `charts` gives its charts by name.
    drawn_by: ClassVar[str] = "mcnb.ui.snapshot"

    @property
    def figures(self) -> dict[str, Any]:
        """Its charts by name, each a new `plotly.graph_objects.Figure`."""
        figure = import_module("mcnb.ui.plotly_figure").titled_figure
        return {name: figure(*chart) for name, chart in import_module(self.drawn_by).charts(self).items()}

    def _repr_html_(self) -> str:
        html: str = import_module(self.drawn_by).snapshot(self)
        return html
