"""A lab's plot as a Plotly spec. Its titles and its key are text around it, which can wrap."""

from itertools import pairwise
from math import isfinite

from mcnb.core.text import Text
from mcnb.course.labs.exhibits import Mark, Plot, Series
from mcnb.ui import charts as plots
from mcnb.ui import theme
from mcnb.ui.charts import Spec
from mcnb.ui.charts.looks import BAND_OPACITY, Look, has_band, has_markers, level_in_key, looks
from mcnb.ui.course.labs.words import say

_MOST_LABELS = {"bars": 12, "dots": 6, "lines": 0}  # more values would run into each other
_MOST_TICKS = 12
_AXIS_LETTERS = 44  # what fits side by side under a plot on a phone
_NEXT_TO_NOTHING = 1e-9  # Plotly puts the label of a zero now above the axis, now below
_CLEAR = "rgba(0,0,0,0)"
_HALO = f"0 0 3px {theme.PAPER}, 0 0 3px {theme.PAPER}"


def chart(plot: Plot, lang: str, *, is_bold: bool = False) -> Spec:
    """`is_bold` makes lines thick and figures dark enough for the back row."""
    return _Chart(plot, lang, is_bold).spec()


class _Chart:
    def __init__(self, plot: Plot, lang: str, is_bold: bool) -> None:
        self.plot, self.lang = plot, lang
        self.weight, self.ink = (1.5, theme.INK) if is_bold else (1.0, theme.MUTED)
        xs = [x for series in plot.series for x in series.x]
        self.categories = list(dict.fromkeys(x.text(lang) for x in xs if isinstance(x, Text)))
        self.places = sorted({self._place(x) for x in xs})
        self.has_labels = len(xs) <= _MOST_LABELS[plot.kind]
        largest = max((abs(y) for series in plot.series for y in series.y), default=0)
        self.digits = (largest < 100) + (largest < 10)  # three in all for the largest value

    def spec(self) -> Spec:
        drawn = list(zip(self.plot.series, looks(self.plot.series), strict=True))
        traces = [self._trace(number, series, look) for number, (series, look) in enumerate(drawn)]
        traces += [self._band(series, look) for series, look in drawn if has_band(self.plot, series)]
        return plots.spec(
            traces,
            xaxis=self._x_axis(),
            yaxis=self._y_axis(),
            shapes=[self._mark(mark, number) for number, mark in enumerate(self.plot.marks)],
            font={"family": theme.FONT, "color": self.ink},
            paper_bgcolor=_CLEAR,
            plot_bgcolor=_CLEAR,
            separators=",." if self.lang == "de" else ".,",
            bargap=0.25,
            bargroupgap=0.06,
            margin={"l": 8, "r": 14, "t": 8, "b": 8},
        )

    def _place(self, x: float | Text) -> float:
        return self.categories.index(x.text(self.lang)) if isinstance(x, Text) else x

    def _trace(self, number: int, series: Series, look: Look) -> Spec:
        trace = {
            "name": plots.plain(series.name.text(self.lang)),
            "x": [self._place(x) + self._sidestep(number) for x in series.x],
            "y": [_finite(y) for y in series.y],
            "hovertext": [self._details(series, index) for index in range(len(series.y))],
            "hoverinfo": "text",
            "textfont": {
                "color": look.colour if look.symbol else theme.INK,
                "shadow": _HALO,
                "weight": "bold",
            },
            "cliponaxis": False,
        }
        if series.low and not has_band(self.plot, series):
            trace["error_y"] = {
                "array": [_finite(high - y) for y, high in zip(series.y, series.high, strict=True)],
                "arrayminus": [_finite(y - low) for y, low in zip(series.y, series.low, strict=True)],
                "color": theme.INK if self.plot.kind == "bars" else look.colour,
                "thickness": 1.3 * self.weight,
                "width": 3,
            }
        if self.plot.kind == "bars":
            return trace | self._bars(series, look)
        side = "left" if self._sidestep(number) < 0 else "right"
        return trace | self._points(series, look) | {"textposition": f"middle {side}"}

    def _band(self, series: Series, look: Look) -> Spec:
        places = [self._place(x) for x in series.x]
        return {
            "type": "scatter",
            "mode": "none",
            "x": [*places, *reversed(places)],
            "y": [_finite(y) for y in (*series.high, *reversed(series.low))],
            "fill": "toself",
            "fillcolor": look.colour,
            "opacity": BAND_OPACITY,
            "hoverinfo": "skip",
        }

    def _sidestep(self, number: int) -> float:
        """Series that share a category stand side by side, so that their intervals don't overlap."""
        count = len(self.plot.series)
        is_shared = sum(len(series.x) for series in self.plot.series) > len(self.categories) > 0
        return (number - (count - 1) / 2) * 0.4 / count if is_shared and self.plot.kind == "dots" else 0

    def _bars(self, series: Series, look: Look) -> Spec:
        """An interval would strike a value out, so bars with one leave theirs to the axis."""
        values = [self._number(y, "y") if self.has_labels and not series.low else "" for y in series.y]
        pattern = {"shape": look.pattern, "bgcolor": look.colour, "fgcolor": theme.PAPER, "solidity": 0.25}
        return {
            "type": "bar",
            "y": [y or _NEXT_TO_NOTHING for y in series.y],
            "marker": {"color": look.colour, "pattern": pattern},
            "text": [plots.plain(f"{look.symbol} {value}".strip()) for value in values],
            "textposition": "outside",
            "constraintext": "none" if look.symbol else "outside",
        }

    def _points(self, series: Series, look: Look) -> Spec:
        is_line = self.plot.kind == "lines"
        modes = {"lines": is_line, "markers": has_markers(self.plot, series), "text": self.has_labels}
        size = 11 if self.has_labels else 8
        return {
            "type": "scatter",
            "mode": "+".join(mode for mode, is_used in modes.items() if is_used),
            "line": {"color": look.colour, "dash": look.dash, "width": 2.2 * self.weight},
            "marker": {"color": look.colour, "symbol": look.marker, "size": size * self.weight},
            "text": [plots.plain(self._number(y, "y")) for y in series.y] if self.has_labels else None,
        }

    def _details(self, series: Series, index: int) -> str:
        x = series.x[index]
        value = self._number(series.y[index], "y")
        if series.low and isfinite(series.low[index]):
            low, high = (self._number(bounds[index], "y") for bounds in (series.low, series.high))
            value = say("with-interval", value=value, low=low, high=high).text(self.lang)
        where = x.text(self.lang) if isinstance(x, Text) else self._number(x, "x")
        return (
            f"<b>{plots.plain(series.name.text(self.lang), 40)}</b><br>{plots.plain(f'{where}: {value}', 40)}"
        )

    def _number(self, value: float, axis: str) -> str:
        if axis in self.plot.percent:
            return say("percent", number=value).text(self.lang)
        digits = self.digits if axis == "y" else 2
        return say("number", number=round(float(value), digits)).text(self.lang)

    def _x_axis(self) -> Spec:
        axis = self._axis("x") | {"showgrid": False, "zeroline": False, "ticklabelstandoff": 4}
        if self.categories:
            width = max(_AXIS_LETTERS // len(self.categories), 6)
            names = [_wrapped(name, width) for name in self.categories]
            return axis | {"tickvals": self.places, "ticktext": names, "range": [-0.5, len(names) - 0.5]}
        if len(self.places) <= _MOST_TICKS and self._are_well_apart():
            axis["tickvals"] = self.places
        return axis

    def _are_well_apart(self) -> bool:
        """Whether each x can have its own tick."""
        gaps = [right - left for left, right in pairwise(self.places)]
        is_whole = all(place == int(place) for place in self.places)
        return is_whole and len(gaps) > 1 and min(gaps) >= sum(gaps) / 20

    def _y_axis(self) -> Spec:
        """It covers zero, every interval and every mark, with room for labels."""
        plot = self.plot
        values = [y for each in plot.series for y in (*each.y, *each.low, *each.high) if isfinite(y)]
        values += [0, *(mark.at for mark in plot.marks if mark.axis == "y"), *(plot.y_span or ())]
        low, high = min(values), max(values)
        room = (high - low or 1) * (0.14 if plot.kind == "bars" or plot.marks else 0.05)
        lines = {"gridcolor": theme.GRID, "zerolinecolor": theme.GOLD, "ticklabelstandoff": 4}
        return self._axis("y") | lines | {"range": [low - room * (low < 0), high + room]}

    def _axis(self, axis: str) -> Spec:
        return {"automargin": True, "fixedrange": True, "tickformat": "~%" * (axis in self.plot.percent)}

    def _mark(self, mark: Mark, number: int) -> Spec:
        """An upright line's label stands on the side with more room, each a line lower than the last."""
        axis, across = ("x", "y") if mark.axis == "x" else ("y", "x")
        text = "" if mark is level_in_key(self.plot) else plots.plain(mark.label.text(self.lang))
        label = {"textangle": 0, "font": {"color": theme.INK, "shadow": _HALO}, "padding": 3}
        if axis == "x":
            is_on_the_right = bool(self.places) and mark.at > (self.places[0] + self.places[-1]) / 2
            text = " <br>" * sum(each.axis == "x" for each in self.plot.marks[:number]) + text
            label |= {"textposition": "end", "xanchor": "right" if is_on_the_right else "left"}
        else:
            label |= {"textposition": "end", "xanchor": "right"}
        label |= {"text": text, "yanchor": "top" if axis == "x" else "bottom"}
        ends = {f"{axis}0": mark.at, f"{axis}1": mark.at, f"{across}0": 0, f"{across}1": 1}
        line = {"color": theme.MUTED, "width": 1.2 * self.weight, "dash": "6px,3px"}
        return {"type": "line", "line": line, "label": label, f"{across}ref": "paper", **ends}


def _wrapped(name: str, width: int) -> str:
    """Between words only."""
    return plots.plain(name, max([width, *map(len, name.split())]))


def _finite(value: float) -> float | None:
    """JSON has no infinity."""
    return round(value, 6) if isfinite(value) else None
