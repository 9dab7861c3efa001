"""How the series of a plot are told apart: by colour, and always by a shape too."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from mcnb.course.labs.exhibits import Mark, Plot, Series
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS
from mcnb.ui import theme
from mcnb.ui.course.labs.words import say
from mcnb.ui.html import Content, Element, el

BAND_OPACITY = 0.2
_MOST_MARKERS = 16  # a line with more points shows none of them, and its intervals as a band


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
_BAR = "M5 1h20v12h-20z"
_DASHES = {"dash": "7 4", "dashdot": "7 3 2 3", "longdash": "12 4", "dot": "2 3", "longdashdot": "12 3 2 3"}
_RISING, _FALLING = "M5 8l7-7M8 13l12-12M16 13l9-9", "M5 6l7 7M8 1l12 12M16 1l9 9"
_ACROSS, _UPRIGHT = "M5 5h20M5 9h20", "M10 1v12M15 1v12M20 1v12"
_PATTERNS = {"/": _RISING, "\\": _FALLING, "x": _RISING + _FALLING}
_PATTERNS |= {"-": _ACROSS, "|": _UPRIGHT, "+": _ACROSS + _UPRIGHT}


def looks(series: Sequence[Series]) -> list[Look]:
    plain = cycle(_PLAIN)
    return [_TONES.get(each.tone) or next(plain) for each in series]


def has_markers(plot: Plot, series: Series) -> bool:
    is_short = len(series.y) <= _MOST_MARKERS and series.tone != "reference"
    return plot.kind == "dots" or (plot.kind == "lines" and (is_short or len(series.y) == 1))


def has_band(plot: Plot, series: Series) -> bool:
    return plot.kind == "lines" and len(series.low) > _MOST_MARKERS


def level_in_key(plot: Plot) -> Mark | None:
    """A lone horizontal line is named in the key, where its label can't run into the data."""
    levels = [mark for mark in plot.marks if mark.axis == "y"]
    return levels[0] if len(levels) == 1 else None


def key(plot: Plot) -> Element:
    """The legend. A lone series needs no entry."""
    drawn = zip(plot.series, looks(plot.series), strict=True) if len(plot.series) > 1 else ()
    entries = [el("li", _swatch(plot, series, look), series.name) for series, look in drawn]
    if level := level_in_key(plot):
        line = el("path", d="M0 7h30", stroke=theme.MUTED, stroke_width=1.3, stroke_dasharray="6 3")
        entries.append(el("li", _picture(line), level.label))
    if any(has_band(plot, series) for series in plot.series):
        band = el("path", d=_BAR, fill=_PLAIN[0].colour, opacity=BAND_OPACITY)
        entries.append(el("li", _picture(band), say("interval")))
    elif any(series.low for series in plot.series):
        whisker = el("path", d="M12 1h6M15 1v12M12 13h6", stroke=theme.INK, stroke_width=1.3)
        entries.append(el("li", _picture(whisker, width=14), say("interval")))
    return el("ul.key", entries)


def _swatch(plot: Plot, series: Series, look: Look) -> Element:
    if plot.kind == "bars" and look.symbol:
        return el("b", look.symbol, style=f"color:{look.colour}", aria_hidden="true")
    parts = []
    if plot.kind == "bars":
        parts.append(el("path", d=_BAR, fill=look.colour))
        parts.append(el("path", d=_PATTERNS.get(look.pattern), stroke=theme.PAPER, stroke_width=1.5))
    if plot.kind == "lines":
        dashes = _DASHES.get(look.dash)
        parts.append(el("path", d="M0 7h30", stroke=look.colour, stroke_width=2.5, stroke_dasharray=dashes))
    if has_markers(plot, series):
        shape = look.marker.removesuffix("-open")
        fill = look.colour if shape == look.marker else "none"
        parts.append(el("path", d=_MARKERS[shape], fill=fill, stroke=look.colour))
    return _picture(parts, width={"lines": 30, "bars": 22, "dots": 14}[plot.kind])


def _picture(content: Content, width: int = 30) -> Element:
    return el("svg", content, viewBox=f"{15 - width // 2} 0 {width} 14", aria_hidden="true")
