"""How the series of a lab's plot are told apart, and the key that says so."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from mcnb.core.text import Catalog
from mcnb.course.labs.exhibits import REFERENCE, Mark, Plot, Series, Tone
from mcnb.ui import theme
from mcnb.ui.html import Content, Element, el

say = Catalog(Path(__file__).with_name("texts.toml"))

BAND_OPACITY = 0.2
_MOST_MARKERS = 16  # a line with more points shows none of them, and its intervals as a band


_PLAIN = (
    Tone("#234a40", "circle"),
    Tone("#a87a00", "square", "dash", "/"),
    Tone("#2f74b8", "diamond", "dashdot", "x"),
    Tone("#8a4a96", "triangle-up", "longdash", "\\"),
    Tone("#c8474e", "triangle-down", "dot", "-"),
    Tone("#2f2f33", "x", "longdashdot", "|"),
)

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


def looks(series: Sequence[Series]) -> list[Tone]:
    plain = cycle(_PLAIN)
    return [each.tone or next(plain) for each in series]


def has_markers(plot: Plot, series: Series) -> bool:
    is_short = len(series.y) <= _MOST_MARKERS and series.tone != REFERENCE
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


def _swatch(plot: Plot, series: Series, look: Tone) -> Element:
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
