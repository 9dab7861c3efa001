"""Where a value lies in a chart's SVG: the axes, their ticks, and the margins around them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import pairwise
from math import ceil, floor, isfinite, log10
from typing import Any, NamedTuple

from mcnb.ui import theme
from mcnb.ui.charts.svg.canvas import LINE_HEIGHT, TYPE_SIZE, Canvas, Point, course, length, nth
from mcnb.ui.charts.traces import Spec

_LINE = LINE_HEIGHT * TYPE_SIZE
_TICK_GAPS = {"x": 70, "y": 34}  # the least number of pixels between two ticks that are not given
_AXES = {"x": "xaxis", "y": "yaxis", "y2": "yaxis2"}


class Bar(NamedTuple):
    """In the axes' units: `start` and `end` along it, `low` and `high` across."""

    trace: Spec
    number: int
    start: float
    end: float
    low: float
    high: float


def is_number(value: Any) -> bool:
    return value is not None and isfinite(value)


def bar_axes(trace: Spec) -> tuple[str, str]:
    """The axis along its bars, and the one across."""
    return ("x", "y") if trace.get("orientation") == "h" else ("y", "x")


def laid_out(traces: Sequence[Spec], layout: Spec) -> Iterator[Bar]:
    """The bars of these traces, side by side or on top of each other."""
    places = sorted({place for trace in traces for place in trace[bar_axes(trace)[1]]})
    room = min((b - a for a, b in pairwise(places)), default=1)
    mode, tops = layout.get("barmode", "group"), defaultdict[tuple[float, bool], float](float)
    is_shared = mode == "group" and sum(len(trace["x"]) for trace in traces) > len(places)
    slot = room * (1 - layout.get("bargap", 0.2)) / (len(traces) if is_shared else 1)
    for column, trace in enumerate(traces):
        along, across = bar_axes(trace)
        half = trace.get("width", slot * (1 - layout.get("bargroupgap", 0))) / 2
        for number, (place, value) in enumerate(zip(trace[across], trace[along], strict=False)):
            if is_number(value):
                pile = place, mode == "relative" and value < 0
                start = trace.get("base", 0 if mode == "group" else tops[pile])
                tops[pile] += value
                middle = place + is_shared * slot * (column - (len(traces) - 1) / 2)
                yield Bar(trace, number, start, start + value, middle - half, middle + half)


def interval(trace: Spec, on: str, number: int, value: float) -> tuple[float, float] | None:
    error = trace.get(f"error_{on}", {})
    above = nth(error.get("array"), number)
    below = nth(error.get("arrayminus", error.get("array")), number)
    return (value - below, value + above) if is_number(above) and is_number(below) else None


class Axis:
    def __init__(self, on: str, spec: Spec, covered: Sequence[float], pixels: float, decimal: str) -> None:
        """Without a range of its own it shows all that is `covered`. It is about `pixels` long."""
        self.on, self.spec, self._decimal = on, spec, decimal
        span: Sequence[float] = spec.get("range") or self._range(covered)
        self.first, self.last = span
        self.start, self.end = 0.0, pixels
        self.ticks = self._ticks() if spec.get("visible", True) else []
        self.labels = [label for _, label in self.ticks] if spec.get("showticklabels", True) else []
        self.title = spec.get("title", {}).get("text", "")
        self.standoff = 3 + spec.get("ticklabelstandoff", 0)

    def __call__(self, value: Any) -> float:
        place: float = self.spec["categoryarray"].index(value) if isinstance(value, str) else value
        share: float = (place - self.first) / (self.last - self.first or 1)
        return self.start + share * (self.end - self.start)

    @property
    def label_room(self) -> float:
        if self.on == "y":
            return float(self.standoff + max(map(length, self.labels), default=0))
        return float(self.standoff + _LINE * max((each.count("<br>") + 1 for each in self.labels), default=0))

    @property
    def room(self) -> float:
        """The margin that it asks for."""
        title = (_LINE * (self.title.count("<br>") + 1) + 8) * bool(self.title)
        return self.label_room + title if self.spec.get("automargin") else 0

    def _range(self, covered: Sequence[float]) -> tuple[float, float]:
        values = [*covered, *([0] if "rangemode" in self.spec else [])] or [0]
        low, high = min(values), max(values)
        padding = (high - low) * 0.06 or 1
        low -= padding * (low != 0 or self.spec.get("rangemode") != "nonnegative")
        return (high + padding, low) if "autorange" in self.spec else (low, high + padding)

    def _ticks(self) -> list[tuple[float, str]]:
        low, high = sorted((self.first, self.last))
        if "categoryarray" in self.spec:
            return list(enumerate(self.spec["categoryarray"]))
        values = self.spec.get("tickvals")
        if values is None:
            least = (high - low or 1) / max(self.end / _TICK_GAPS[self.on], 3)
            steps = (each * 10.0 ** floor(log10(least)) for each in (1, 2, 5, 10))
            step = self.spec.get("dtick") or next(each for each in steps if each >= least)
            values = [each * step for each in range(ceil(low / step), floor(high / step + 1e-9) + 1)]
        labels = self.spec.get("ticktext") or [self._label(value) for value in values]
        return [tick for tick in zip(values, labels, strict=False) if low - 1e-9 <= tick[0] <= high + 1e-9]

    def _label(self, value: float) -> str:
        is_share = bool(self.spec.get("tickformat"))
        suffix: str = "%" if is_share else self.spec.get("ticksuffix", "")
        if value and not is_share and max(abs(self.first), abs(self.last)) >= 10_000:  # as Plotly does
            value, suffix = value / 1000, f"k{suffix}"
        figure = f"{round(100 * value if is_share else value, 9) + 0.0:.10g}"
        return figure.replace("-", "−").replace(".", self._decimal) + suffix


