"""Figures over the course of a game, as step lines along its rounds."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from math import ceil
from typing import NamedTuple

from mcnb.core.text import Text
from mcnb.ui import charts as plots
from mcnb.ui import theme
from mcnb.ui.history import Glimpse
from mcnb.ui.words import say

Change = tuple[Glimpse, tuple[int, ...]]

_SLOTS = 8  # a round has room for this many changes before they close up


class Series(NamedTuple):
    name: Text
    brief: Text  # for a narrow chart
    colour: str
    dash: str = "solid"


def changes(
    glimpses: Sequence[Glimpse], key: Hashable, measure: Callable[[Glimpse], tuple[int, ...]]
) -> list[Change]:
    """The table as dealt, and each moment at which a value differs from the one before.

    What has been measured is remembered under `key`.
    """
    known = next((each for each in reversed(glimpses) if key in each.notes), None)
    found: list[Change] = known.notes[key] if known else []
    for glimpse in glimpses[known.index + 1 if known else 0 :]:
        values = measure(glimpse)
        if not found or values != found[-1][1]:
            found = [*found, (glimpse, values)]
        glimpse.notes[key] = found
    return found


def step_chart(
    series: Sequence[Series],
    changes: Sequence[Change],
    now: int,
    rounds: int,
    lang: str,
    looked_at: Glimpse | None = None,
    goal: int | None = None,
) -> plots.Spec:
    """A line for each series up to the round `now`, on an axis of at least `rounds`.

    Each step carries its moment's number, and its cause on hover. `goal` is drawn as a level line.
    """
    xs = _positions([glimpse for glimpse, _ in changes])
    first = int(xs[0])  # later than 1 in a game from a position
    left, end = first - 0.1, max(xs[-1], now) + 0.1
    traces = []
    for column, each in enumerate(series):
        steps = [
            (x, values[column], glimpse)
            for i, (x, (glimpse, values)) in enumerate(zip(xs, changes, strict=True))
            if not i or values[column] != changes[i - 1][1][column]
        ]
        traces.append(_trace(each, steps, end, lang))

    everything = [value for _, values in changes for value in values] or [0]
    finals = changes[-1][1]
    low, high = -_in_steps(-min(0, *everything)), _in_steps(max(1, goal or 0, *everything))
    heights = plots.spread(finals, (high - low) / 10, high)
    labels = [
        plots.Label(_labelled(plots.shortened(each.name.text(lang), 15), value), end, y, each.colour)
        for each, value, y in zip(series, finals, heights, strict=True)
    ]
    shapes = [_marker(looked_at, changes, xs)] if looked_at else []
    if goal:
        line = {"color": theme.GOLD, "width": 1.5, "dash": "dash"}
        is_in_the_way = any(abs(height - goal) < (high - low) / 20 for height in heights)  # of a label
        span = {"x0": left, "x1": end} if is_in_the_way else {"xref": "paper", "x0": 0, "x1": 1}
        shapes.append({"type": "line", **span, "y0": goal, "y1": goal, "line": line})
    padding, stride = (high - low) / 16, 1 if rounds - first < 12 else 5 * ceil(rounds / 40)
    right = max(rounds + 1.1, first + (now - first + 1) * 1.46)  # with room for the labels
    chart = plots.spec(
        [*traces, plots.labels(labels)],
        shapes=shapes,
        margin={"l": 36, "r": 8, "t": 6, "b": 22},
        xaxis={
            "range": [left, right],
            "tickvals": [each for each in range(first, rounds + 1) if not each % stride],
            "fixedrange": True,
            "showgrid": False,
            "zeroline": False,
        },
        yaxis={
            "range": [low - padding, high + padding],
            "gridcolor": theme.GRID,
            "zerolinecolor": theme.GOLD,
            "fixedrange": True,
        },
    )
    brief = [
        _labelled(plots.shortened(each.brief.text(lang), 8), value)
        for each, value in zip(series, finals, strict=True)
    ]
    return chart | {"steady": True, "narrow": {len(traces): {"text": [plots.plain(text) for text in brief]}}}


def _labelled(name: str, value: int) -> str:
    """A colon keeps "Bot 2" apart from its figure."""
    return f"{name}: {value}" if name[-1].isdigit() else f"{name} {value}"


def cause(glimpse: Glimpse, lang: str) -> str:
    """What happened at that moment, for a hover label."""

    def told(each: Glimpse) -> str:
        event = each.event
        text = say("timeline.cause", round=max(event.round, 1), cause=event.text(lang), rule=event.rule)
        return plots.plain((text if each.index else say("timeline.start")).text(lang), 42)

    return glimpse.memo(("cause", lang), told)


def _in_steps(limit: int) -> int:
    """An axis grows in whole steps, so that it seldom moves."""
    return 5 if 0 < limit <= 5 else 10 * ceil(limit / 10)


def _positions(glimpses: Sequence[Glimpse]) -> list[float]:
    """Along the axis of rounds. The first stands at its round's start, the others spread over theirs."""
    rounds = [max(glimpse.event.round, 1) for glimpse in glimpses]
    counts, done = Counter(rounds[1:]), Counter[int]()
    xs = [float(rounds[0])]
    for number in rounds[1:]:
        done[number] += 1
        xs.append(round(number + done[number] / (max(counts[number], _SLOTS) + 1), 3))
    return xs


def _trace(series: Series, steps: Sequence[tuple[float, int, Glimpse]], end: float, lang: str) -> plots.Spec:
    name = plots.plain(series.name.text(lang))
    steps = [*steps, (end, *steps[-1][1:])]  # the line runs on to now
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": [x for x, _, _ in steps],
        "y": [value for _, value, _ in steps],
        "customdata": [glimpse.index for _, _, glimpse in steps],
        "hovertext": [f"<b>{name} {value}</b><br>{cause(glimpse, lang)}" for _, value, glimpse in steps],
        "hoverinfo": "text",
        "line": {"shape": "hv", "color": series.colour, "width": 2, "dash": series.dash},
    }


def _marker(shown: Glimpse, changes: Sequence[Change], xs: Sequence[float]) -> plots.Spec:
    before = [x for x, (glimpse, _) in zip(xs, changes, strict=True) if glimpse.index <= shown.index]
    x = max(before[-1], shown.event.round)
    line = {"color": theme.GOLD, "width": 2, "dash": "dot"}
    return {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "line": line}
