"""Two lines in one chart: the first solid, the second dashed, and a mark where they part."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mcnb.analysis.lines import Comparison, Point
from mcnb.core.text import Text, joined
from mcnb.core.tree import Tree
from mcnb.ui import charts as plots
from mcnb.ui import theme
from mcnb.ui.board import Board
from mcnb.ui.what_if.lines.words import move_text, say
from mcnb.ui.what_if.parts import thinned

LETTERS = "AB"

_DASHES = ("solid", "2px,2px")
_LEADER = 11  # pixels from the end of a line to its label


class Series(NamedTuple):
    name: Text
    brief: Text | str
    colour: str
    value: Callable[[Any], int]  # of a table


def measures(board: Board, tree: Tree) -> list[str]:
    """Those that the game has."""
    has = {"prices": board.prices(tree.start), "cash": board.cash(tree.start), "points": True}
    return [measure for measure in has if has[measure]]


def series_of(measure: str, board: Board, tree: Tree, seats: Sequence[int]) -> list[Series]:
    def price(column: int) -> Callable[[Any], int]:
        return lambda state: board.prices(state)[column].price

    def own(seat: int) -> Callable[[Any], int]:
        if measure == "cash":
            return lambda state: board.cash(state)[seat]
        return lambda state: tree.engine.scores(state)[seat].total

    if measure == "prices":
        quotes = enumerate(board.prices(tree.start))
        return [Series(quote.name, quote.symbol, quote.colour, price(column)) for column, quote in quotes]
    names = tree.narrator.names
    return [
        Series(names[seat], names[seat] if len(seats) > 1 else "", board.seat_lines[seat], own(seat))
        for seat in seats
    ]


def overlay(
    tree: Tree, comparison: Comparison, series: Sequence[Series], names: Sequence[Text | str], lang: str
) -> plots.Spec:
    """Each step carries its node's number, and its cause on hover. `names` are those of the two lines."""
    start = max(comparison.courses[0][0].time, int(comparison.fork.time) - 1)  # a round of what they share
    traces: list[plots.Spec] = []
    ends: list[plots.Label] = []
    for each in series:
        for which, course in enumerate(comparison.courses):
            title = joined(", ", each.name, names[which]).text(lang)
            points = course[comparison.shared - 1 :] if which else [p for p in course if p.time >= start]
            line = {"shape": "hv", "color": each.colour, "width": 2, "dash": _DASHES[which]}
            traces.append(_trace(tree, points, each, title, lang) | {"line": line})
            brief = plots.shortened(joined("", each.brief).text(lang), 8)
            time, value = traces[-1]["x"][-1], traces[-1]["y"][-1]
            text = " ".join(filter(None, (LETTERS[which], brief, str(value))))
            ends.append(plots.Label(text, time, value, each.colour))

    values = [value for trace in traces for value in trace["y"]]
    low, high = min(values), max(min(values) + 5, *values)
    end = max(start + 1, *(course[-1].time for course in comparison.courses))
    left, right = start - (end - start) / 30, end + (end - start) / 100
    # A label where the other line goes on would lie over its curves, so the shorter line ends in a dot.
    last = max(label.x for label in ends)
    late = [label for label in ends if last - label.x <= (end - start) / 20]
    early = [label for label in ends if label not in late]
    heights = plots.spread([label.y for label in late], (high - low) / 11, high)
    places = list(zip(late, heights, strict=True))
    labels = [label._replace(x=last, y=height, clearance=2 * _LEADER - 4) for label, height in places]
    leaders = [_leader(label, height, (last - left) / (right - left)) for label, height in places]
    fork, padding = comparison.fork.time, (high - low) / 16
    last_round = max(course[-1].state.round for course in comparison.courses)
    parting = {"type": "line", "x0": fork, "x1": fork, "yref": "paper", "y0": 0, "y1": 1, "layer": "below"}
    return plots.spec(
        [*traces, _dots(early), plots.labels(labels)],
        shapes=[parting | {"line": {"color": theme.GOLD, "width": 2}}, *leaders],
        margin={"l": 28, "r": 10 + _LEADER + 8 * max(len(label.text) for label in labels), "t": 6, "b": 22},
        xaxis={
            "range": [left, right],
            "tickvals": thinned(range(max(int(start), 1), last_round + 1)),
            "fixedrange": True,
            "showgrid": False,
            "zeroline": False,
        },
        yaxis={
            "range": [min(low, *heights) - padding, high + padding],
            "gridcolor": theme.GRID,
            "zerolinecolor": theme.GRID,
            "fixedrange": True,
        },
    )


def _leader(end: plots.Label, height: float, across: float) -> plots.Spec:
    """A stroke from a line's end to its label. `across` is that end's share of the chart's width."""
    start = {"xref": "paper", "xsizemode": "pixel", "xanchor": across, "x0": 2, "y0": end.y}
    return {"type": "line", **start, "x1": _LEADER, "y1": height, "line": {"color": end.colour, "width": 1}}


def _dots(ends: Sequence[plots.Label]) -> plots.Spec:
    return {
        "type": "scatter",
        "mode": "markers",
        "x": [each.x for each in ends],
        "y": [each.y for each in ends],
        "marker": {"color": [each.colour for each in ends], "size": 8},
        "hoverinfo": "skip",
    }


def _trace(tree: Tree, points: Sequence[Point], series: Series, title: str, lang: str) -> plots.Spec:
    values = [series.value(point.state) for point in points]
    steps = [
        (point, value)
        for i, (point, value) in enumerate(zip(points, values, strict=True))
        if i in (0, len(points) - 1) or value != values[i - 1]
    ]
    causes = [say("after", move=move_text(tree, point.node)).text(lang) for point, _ in steps]
    return {
        "type": "scatter",
        "mode": "lines",
        "name": plots.plain(title),
        "x": [round(point.time, 3) for point, _ in steps],
        "y": [value for _, value in steps],
        "customdata": [point.node for point, _ in steps],
        "hovertext": [
            f"<b>{plots.plain(title)}: {value}</b><br>{plots.plain(cause, 30)}"
            for (_, value), cause in zip(steps, causes, strict=True)
        ],
        "hoverinfo": "text",
    }