class Plot:
    """The part of the `canvas` between the margins. `legend_room` is needed on the right and at the top."""

    def __init__(self, canvas: Canvas, traces: Sequence[Spec], layout: Spec, legend_room: Point) -> None:
        self.canvas, self.layout = canvas, layout
        margin = {"l": 80, "r": 80, "t": 100, "b": 80} | layout["margin"]
        specs = {name: layout.get(key, {}) for name, key in _AXES.items() if name != "y2" or key in layout}
        covered = {} if all("range" in each for each in specs.values()) else _covered(traces, layout)
        sizes = {
            "x": canvas.width - margin["l"] - margin["r"],
            "y": canvas.height - margin["t"] - margin["b"],
        }
        decimal = layout.get("separators", ".")[0]
        self.axes = {
            name: Axis(name[0], spec, covered.get(name, ()), sizes[name[0]], decimal)
            for name, spec in specs.items()
        }
        self.x, self.y = self.axes["x"], self.axes["y"]
        self.left, self.top = max(margin["l"], self.y.room), max(margin["t"], legend_room[1])
        self.right = canvas.width - max(margin["r"], legend_room[0])
        self.bottom = canvas.height - max(margin["b"], self.x.room)
        for axis in self.axes.values():
            axis.start, axis.end = (self.share(axis.on, each) for each in axis.spec.get("domain", (0, 1)))

    def share(self, on: str, share: float) -> float:
        """From the left or from the bottom."""
        start, end = (self.left, self.right) if on == "x" else (self.bottom, self.top)
        return float(start + share * (end - start))

    def place(self, on: str, value: float, reference: str | None) -> float:
        return self.share(on, value) if reference == "paper" else self.axes[on](value)

    def holds(self, point: Point) -> bool:
        """Not all do, once a user has narrowed an axis."""
        return self.left - 1 <= point[0] <= self.right + 1 and self.top - 1 <= point[1] <= self.bottom + 1

    def clipping(self, points: Sequence[Point | None]) -> AbstractContextManager[None]:
        """For drawing what runs through these points."""
        xs, ys = zip(*filter(None, points), (self.left, self.top), strict=True)
        if self.holds((min(xs), min(ys))) and self.holds((max(xs), max(ys))):
            return nullcontext()
        return self.canvas.clipped((self.left, self.top), (self.right, self.bottom))

    def draw_axes(self) -> None:
        shown = [axis for axis in self.axes.values() if axis.spec.get("visible", True)]
        for axis in shown:
            if axis.spec.get("showgrid", True):
                self._lines(axis, [at for at, _ in axis.ticks], axis.spec.get("gridcolor", theme.GRID))
        for axis in shown:
            if "zerolinecolor" in axis.spec and axis.first * axis.last <= 0:
                self._lines(axis, [0], axis.spec["zerolinecolor"])
            self._write(axis)

    def _lines(self, axis: Axis, values: Sequence[float], colour: str) -> None:
        ends = [
            [(at, self.top), (at, self.bottom)] if axis.on == "x" else [(self.left, at), (self.right, at)]
            for at in map(axis, values)
        ]
        self.canvas.stroke("".join(map(course, ends)), {"color": colour, "width": 1})

    def _write(self, axis: Axis) -> None:
        canvas, middle = self.canvas, (axis.start + axis.end) / 2
        for (value, _), label in zip(axis.ticks, axis.labels, strict=False):
            if axis.on == "x":
                canvas.text((axis(value), self.bottom), label, "bottom center", gap=axis.standoff)
            else:
                canvas.text((self.left, axis(value)), label, "middle left", gap=axis.standoff)
        if axis.title and axis.on == "x":
            canvas.text((middle, self.bottom + axis.label_room + 2), axis.title, "bottom center")
        elif axis.title:
            canvas.upright_text((max(self.left - axis.label_room - 10, TYPE_SIZE), middle), axis.title)


def _covered(traces: Sequence[Spec], layout: Spec) -> dict[str, list[float]]:
    """The values that each axis has to show."""
    covered = defaultdict[str, list[float]](list)
    for bar in laid_out([trace for trace in traces if trace["type"] == "bar"], layout):
        along, across = bar_axes(bar.trace)
        covered[along] += [bar.start, bar.end, *(interval(bar.trace, along, bar.number, bar.end) or ())]
        covered[across] += [bar.low, bar.high]
    for trace in traces:
        for on in "xy" if trace["type"] == "scatter" else "":
            for number, value in enumerate(trace[on]):
                if not isinstance(value, str) and is_number(value):
                    covered[trace.get(f"{on}axis", on)] += [
                        value,
                        *(interval(trace, on, number, value) or ()),
                    ]
    for shape in layout.get("shapes", ()):
        for on in "xy":
            if shape.get(f"{on}ref") != "paper":
                covered[on] += [shape[f"{on}0"], shape[f"{on}1"]]
    return covered
