"""What surrounds a chart's traces: axes, a legend, lines across it, and the chart as a whole."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Literal, NamedTuple

from mcnb.ui import theme
from mcnb.ui.charts.text import plain
from mcnb.ui.charts.traces import Label, Spec, given, stroke

# Where a legend stands.
ABOVE: Spec = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"}
BESIDE: Spec = {"x": 1, "y": 0.5, "yanchor": "middle"}

_GLYPHS = {"circle": "●", "diamond": "◆"}


class Margin(NamedTuple):
    """In pixels."""

    left: int
    right: int
    top: int
    bottom: int


def chart(
    traces: Sequence[Spec],
    *,
    margin: Margin,
    x: Spec | None = None,
    y: Spec | None = None,
    rules: Sequence[Spec] = (),
    legend: Spec | None = None,
    lang: str | None = None,
    ink: str = theme.MUTED,
    paper: str = theme.PAPER,
    **more: Any,
) -> Spec:
    """`lang` gives the axes its decimal mark. `more` is for what is rare, by Plotly's names for a layout."""
    layout = {
        "font": {"family": theme.FONT, "color": ink},
        "paper_bgcolor": paper,
        "plot_bgcolor": paper,
        "showlegend": legend is not None,
        "hovermode": "closest",
        "dragmode": False,
        "hoverlabel": {"bgcolor": theme.PAPER, "font": {"color": theme.INK}, "align": "left"},
        "margin": dict(zip("lrtb", margin, strict=True)),
        "shapes": list(rules),
        **given(xaxis=x, yaxis=y, legend=legend, separators=",." if lang == "de" else None),
    }
    return {"data": list(traces), "layout": layout | more}


def notice(text: str) -> Spec:
    """In place of a chart that has nothing to show yet."""
    hidden, note = {"visible": False}, {"text": plain(text), "showarrow": False}
    return chart([], margin=Margin(80, 80, 100, 80), x=hidden, y=hidden, annotations=[note])


def figure(spec: Spec) -> Any:
    """The chart as a `plotly.graph_objects.Figure`. Plotly is slow to import, so that waits until now."""
    return import_module("mcnb.ui.plotly_figure").Figure(spec["data"], {**spec["layout"], "template": {}})


def axis(
    span: Sequence[float] | None = None,
    *,
    title: str | None = None,
    title_gap: int | None = None,
    ticks: Sequence[float] | None = None,
    names: Sequence[str] | None = None,
    grid: bool = False,
    zero: str | None = None,
    makes_room: bool = False,
    **more: Any,
) -> Spec:
    """`names` stand at the `ticks`, or else at 0, 1 and so on. `zero` is the colour of a line there.

    With `makes_room` the margin grows to hold them. `more` goes by Plotly's names for an axis.
    """
    drawn: Spec = {"fixedrange": True, "automargin": makes_room}
    drawn |= {"gridcolor": theme.GRID} if grid else {"showgrid": False}
    drawn |= {"zerolinecolor": zero} if zero else {"zeroline": False}
    if title is not None:
        drawn["title"] = given(text=plain(title), standoff=title_gap)
    if names is not None:
        drawn |= {"tickvals": list(range(len(names))), "ticktext": [plain(name) for name in names]}
    return drawn | given(range=span, tickvals=ticks) | more


def legend(place: Spec = ABOVE, *, title: str | None = None, toggles: bool = True) -> Spec:
    """With `toggles`, a click on an entry hides its trace."""
    entries = place | {"traceorder": "normal"}
    if title is not None:
        entries["title"] = {"text": plain(title)}
    return entries if toggles else entries | {"itemclick": False, "itemdoubleclick": False}


def marker_key(markers: Mapping[str, Spec]) -> Spec:
    """An annotation that names each marker, for a chart so narrow that a legend would take two lines."""
    entries = (
        f'<span style="color:{each["color"]}">{_GLYPHS[each["symbol"]]}</span> {plain(name)}'
        for name, each in markers.items()
    )
    corner = {"xref": "paper", "yref": "paper", "x": 1, "y": 1, "xanchor": "right", "yanchor": "bottom"}
    return {"text": "   ".join(entries), "showarrow": False, **corner}


def rule(
    on: Literal["x", "y"],
    at: float,
    line: Spec,
    *,
    span: tuple[float, float] | None = None,
    is_behind: bool = False,
    label: Spec | None = None,
) -> Spec:
    """A line at one value `on` an axis: right across the chart, or over a `span` of the other axis."""
    across, (start, end) = "y" if on == "x" else "x", span or (0, 1)
    shape = {"type": "line", "line": line, f"{on}0": at, f"{on}1": at, f"{across}0": start, f"{across}1": end}
    if not span:
        shape[f"{across}ref"] = "paper"
    if label:
        shape["label"] = {"textposition": "end", "textangle": 0, **label}
    return shape | {"layer": "below"} if is_behind else shape


def leader(end: Label, height: float, across: float, length: int) -> Spec:
    """A stroke of `length` pixels from a line's `end`, at the share `across` of the width, to its label."""
    start = {"xref": "paper", "xsizemode": "pixel", "xanchor": across, "x0": 2, "y0": end.y}
    return {"type": "line", **start, "x1": length, "y1": height, "line": stroke(end.colour, 1)}
