"""A lab's plot as a Plotly spec. Its titles and its key are text around it, which can wrap."""

from itertools import pairwise
from math import isfinite
from typing import Any

from mcnb.core.text import Text
from mcnb.course.labs.exhibits import Mark, Plot, Series, Tone
from mcnb.ui import theme
from mcnb.ui.charts import (
    Margin,
    Markup,
    Spec,
    axis,
    band,
    bars,
    chart,
    interval,
    legend,
    marker,
    plain,
    points,
    rule,
    stroke,
    texts,
    titled,
)
from mcnb.ui.charts.looks import BAND_OPACITY, has_band, has_markers, level_in_key, looks, say

_MOST_LABELS = {"bars": 12, "dots": 6, "lines": 0}  # more values would run into each other
_MOST_TICKS = 12
_AXIS_LETTERS = 44  # what fits side by side under a plot on a phone
_NEXT_TO_NOTHING = 1e-9  # Plotly puts the label of a zero now above the axis, now below
_CLEAR = "rgba(0,0,0,0)"
_HALO = f"0 0 3px {theme.PAPER}, 0 0 3px {theme.PAPER}"


def plot_chart(plot: Plot, lang: str, *, is_bold: bool = False) -> Spec:
    """`is_bold` makes lines thick and figures dark enough for the back row."""
    return _Chart(plot, lang, is_bold).spec()


