"""What a chart shows: points, lines, steps, bars, bands and labels, and how they are drawn.

`hovers` has a text for each point. `targets` has the number that a click on each sends to the page.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from mcnb.ui import theme
from mcnb.ui.charts.text import Markup, plain

Spec = dict[str, Any]
Values = Sequence[float | str | None]
Colours = str | Sequence[str]  # one for all, or one for each

_HALO = f"0 1px {theme.PAPER}, 0 -1px {theme.PAPER}, 2px 0 {theme.PAPER}"  # keeps grid lines out of a label


def given(**entries: Any) -> Spec:
    """Those that are not None. Plotly has a default for the others."""
    return {key: value for key, value in entries.items() if value is not None}


def stroke(colour: str, width: float = 2, dash: str = "solid") -> Spec:
    return {"color": colour, "width": width, "dash": dash}


def marker(
    colour: Colours,
    size: float | Sequence[float],
    symbol: str = "circle",
    *,
    opacity: float = 1,
    is_outlined: bool = False,
) -> Spec:
    """An outline sets it off from those that it overlaps."""
    outline = {"line": {"color": theme.PAPER, "width": 1}} if is_outlined else {}
    return {"color": colour, "size": size, "symbol": symbol, "opacity": opacity, **outline}


def texts(
    entries: Sequence[str],
    colour: Colours,
    side: str | Sequence[str] = "middle center",
    *,
    size: int | None = None,
    is_bold: bool = True,
    halo: str | None = None,
) -> Spec:
    """One at each point. `halo` is a CSS text shadow."""
    font = given(color=colour, size=size, weight="bold" if is_bold else None, shadow=halo)
    return {"text": [plain(each) for each in entries], "textposition": side, "textfont": font}


def interval(
    along: Literal["x", "y"],
    above: Values,
    below: Values | None = None,
    *,
    colour: str,
    thickness: float = 2,
    cap: float = 4,
) -> Spec:
    """How far it reaches from each value; without `below`, equally far both ways."""
    return {
        f"error_{along}": given(array=above, arrayminus=below, color=colour, thickness=thickness, width=cap)
    }


def points(
    x: Values,
    y: Values,
    *,
    name: str = "",
    line: Spec | None = None,
    marker: Spec | None = None,
    texts: Spec | None = None,
    interval: Spec | None = None,
    hovers: Sequence[Markup] | None = None,
    targets: Sequence[int] | None = None,
    is_clipped: bool = True,
) -> Spec:
    """Joined by a `line`, shown by a `marker`, or both. Only what has a `name` is in a legend."""
    mode = "+".join([mode for mode, part in (("lines", line), ("markers", marker), ("text", texts)) if part])
    trace = _trace("scatter", x, y, name, hovers, texts, interval)
    return trace | given(mode=mode, line=line, marker=marker, customdata=targets, cliponaxis=is_clipped)


def steps(
    x: Values,
    y: Values,
    colour: str,
    dash: str = "solid",
    *,
    name: str,
    hovers: Sequence[Markup],
    targets: Sequence[int] | None = None,
    marker: Spec | None = None,
) -> Spec:
    """A line that keeps each value until the next."""
    line = stroke(colour, dash=dash) | {"shape": "hv"}
    return points(x, y, name=name, line=line, marker=marker, hovers=hovers, targets=targets)


def bars(
    x: Values,
    y: Values,
    colour: Colours,
    *,
    name: str = "",
    pattern: str | None = None,
    opacity: float = 1,
    width: float | None = None,
    base: float | None = None,
    texts: Spec | None = None,
    texts_shrink: bool = True,
    interval: Spec | None = None,
    hovers: Sequence[Markup] | None = None,
) -> Spec:
    """Upright. Their `texts` may stand beyond the axes, and shrink to the width of a bar."""
    fill: Spec = {"color": colour, "opacity": opacity}
    if pattern is not None:
        fill["pattern"] = {"shape": pattern, "bgcolor": colour, "fgcolor": theme.PAPER, "solidity": 0.25}
    trace = _trace("bar", x, y, name, hovers, texts, interval) | given(marker=fill, width=width, base=base)
    if texts:
        trace |= {"constraintext": "outside" if texts_shrink else "none", "cliponaxis": False}
    return trace


def segments(
    amounts: Values,
    colour: str,
    *,
    name: str,
    captions: Sequence[str],
    hovers: Sequence[Markup],
    pattern: str = "",
    ink: str | None = None,
) -> Spec:
    """One part of each of some lying bars, in the rows 0, 1 and so on. `ink` is for captions and outlines."""
    fill: Spec = {"color": colour, "pattern": {"shape": pattern, "fillmode": "overlay", "fgopacity": 0.15}}
    inside = {"text": [plain(each) for each in captions], "textposition": "inside", "textangle": 0}
    if ink:
        fill["line"], inside["textfont"] = {"color": ink, "width": 0.7}, {"color": ink}
    trace = _trace("bar", amounts, list(range(len(amounts))), name, hovers, inside)
    return trace | {"orientation": "h", "insidetextanchor": "middle", "marker": fill}


def band(x: Values, low: Values, high: Values, colour: str, opacity: float) -> Spec:
    outline = _trace("scatter", [*x, *reversed(x)], [*high, *reversed(low)])
    return outline | {"mode": "none", "fill": "toself", "fillcolor": colour, "opacity": opacity}


class Label(NamedTuple):
    text: str
    x: float
    y: float
    colour: str
    side: str = "middle right"
    clearance: float = 6  # pixels across that it keeps free around its point


def labels(entries: Sequence[Label]) -> Spec:
    """Texts as one trace: Plotly draws that several times faster than as many annotations."""
    words, x, y, colours, sides, clearances = map(list, zip(*entries, strict=True)) if entries else [[]] * 6
    unseen = {"size": clearances, "opacity": 0}
    return points(x, y, marker=unseen, texts=texts(words, colours, sides, halo=_HALO), is_clipped=False)


def _trace(
    kind: str,
    x: Values,
    y: Values,
    name: str = "",
    hovers: Sequence[Markup] | None = None,
    *parts: Spec | None,
) -> Spec:
    trace: Spec = {"type": kind, "x": x, "y": y}
    trace |= {"name": plain(name)} if name else {"showlegend": False}
    trace |= {"hoverinfo": "skip"} if hovers is None else {"hovertext": hovers, "hoverinfo": "text"}
    for part in filter(None, parts):
        trace |= part
    return trace
