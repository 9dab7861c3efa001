"""What all charts share. A chart is first a plain dict: building a `go.Figure` is too slow for each click."""

import textwrap
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import Any

from mcnb.ui import theme

Spec = dict[str, Any]


def label(text: str, width: int = 0) -> str:
    """Text that Plotly won't read as markup, a template or mathematics, wrapped to `width` if given."""
    lines = textwrap.wrap(text, width) if width else [text]
    return "<br>".join(
        escape(line, quote=False).replace("$", "&#36;").replace("%", "&#37;") for line in lines
    )


def spec(traces: Sequence[Spec], **layout: Any) -> Spec:
    base = {
        "font": {"family": theme.FONT, "color": theme.MUTED},
        "paper_bgcolor": theme.PAPER,
        "plot_bgcolor": theme.PAPER,
        "showlegend": False,
        "hovermode": "closest",
        "dragmode": False,
        "hoverlabel": {"bgcolor": theme.PAPER, "font": {"color": theme.INK}, "align": "left"},
    }
    return {"data": list(traces), "layout": base | layout}


def figure(chart: Spec) -> Any:
    """The chart as a `plotly.graph_objects.Figure`."""
    import plotly.graph_objects as go

    return go.Figure(chart["data"], {**chart["layout"], "template": {}})


def spread(values: Sequence[float], gap: float) -> list[float]:
    """Places for labels near `values`, at least `gap` apart."""
    order = sorted(range(len(values)), key=values.__getitem__)
    places = [float(value) for value in values]
    for below, above in pairwise(order):
        places[above] = max(places[above], places[below] + gap)
    return places


def shortened(name: str, length: int = 14) -> str:
    return name if len(name) <= length else name[: length - 1] + "…"
