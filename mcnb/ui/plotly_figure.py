"""The Plotly figure that our functions return. It shows even where Plotly's script can't be had."""

import json
from typing import Any

import plotly.graph_objects as go
import plotly.io as pio

from mcnb.ui.charts import Spec, figure, plain, svg
from mcnb.ui.still import chart_picture

_TITLE_ROOM = 34
_LEGEND_ROOM = 26


class Figure(go.Figure):  # type: ignore[misc]
    def _repr_mimebundle_(self, *args: Any, **options: Any) -> dict[str, Any]:
        """JupyterLab prefers Plotly's own form, and nbconvert knows only the picture."""
        spec = json.loads(self.to_json())
        can_draw = svg.can_draw(spec)
        if can_draw and "plotly_mimetype" in (pio.renderers.default or ""):  # and its HTML would add 5 MB
            return {"application/vnd.plotly.v1+json": spec, "text/html": chart_picture(spec)}
        bundle: dict[str, Any] = super()._repr_mimebundle_(*args, **options)
        return {"text/html": chart_picture(spec)} | bundle if can_draw else bundle

    def _ipython_display_(self) -> None:
        from IPython.display import display

        if pio.renderers.render_on_display and (bundle := self._repr_mimebundle_()):
            display(bundle, raw=True)  # type: ignore[no-untyped-call]
        else:
            super()._ipython_display_()


def titled_figure(spec: Spec, title: str) -> Any:
    layout = spec["layout"]
    has_legend_above = layout["showlegend"] and layout["legend"].get("orientation") == "h"
    top = layout["margin"]["t"] + _TITLE_ROOM + _LEGEND_ROOM * has_legend_above
    heading = {"text": plain(title), "font": {"size": 14}, "y": 0.97, "yanchor": "top", "x": 0.5}
    return figure(spec).update_layout(title=heading, margin={"t": top})
