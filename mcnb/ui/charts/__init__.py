"""What all charts share. A chart is first a plain dict: building a `go.Figure` is too slow for each click."""

import textwrap
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import Any, NamedTuple

from mcnb.ui import theme

Spec = dict[str, Any]

_HALO = f"0 1px {theme.PAPER}, 0 -1px {theme.PAPER}, 2px 0 {theme.PAPER}"  # keeps grid lines out of a label


def plain(text: str, width: int = 0) -> str:
    """Text that Plotly won't read as markup, a template or mathematics, wrapped to `width` if given."""
    lines = textwrap.wrap(text, width) if width else [text]
    return "<br>".join(
        escape(line, quote=False).replace("$", "&#36;").replace("%", "&#37;") for line in lines
    )


class Label(NamedTuple):
    text: str
    x: float
    y: float
    colour: str
    side: str = "middle right"
    clearance: float = 6  # pixels across that it keeps free around its point


def labels(entries: Sequence[Label]) -> Spec:
    """Texts as one trace: Plotly draws that several times faster than as many annotations."""
    return {
        "type": "scatter",
        "mode": "markers+text",
        "x": [each.x for each in entries],
        "y": [each.y for each in entries],
        "text": [plain(each.text) for each in entries],
        "textposition": [each.side for each in entries],
        "textfont": {"color": [each.colour for each in entries], "weight": "bold", "shadow": _HALO},
        "marker": {"size": [each.clearance for each in entries], "opacity": 0},
        "hoverinfo": "skip",
        "cliponaxis": False,
    }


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


def spread(values: Sequence[float], gap: float, top: float) -> list[float]:
    """Places for labels near `values`, at least `gap` apart and no higher than `top`."""
    order = sorted(range(len(values)), key=values.__getitem__)
    places = [min(value, top - gap * order[::-1].index(i)) for i, value in enumerate(values)]
    for below, above in pairwise(order):
        places[above] = max(places[above], places[below] + gap)
    return places


def shortened(name: str, length: int = 14) -> str:
    return name if len(name) <= length else name[: length - 1] + "…"


def told_apart(names: Sequence[str], length: int) -> list[str]:
    """Each `shortened`. Those that would then read the same lose their middle, and keep where they differ."""

    def brief(name: str) -> str:
        plainly = shortened(name, length)
        twins = [other for other in names if other != name and shortened(other, length) == plainly]
        if not twins:
            return plainly
        shared = max(i for other in twins for i in range(len(name) + 1) if other.startswith(name[:i]))
        word = name.rfind(" ", 0, shared) + 1
        tail = shortened(name[max(word, shared - 4) :], length // 2)
        return f"{name[: length - len(tail) - 1]}…{tail}"

    return [brief(name) for name in names]
