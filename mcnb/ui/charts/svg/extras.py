"""What stands around the traces in a chart's SVG: rules, annotations, the title and the legend."""

from collections.abc import Sequence

from mcnb.ui.charts.svg.axes import Plot
from mcnb.ui.charts.svg.canvas import Canvas, Point, course, length, nth
from mcnb.ui.charts.traces import Spec

_ROW = 19
_SAMPLE = 30  # the room for a trace's line or marker in the legend
_OPPOSITE = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


def _side(anchored: Spec) -> str:
    """A text that is anchored at its left stands to the right."""
    return " ".join(_OPPOSITE.get(anchored.get(key, ""), "") for key in ("yanchor", "xanchor"))


def draw_rule(plot: Plot, shape: Spec) -> None:
    def place(on: str, end: int) -> float:
        value, reference = shape[f"{on}{end}"], shape.get(f"{on}ref")
        if shape.get(f"{on}sizemode") == "pixel":
            return float(plot.place(on, shape[f"{on}anchor"], reference) + value)
        return plot.place(on, value, reference)

    start, end = ((place("x", each), place("y", each)) for each in (0, 1))
    plot.canvas.stroke(course([start, end]), shape.get("line", {}))
    if label := shape.get("label"):
        side, gap = _side(label), label.get("padding", 3)
        x = end[0] + gap * (("right" in side) - ("left" in side))
        plot.canvas.text((x, end[1]), label.get("text", ""), side, label.get("font"))


def draw_annotation(plot: Plot, note: Spec) -> None:
    x, y = (
        plot.place(on, note[on], note.get(f"{on}ref")) if on in note else plot.share(on, 0.5) for on in "xy"
    )
    plot.canvas.text((x, y), note.get("text", ""), _side(note), note.get("font"))


def draw_title(plot: Plot, title: Spec) -> None:
    plot.canvas.text((plot.canvas.width / 2, 4), title.get("text", ""), "bottom center", title.get("font"))


class Legend:
    """In rows above the plot, or in a column beside it."""

    def __init__(self, canvas: Canvas, traces: Sequence[Spec], layout: Spec) -> None:
        self._spec = layout.get("legend", {})
        self._is_above = self._spec.get("orientation") == "h"
        named = [trace for trace in traces if "name" in trace and trace.get("showlegend", True)]
        title = [{"name": self._spec["title"]["text"]}] if "title" in self._spec else []
        self._entries: list[tuple[float, int, Spec]] = []  # each with its place across, and its row
        across, row, widest = 0.0, 0, 0.0
        for trace in title + named if layout.get("showlegend") else ():
            width = _SAMPLE * ("type" in trace) + length(trace["name"]) + 8
            if across and (not self._is_above or across + width > canvas.width - 60):
                across, row = 0, row + 1
            self._entries.append((across, row, trace))
            across, widest = across + width, max(widest, width)
        self._height = _ROW * (row + 1) * bool(self._entries)
        self.room: Point = (
            (0, self._height and self._height + 4) if self._is_above else (widest and widest + 6, 0)
        )

    def draw(self, plot: Plot) -> None:
        level = plot.share("y", self._spec.get("y", 0.5))
        left = plot.left if self._is_above else plot.right + 6
        top = level - self._height * (1 if self._is_above else 0.5)
        left = min(left, 50) if self._is_above else left
        for across, row, trace in self._entries:
            x, y = left + across, top + (row + 0.5) * _ROW
            plot.canvas.text((x + _SAMPLE * ("type" in trace), y), trace["name"], "middle right")
            _draw_sample(plot.canvas, trace, x + _SAMPLE / 2 - 2, y)


def _draw_sample(canvas: Canvas, trace: Spec, x: float, y: float) -> None:
    mode, marker = trace.get("mode", ""), trace.get("marker", {})
    if trace.get("type") == "bar":
        canvas.box((x - 2, y - 6), (x + 10, y + 6), marker)
    if "lines" in mode:
        canvas.stroke(course([(x - 12, y), (x + 12, y)]), trace.get("line", {}))
    if "markers" in mode:
        canvas.marker((x, y), marker | {"size": min(nth(marker.get("size", 6), 0) or 6, 14)})
