"""How the series of a plot are told apart: by colour, and always by a shape too."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from mcnb.course.labs.exhibits import Plot, Series
from mcnb.ui import theme
from mcnb.ui.html import Content, el
from mcnb.ui.million_club.style import COLOURS, SYMBOLS

MOST_MARKERS = 16  # a line with more points shows none of them


class Look(NamedTuple):
    """`marker`, `dash` and `pattern` are Plotly's names. `symbol` is that of a type of industry."""

    colour: str
    marker: str
    dash: str = "solid"
    pattern: str = ""
    symbol: str = ""


_PLAIN = (
    Look("#234a40", "circle"),
    Look("#a87a00", "square", "dash", "/"),
    Look("#2f74b8", "diamond", "dashdot", "x"),
    Look("#8a4a96", "triangle-up", "longdash", "\\"),
    Look("#c8474e", "triangle-down", "dot", "-"),
    Look("#2f2f33", "x", "longdashdot", "|"),
)
_TONES = {
    "reference": Look("#857d6d", "circle-open", "dot", "+"),
    "factories": Look(COLOURS["factories"], "square", symbol=SYMBOLS["factories"]),
    "raw-materials": Look(COLOURS["raw-materials"], "diamond", "dash", symbol=SYMBOLS["raw-materials"]),
    "transport": Look(COLOURS["transport"], "triangle-up", "dashdot", symbol=SYMBOLS["transport"]),
}

# The same shapes for a key, in a box of 30 by 14.
_MARKERS = {
    "circle": "M10.5 7a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
    "square": "M11 3h8v8h-8z",
    "diamond": "M15 1l6 6-6 6-6-6z",
    "triangle-up": "M15 2l5 9h-10z",
    "triangle-down": "M15 12l5-9h-10z",
    "x": "M12 2l3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3-3-3z",
}
_DASHES = {"dash": "7 4", "dashdot": "7 3 2 3", "longdash": "12 4", "dot": "2 3", "longdashdot": "12 3 2 3"}
_RISING, _FALLING = "M5 8l7-7M8 13l12-12M16 13l9-9", "M5 6l7 7M8 1l12 12M16 1l9 9"
_ACROSS, _UPRIGHT = "M5 5h20M5 9h20", "M10 1v12M15 1v12M20 1v12"
_PATTERNS = {"/": _RISING, "\\": _FALLING, "x": _RISING + _FALLING}
_PATTERNS |= {"-": _ACROSS, "|": _UPRIGHT, "+": _ACROSS + _UPRIGHT}


def looks(series: Sequence[Series]) -> list[Look]:
    plain = cycle(_PLAIN)
    return [_TONES.get(each.tone) or next(plain) for each in series]


def has_markers(plot: Plot, series: Series) -> bool:
    is_short = len(series.y) <= MOST_MARKERS and series.tone != "reference"
    return plot.kind == "dots" or (plot.kind == "lines" and (is_short or len(series.y) == 1))


def swatch(plot: Plot, series: Series, look: Look) -> Content:
    """The series in small, for the key."""
    if plot.kind == "bars" and look.symbol:
        return el("b", look.symbol, style=f"color:{look.colour}", aria_hidden="true")
    parts = []
    if plot.kind == "bars":
        parts.append(el("path", d="M5 1h20v12h-20z", fill=look.colour))
        parts.append(el("path", d=_PATTERNS.get(look.pattern), stroke=theme.PAPER, stroke_width=1.5))
    if plot.kind == "lines":
        dashes = _DASHES.get(look.dash)
        parts.append(el("path", d="M0 7h30", stroke=look.colour, stroke_width=2.5, stroke_dasharray=dashes))
    if has_markers(plot, series):
        shape = look.marker.removesuffix("-open")
        fill = look.colour if shape == look.marker else "none"
        parts.append(el("path", d=_MARKERS[shape], fill=fill, stroke=look.colour))
    return el("svg", parts, viewBox="0 0 30 14", aria_hidden="true")
