"""The nations' power and the players' worth over the course of a game."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Any

from mcnb.core.text import Text
from mcnb.games.imperial.components import MAX_POWER, NATIONS, POWER_PER_FACTOR
from mcnb.games.imperial.words import word
from mcnb.ui import plots, theme
from mcnb.ui.imperial.books import Entry
from mcnb.ui.imperial.style import LIVERIES, say

_ROUNDS_A_STEP = 5  # the axis grows in whole steps, so that it seldom moves


def power(entries: Sequence[Entry], now: int, lang: str, looked_at: float | None = None) -> plots.Spec:
    """Up to round `now`. `looked_at` marks a time that is looked back at."""
    colours = [LIVERIES[nation].line for nation in NATIONS]
    bands = range(0, MAX_POWER + 1, POWER_PER_FACTOR)
    ticks = {"tickvals": list(bands), "ticktext": [f"{at} (×{at // POWER_PER_FACTOR})" for at in bands]}
    series = list(zip(map(word, NATIONS), colours, strict=True))
    return _race(series, entries, now, MAX_POWER, ticks, lang, looked_at)


def worth(
    entries: Sequence[Entry], names: Sequence[Text], now: int, lang: str, looked_at: float | None = None
) -> plots.Spec:
    top = 20 * ceil(max(1, *(value for entry in entries for value in entry.values)) / 20)
    return _race(list(zip(names, theme.SEAT_LINES, strict=False)), entries, now, top, {}, lang, looked_at)


def _race(
    series: Sequence[tuple[Text, str]],
    entries: Sequence[Entry],
    now: int,
    top: int,
    ticks: dict[str, Any],
    lang: str,
    looked_at: float | None,
) -> plots.Spec:
    """A step line for each column of the entries, with its name at its end."""
    first, end = int(entries[0].time), max(now, 1) + 1
    span = _ROUNDS_A_STEP * ceil((end - first) / _ROUNDS_A_STEP)
    names, finals = [name.text(lang) for name, _ in series], entries[-1].values
    lines = [_line(entries, column, names[column], each[1], end, lang) for column, each in enumerate(series)]
    tags = zip(plots.told_apart(names, 12), finals, plots.spread(finals, top / 13, top), series, strict=True)
    labels = [plots.Label(f"{name} {value}", end, y, colour) for name, value, y, (_, colour) in tags]
    dotted = {"color": theme.GOLD, "width": 2, "dash": "dot"}
    marker = {"type": "line", "x0": looked_at, "x1": looked_at, "y0": 0, "y1": top, "line": dotted}
    chart = plots.spec(
        [*lines, plots.labels(labels)],
        shapes=[marker] if looked_at else [],
        margin={"l": 56 if ticks else 36, "r": 108, "t": 6, "b": 22},
        xaxis={
            "range": [first, first + span],
            "dtick": ceil(span / 10),
            "fixedrange": True,
            "showgrid": False,
        },
        yaxis={
            "range": [-top / 25, top * 1.05],
            "gridcolor": theme.GRID,
            "zerolinecolor": theme.GRID,
            "fixedrange": True,
            **ticks,
        },
    )
    return chart | {"steady": True}


def _line(entries: Sequence[Entry], column: int, name: str, colour: str, end: int, lang: str) -> plots.Spec:
    steps = [entries[0]]
    steps += [entry for before, entry in pairwise(entries) if entry.values[column] != before.values[column]]
    name = plots.plain(name)
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": [*(step.time for step in steps), end],
        "y": [step.values[column] for step in (*steps, steps[-1])],
        "customdata": [step.glimpse.index for step in (*steps, steps[-1])],
        "text": [max(step.glimpse.event.round, 1) for step in (*steps, steps[-1])],
        "hovertemplate": f"<b>{name} %{{y}}</b><br>{say('round').text(lang)} %{{text}}<extra></extra>",
        "line": {"shape": "hv", "color": colour, "width": 2},
    }