def lone_chart(plot: Plot, lang: str) -> Spec:
    """For a figure of its own: it holds the titles of its axes, its legend and the names of all its marks."""
    spec = plot_chart(plot, lang)
    layout = spec["layout"]
    layout |= {"showlegend": len(plot.series) > 1, "legend": legend()}
    layout |= {"paper_bgcolor": theme.PAPER, "plot_bgcolor": theme.PAPER}
    for name, title in (("xaxis", plot.x_title), ("yaxis", plot.y_title)):
        if title:
            layout[name]["title"] = {"text": plain(title.text(lang))}
    for mark, shape in zip(plot.marks, layout["shapes"], strict=True):
        shape["label"]["text"] = shape["label"]["text"] or plain(mark.label.text(lang))
    return spec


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
        return chart(
            traces,
            x=self._x_axis(),
            y=self._y_axis(),
            rules=[self._mark(mark, number) for number, mark in enumerate(self.plot.marks)],
            margin=Margin(8, 14, 8, 8),
            lang=self.lang,
            ink=self.ink,
            paper=_CLEAR,
            bargap=0.25,
            bargroupgap=0.06,
        )

    def _place(self, x: float | Text) -> float:
        return self.categories.index(x.text(self.lang)) if isinstance(x, Text) else x

    def _trace(self, number: int, series: Series, look: Tone) -> Spec:
        name, sidestep = series.name.text(self.lang), self._sidestep(number)
        places = [self._place(x) + sidestep for x in series.x]
        hovers = [self._details(series, index) for index in range(len(series.y))]
        ink = look.colour if look.symbol else theme.INK
        if self.plot.kind == "bars":
            return bars(
                places,
                [y or _NEXT_TO_NOTHING for y in series.y],
                look.colour,
                name=name,
                pattern=look.pattern,
                texts=texts(self._captions(series, look), ink, "outside", halo=_HALO),
                texts_shrink=not look.symbol,
                interval=self._interval(series, theme.INK),
                hovers=hovers,
            )
        size, side = (11 if self.has_labels else 8) * self.weight, "left" if sidestep < 0 else "right"
        values = [self._number(y, "y") for y in series.y if self.has_labels]
        return points(
            places,
            [_finite(y) for y in series.y],
            name=name,
            line=stroke(look.colour, 2.2 * self.weight, look.dash) if self.plot.kind == "lines" else None,
            marker=marker(look.colour, size, look.marker) if has_markers(self.plot, series) else None,
            texts=texts(values, ink, f"middle {side}", halo=_HALO) if values else None,
            interval=self._interval(series, look.colour),
            hovers=hovers,
            is_clipped=False,
        )

    def _interval(self, series: Series, colour: str) -> Spec | None:
        if not series.low or has_band(self.plot, series):
            return None
        above = [_finite(high - y) for y, high in zip(series.y, series.high, strict=True)]
        below = [_finite(y - low) for y, low in zip(series.y, series.low, strict=True)]
        return interval("y", above, below, colour=colour, thickness=1.3 * self.weight, cap=3)

    def _band(self, series: Series, look: Tone) -> Spec:
        low, high = ([_finite(y) for y in bounds] for bounds in (series.low, series.high))
        return band([self._place(x) for x in series.x], low, high, look.colour, BAND_OPACITY)

    def _sidestep(self, number: int) -> float:
        """Series that share a category stand side by side, so that their intervals don't overlap."""
        count = len(self.plot.series)
        is_shared = sum(len(series.x) for series in self.plot.series) > len(self.categories) > 0
        return (number - (count - 1) / 2) * 0.4 / count if is_shared and self.plot.kind == "dots" else 0

    def _captions(self, series: Series, look: Tone) -> list[str]:
        """An interval would strike a value out, so bars with one leave theirs to the axis."""
        values = [self._number(y, "y") if self.has_labels and not series.low else "" for y in series.y]
        return [f"{look.symbol} {value}".strip() for value in values]

    def _details(self, series: Series, index: int) -> Markup:
        x = series.x[index]
        value = self._number(series.y[index], "y")
        if series.low and isfinite(series.low[index]):
            low, high = (self._number(bounds[index], "y") for bounds in (series.low, series.high))
            value = say("with-interval", value=value, low=low, high=high).text(self.lang)
        where = x.text(self.lang) if isinstance(x, Text) else self._number(x, "x")
        return titled(plain(series.name.text(self.lang), 40), plain(f"{where}: {value}", 40))

    def _number(self, value: float, on: str) -> str:
        if on in self.plot.percent:
            return say("percent", number=value).text(self.lang)
        digits = self.digits if on == "y" else 2
        return say("number", number=round(float(value), digits)).text(self.lang)

    def _x_axis(self) -> Spec:
        if self.categories:
            width = max(_AXIS_LETTERS // len(self.categories), 6)
            names = [_wrapped(name, width) for name in self.categories]
            span = [-0.5, len(names) - 0.5]
            # A name that is slanted to fit may jut out, and mustn't be dropped.
            return self._axis("x", span, ticks=self.places, ticktext=names, ticklabeloverflow="allow")
        has_own_ticks = len(self.places) <= _MOST_TICKS and self._are_well_apart()
        return self._axis("x", ticks=self.places if has_own_ticks else None)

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
        return self._axis("y", [low - room * (low < 0), high + room], grid=True, zero=theme.GOLD)

    def _axis(self, on: str, span: list[float] | None = None, **more: Any) -> Spec:
        form = "~%" * (on in self.plot.percent)
        return axis(span, makes_room=True, tickformat=form, ticklabelstandoff=4, **more)

    def _mark(self, mark: Mark, number: int) -> Spec:
        """An upright line's label stands on the side with more room, each a line lower than the last."""
        text = "" if mark is level_in_key(self.plot) else plain(mark.label.text(self.lang))
        label = {"text": text, "xanchor": "right", "yanchor": "bottom"}
        if mark.axis == "x":
            is_on_the_right = bool(self.places) and mark.at > (self.places[0] + self.places[-1]) / 2
            text = " <br>" * sum(each.axis == "x" for each in self.plot.marks[:number]) + text
            label = {"text": text, "xanchor": "right" if is_on_the_right else "left", "yanchor": "top"}
        look = {"font": {"color": theme.INK, "shadow": _HALO}, "padding": 3}
        return rule(mark.axis, mark.at, stroke(theme.MUTED, 1.2 * self.weight, "6px,3px"), label=label | look)


def _wrapped(name: str, width: int) -> str:
    """Between words only."""
    return plain(name, max([width, *map(len, name.split())]))


def _finite(value: float) -> float | None:
    """JSON has no infinity."""
    return round(value, 6) if isfinite(value) else None
