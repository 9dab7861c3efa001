"""Two lines in one chart: the first solid, the second dashed, and a mark where they part."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mcnb.analysis.lines import Comparison, Point
from mcnb.core.text import Text, joined
from mcnb.core.tree import Tree
from mcnb.ui import theme
from mcnb.ui.board import Board
from mcnb.ui.charts import (
    Label,
    Margin,
    Spec,
    axis,
    chart,
    labels,
    leader,
    marker,
    plain,
    points,
    rule,
    shortened,
    spread,
    steps,
    stroke,
    titled,
)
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
) -> Spec:
    """Each step carries its node's number, and its cause on hover. `names` are those of the two lines."""
    start = max(comparison.courses[0][0].time, int(comparison.fork.time) - 1)  # a round of what they share
    traces: list[Spec] = []
    ends: list[Label] = []
    for each in series:
        for which, course in enumerate(comparison.courses):
            title = joined(", ", each.name, names[which]).text(lang)
            own = course[comparison.shared - 1 :] if which else [p for p in course if p.time >= start]
            traces.append(_line(tree, own, each, _DASHES[which], title, lang))
            brief = shortened(joined("", each.brief).text(lang), 8)
            time, value = traces[-1]["x"][-1], traces[-1]["y"][-1]
            text = " ".join(filter(None, (LETTERS[which], brief, str(value))))
            ends.append(Label(text, time, value, each.colour))

    values = [value for trace in traces for value in trace["y"]]
    low, high = min(values), max(min(values) + 5, *values)
    end = max(start + 1, *(course[-1].time for course in comparison.courses))
    left, right = start - (end - start) / 30, end + (end - start) / 100
    # A label where the other line goes on would lie over its curves, so the shorter line ends in a dot.
    last = max(label.x for label in ends)
    late = [label for label in ends if last - label.x <= (end - start) / 20]
    early = [label for label in ends if label not in late]
    heights = spread([label.y for label in late], (high - low) / 11, high)
    places = list(zip(late, heights, strict=True))
    moved = [label._replace(x=last, y=height, clearance=2 * _LEADER - 4) for label, height in places]
    leaders = [leader(label, height, (last - left) / (right - left), _LEADER) for label, height in places]
    fork, padding = comparison.fork.time, (high - low) / 16
    last_round = max(course[-1].state.round for course in comparison.courses)
    dots = marker([each.colour for each in early], 8)
    return chart(
        [*traces, points([each.x for each in early], [each.y for each in early], marker=dots), labels(moved)],
        x=axis([left, right], ticks=thinned(range(max(int(start), 1), last_round + 1))),
        y=axis([min(low, *heights) - padding, high + padding], grid=True, zero=theme.GRID),
        rules=[rule("x", fork, stroke(theme.GOLD), is_behind=True), *leaders],
        margin=Margin(28, 10 + _LEADER + 8 * max(len(label.text) for label in moved), 6, 22),
    )


def _line(tree: Tree, course: Sequence[Point], series: Series, dash: str, title: str, lang: str) -> Spec:
    values = [series.value(point.state) for point in course]
    changes = [
        (point, value)
        for i, (point, value) in enumerate(zip(course, values, strict=True))
        if i in (0, len(course) - 1) or value != values[i - 1]
    ]
    causes = [say("after", move=move_text(tree, point.node)).text(lang) for point, _ in changes]
    return steps(
        [round(point.time, 3) for point, _ in changes],
        [value for _, value in changes],
        series.colour,
        dash,
        name=title,
        hovers=[
            titled(plain(f"{title}: {value}"), plain(cause, 30))
            for (_, value), cause in zip(changes, causes, strict=True)
        ],
        targets=[point.node for point, _ in changes],
    )
