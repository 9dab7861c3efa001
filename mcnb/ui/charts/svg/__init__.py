"""A chart as SVG: where no script may run, as in a saved notebook, and where Plotly would slow play down.

It reads what the vocabulary of `mcnb.ui.charts` writes, by Plotly's rules and defaults. `can_draw` refuses
anything else, since a picture that ignores a part of its chart could be wrong.
"""

from collections.abc import Iterator
from contextlib import nullcontext
from typing import Any

from mcnb.ui.charts.svg.axes import Plot
from mcnb.ui.charts.svg.canvas import SYMBOLS, Canvas
from mcnb.ui.charts.svg.elastic import ElasticCanvas
from mcnb.ui.charts.svg.extras import Legend, draw_annotation, draw_rule, draw_title
from mcnb.ui.charts.svg.sankey import draw_sankey
from mcnb.ui.charts.svg.traces import draw_bars, draw_points
from mcnb.ui.charts.traces import Spec

_NARROW = 420  # pixels, as in screen.js and charts.css

_READ = """
    data layout font family color size paper_bgcolor plot_bgcolor showlegend margin l r t b shapes annotations
    separators width height title text bargap bargroupgap xaxis yaxis yaxis2 automargin gridcolor showgrid
    zeroline zerolinecolor standoff tickvals ticktext range dtick ticksuffix ticklabelstandoff showticklabels
    visible domain categoryarray legend orientation x y xanchor yanchor xref yref x0 x1 y0 y1 xsizemode layer
    label padding line dash name mode marker opacity textposition textfont weight shadow error_x error_y array
    arrayminus thickness fillcolor pattern bgcolor fgcolor fgopacity fillmode solidity base node link source
    target value pad
"""
_WITHOUT_EFFECT = """
    elastic drawing narrow template hovermode dragmode hoverlabel hovertext hoverinfo hovertemplate customdata
    fixedrange itemclick itemdoubleclick cliponaxis constraintext insidetextanchor backoff arrangement
    valueformat legendgroup tracegroupgap uniformtext minsize ticklabeloverflow
"""
_ANY_VALUE = frozenset((_READ + _WITHOUT_EFFECT).split())
_SOME_VALUES: dict[str, tuple[object, ...]] = {
    "type": ("scatter", "bar", "sankey", "line", "category"),
    "shape": ("hv", "", "/", "\\", "x", "-", "|", "+", "."),
    "symbol": (*SYMBOLS, *(f"{name}-open" for name in SYMBOLS)),
    "fill": ("toself",),
    "barmode": ("group", "stack", "relative"),
    "rangemode": ("tozero", "nonnegative"),
    "autorange": ("reversed",),
    "tickformat": ("", "~%", ".0%"),
    "tickangle": (0,),
    "textangle": (0,),
    "angleref": ("previous",),
    "traceorder": ("normal",),
    "showarrow": (False,),
}


def can_draw(spec: Spec) -> bool:
    layout = spec["layout"]
    has_own_look = "margin" in layout and "color" in layout.get("font", {})
    if not has_own_look or layout.get("template", {}).get("layout"):
        return False  # it leaves its look to Plotly
    return all(
        key in _ANY_VALUE or value in _SOME_VALUES.get(key, ()) for key, value in _entries(spec)
    ) and all(_is_plain(trace, layout) for trace in spec["data"])


def _entries(part: Any) -> Iterator[tuple[str, object]]:
    if isinstance(part, dict):
        for key, value in part.items():
            yield key, value
            if key not in ("narrow", "hoverlabel", "template"):
                yield from _entries(value)
    elif isinstance(part, list | tuple) and part and isinstance(part[0], dict):
        for each in part:
            yield from _entries(each)


def _is_plain(trace: Spec, layout: Spec) -> bool:
    """Whether it says all that `points` and `bars` say, and has numbers wherever an axis has."""
    if trace["type"] == "sankey":
        return True
    axes = {"x": layout.get("xaxis", {}), "y": layout.get(f"yaxis{trace.get('yaxis', 'y')[1:]}", {})}
    is_styled = "hoverinfo" in trace and "visible" not in trace
    return is_styled and all(
        on in trace and all(each is None or isinstance(each, int | float) for each in trace[on])
        for on, axis in axes.items()
        if "categoryarray" not in axis
    )


def draw(spec: Spec, width: int, height: int) -> Canvas:
    """`width` and `height` are in pixels."""
    canvas, changes = Canvas(width, height, spec["layout"]), _narrow(spec) if width < _NARROW else {}
    _paint(
        canvas, [trace | changes.get(number, {}) for number, trace in enumerate(spec["data"])], spec["layout"]
    )
    return canvas


def draw_elastic(spec: Spec) -> str:
    """For a place of any size. The chart has only `points` and `rule`s, between untitled axes with a span."""
    canvas, changes, data = ElasticCanvas(spec["layout"]), _narrow(spec), []
    for number, trace in enumerate(spec["data"]):
        mute = {key: value for key, value in trace.items() if key != "hovertext"}  # screen.js shows that
        if number in changes:
            data += [mute | {"class": "if-wide"}, mute | changes[number] | {"class": "if-narrow"}]
        else:
            data.append(mute)
    _paint(canvas, data, spec["layout"] | {"margin": dict.fromkeys("lrtb", 0)})
    return canvas.svg


def _paint(canvas: Canvas, data: list[Spec], layout: Spec) -> None:
    traces = [trace for trace in data if trace["type"] != "sankey"]
    legend = Legend(canvas, traces, layout)
    plot = Plot(canvas, traces, layout, legend.room)
    rules = layout.get("shapes", ())
    if traces:
        plot.draw_axes()
    for rule in rules:
        if rule.get("layer") == "below":
            draw_rule(plot, rule)
    draw_bars(plot, [trace for trace in traces if trace["type"] == "bar"])
    for trace in data:
        if trace["type"] == "scatter":
            with canvas.inside("g", class_=trace["class"]) if "class" in trace else nullcontext():
                draw_points(plot, trace)
        elif trace["type"] == "sankey":
            draw_sankey(plot, trace)
    for rule in rules:
        if rule.get("layer") != "below":
            draw_rule(plot, rule)
    for annotation in layout.get("annotations", ()):
        draw_annotation(plot, annotation)
    legend.draw(plot)
    draw_title(plot, layout.get("title", {}))


def _narrow(spec: Spec) -> dict[int, Spec]:
    """What changes in a narrow place, by the trace's number."""
    narrow = spec.get("narrow", ())
    return {
        int(key): each for key, each in (narrow.items() if isinstance(narrow, dict) else enumerate(narrow))
    }
