"""Points, lines and bars in a chart's SVG."""

from collections.abc import Sequence

from mcnb.ui import theme
from mcnb.ui.charts.svg.axes import Bar, Plot, bar_axes, interval, is_number, laid_out
from mcnb.ui.charts.svg.canvas import TYPE_SIZE, Point, course, length, nth
from mcnb.ui.charts.traces import Spec

_SMALLEST_TYPE = 7


def draw_points(plot: Plot, trace: Spec) -> None:
    canvas, mode, marker = plot.canvas, trace.get("mode", "lines+markers"), trace.get("marker", {})
    y_axis = plot.axes[trace.get("yaxis", "y")]
    places = [
        (plot.x(x), y_axis(y)) if is_number(x) and (isinstance(y, str) or is_number(y)) else None
        for x, y in zip(trace["x"], trace["y"], strict=False)
    ]
    with plot.clipping(places):
        if "fill" in trace:
            outline = course(filter(None, places))
            canvas.add("path", d=outline, fill=trace.get("fillcolor"), opacity=trace.get("opacity"))
        if "lines" in mode:
            line = trace.get("line", {})
            canvas.stroke(course(places, is_stepped="shape" in line), line, trace.get("opacity"))
    with_intervals = [on for on in "xy" if f"error_{on}" in trace]
    if mode == "lines" and not with_intervals and "hovertext" not in trace:
        return
    for number, place in enumerate(places):
        if not place or not plot.holds(place):
            continue
        for on in with_intervals:
            _draw_interval(plot, trace, on, number, trace[on][number], place)
        if "markers" in mode:
            before = places[number - 1] if number and "angleref" in marker else None
            canvas.marker(place, marker, number, before)
        if "text" in mode and (text := nth(trace.get("text"), number)):
            side = nth(trace.get("textposition", "middle center"), number)
            gap = nth(marker.get("size", 6), number) / 1.6 + 1 if "markers" in mode else 0
            canvas.text(place, str(text), side, trace.get("textfont"), number, gap)
        canvas.spot(place, trace, number)


def _draw_interval(plot: Plot, trace: Spec, on: str, number: int, value: float, place: Point) -> None:
    if f"error_{on}" not in trace or not (ends := interval(trace, on, number, value)):
        return
    error, across = trace[f"error_{on}"], place[on == "x"]
    low, high, cap = *map(plot.axes[on], ends), error.get("width", 4)
    lines = [[(low, across), (high, across)]]
    lines += [[(end, across - cap), (end, across + cap)] for end in (low, high) if cap]
    path = "".join(course(_point(on, *each) for each in line) for line in lines)
    plot.canvas.stroke(path, {"color": error.get("color", theme.INK), "width": error.get("thickness", 2)})


def _point(on: str, along: float, across: float) -> Point:
    return (along, across) if on == "x" else (across, along)


def draw_bars(plot: Plot, traces: Sequence[Spec]) -> None:
    for bar in laid_out(traces, plot.layout):
        on, other = bar_axes(bar.trace)
        start, end = map(plot.axes[on], (bar.start, bar.end))
        low, high = map(plot.axes[other], (bar.low, bar.high))
        corners = _point(on, start, low), _point(on, end, high)
        if bar.start != bar.end:
            with plot.clipping(corners):
                plot.canvas.box(*corners, bar.trace.get("marker", {}), bar.number)
        tip, middle = (_point(on, along, (low + high) / 2) for along in (end, (start + end) / 2))
        if not plot.holds(tip):
            continue
        _draw_interval(plot, bar.trace, on, bar.number, bar.end, tip)
        _caption(plot, bar, tip, middle, [abs(a - b) for a, b in zip(*corners, strict=True)])
        plot.canvas.spot(middle, bar.trace, bar.number)


def _caption(plot: Plot, bar: Bar, tip: Point, middle: Point, size: Sequence[float]) -> None:
    """It shrinks to the bar, and is left out where it could no longer be read."""
    trace = bar.trace
    text, font = str(nth(trace.get("text"), bar.number) or ""), trace.get("textfont", {})
    if not text.strip():
        return
    wanted, is_lying = font.get("size", TYPE_SIZE), trace.get("orientation") == "h"
    fitting = min(wanted, round(size[0] / (length(text, 1) or 1), 1))
    if trace.get("textposition") == "outside":
        sides = ("middle right", "middle left") if is_lying else ("top center", "bottom center")
        place, side = tip, sides[bar.end < bar.start]
        fitting = wanted if is_lying or trace.get("constraintext") == "none" else fitting
    else:
        place, side, fitting = middle, "middle center", min(fitting, size[1])
        font = {"color": _ink_on(nth(trace.get("marker", {}).get("color", ""), bar.number))} | font
    if fitting >= _SMALLEST_TYPE:
        plot.canvas.text(place, text, side, font | {"size": fitting}, bar.number)


def _ink_on(colour: str) -> str:
    red, green, blue = (
        bytes.fromhex(colour[1:]) if colour[:1] == "#" and len(colour) == 7 else (255, 255, 255)
    )
    return "#fff" if 0.299 * red + 0.587 * green + 0.114 * blue < 128 else theme.INK
