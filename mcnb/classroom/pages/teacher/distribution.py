"""The debrief's chart: each table as a dot over the simulated games, with a row for each treatment."""

from collections.abc import Mapping
from itertools import pairwise
from math import isfinite

from mcnb.classroom.debrief import Comparison, Group
from mcnb.classroom.words import say
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui import charts as plots
from mcnb.ui import theme

_COLOURS = ("#234a40", "#a8511b")
_SYMBOLS = ("circle", "square")
_SHADES = ("#c9d8d1", "#efd9c2")
_HEIGHT = 0.72  # of the bars, where a row is 1
_DOTS_ACROSS = 14
_NUMBERED = 16  # with more tables the dots are smaller, and their numbers show on hover


def distribution(comparison: Comparison, lang: str) -> plots.Spec:
    edges, counts = comparison.histograms()
    groups, form = comparison.groups, comparison.indicator.form
    values = [value for group in groups for value in group.tables.values()]
    low, high = min(edges[0], *values), max(edges[-1], *values)
    traces = []
    for row, group in enumerate(groups):
        tallest = max(counts[row])
        bars = {
            "type": "bar",
            "x": [(left + right) / 2 for left, right in pairwise(edges)],
            "y": [_HEIGHT * count / tallest for count in counts[row]],
            "base": -row,
            "width": 0.94 * (edges[1] - edges[0]),
            "marker": {"color": _SHADES[row]},
            "hoverinfo": "skip",
        }
        dots = _dots(group.tables, row, (high - low) / _DOTS_ACROSS, form, lang)
        traces += [bars, dots, _mean(group, row, comparison.highest)]
    padding, is_split = (high - low) / 25, len(groups) > 1
    return plots.spec(
        traces,
        barmode="overlay",
        separators=",." if lang == "de" else ".,",
        margin={"l": 24 if is_split else 6, "r": 8, "t": 4, "b": 24},
        xaxis={
            "range": [low - padding, high + padding],
            "tickformat": form if "%" in form else "",
            "fixedrange": True,
            "gridcolor": theme.GRID,
            "zeroline": False,
        },
        yaxis={
            "range": [0.78 - len(groups), _HEIGHT + 0.1],
            "tickvals": [_HEIGHT / 2 - row for row in range(len(groups))] if is_split else [],
            "ticktext": [f"<b>{name}</b> " for name in TREATMENTS],
            "fixedrange": True,
            "showgrid": False,
            "zeroline": False,
        },
    )


def _dots(tables: Mapping[int, float], row: int, room: float, form: str, lang: str) -> plots.Spec:
    """Those that would cover each other are stacked."""
    lasts: list[float] = []  # the rightmost value at each level
    levels = {}
    for number, value in sorted(tables.items(), key=lambda each: each[1]):
        levels[number] = next((level for level, last in enumerate(lasts) if value - last >= room), len(lasts))
        lasts[levels[number] : levels[number] + 1] = [value]
    rise, is_numbered = min(0.22, (_HEIGHT - 0.05) / max(len(lasts), 1)), len(tables) <= _NUMBERED
    return {
        "type": "scatter",
        "mode": "markers+text" if is_numbered else "markers",
        "x": list(tables.values()),
        "y": [0.13 + rise * levels[number] - row for number in tables],
        "text": [str(number) for number in tables],
        "textfont": {"color": "white", "weight": "bold"},
        "marker": {
            "size": 20 if is_numbered else 8,
            "color": _COLOURS[row],
            "symbol": _SYMBOLS[row],
            "opacity": 1,
            "line": {"color": theme.PAPER, "width": 1},
        },
        "hovertext": [
            say("debrief.dot", number=number, value=value, form=form).text(lang)
            for number, value in tables.items()
        ],
        "hoverinfo": "text",
        "cliponaxis": False,
    }


def _mean(group: Group, row: int, highest: float) -> plots.Spec:
    """Under the bars, with as much of its interval as is possible."""
    means = [mean for mean in [group.mean] if mean and isfinite(mean.high)]
    return {
        "type": "scatter",
        "mode": "markers",
        "x": [mean.value for mean in means],
        "y": [-row - 0.11],
        "error_x": {
            "array": [min(mean.high, highest) - mean.value for mean in means],
            "arrayminus": [mean.value - max(mean.low, 0) for mean in means],
            "color": _COLOURS[row],
            "width": 3,
        },
        "marker": {"symbol": "diamond", "size": 9, "color": _COLOURS[row]},
        "hoverinfo": "skip",
    }
