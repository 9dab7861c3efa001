"""The options of a decision as a list: chance, interval and points, with the equally good ones on top."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil, floor
from typing import TYPE_CHECKING

from mcnb.core.text import Text
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, el
from mcnb.ui.what_if.advice.words import chance_of, labelled, percent, say, title_of

if TYPE_CHECKING:
    from mcnb.analysis.advice import Advice, Option

_TICK = 5  # the axis begins and ends at a multiple of this many percent


def listed(advice: Advice) -> list[Option]:
    """The equally good options, then the others. Of moves that the table doesn't tell apart, the first."""
    by_title: dict[str, Option] = {}
    for option in sorted(advice.moves, key=lambda each: not each.is_best):
        by_title.setdefault(str(title_of(advice.view, option.move)), option)
    return list(by_title.values())


def best_moves(advice: Advice) -> tuple[str, ...]:
    return tuple(option.move for option in advice.moves if option.is_best)


def option_list(advice: Advice, row: Callable[[Option, Content], Element]) -> Element:
    """`row` makes an option's element from its cells."""
    options = listed(advice)
    axis = _axis(options)
    best = [option for option in options if option.is_best]
    groups = [(_best_title(len(best), len(options)), best), (say("group.worse"), options[len(best) :])]
    head = el(
        ".option.head",
        el("span.chance", say("column.chance")),
        el(
            "span.axis", [el("span", say("percent", value=end)) for end in axis], title=say("column.interval")
        ),
        el("span.points", say("column.points"), title=say("column.points.about")),
    )
    entries: Content = [
        [el("h3", title), [row(option, _cells(advice, option, axis)) for option in group]]
        for title, group in groups
        if group
    ]
    return el(".options.scrolls", head, entries)


def small_print(advice: Advice) -> list[Content]:
    """Whether the house rules make the chances rough, and whose play they are for."""
    caution = advice.caution and labelled(advice.caution, board_of(advice.view.engine.name))
    return [caution and el("p.note.caution", caution), el("p.note.assumes", advice.assumes)]


def _best_title(best: int, options: int) -> Text:
    return say("group.best" if best == 1 else "group.all" if best == options else "group.equal", count=best)


def _axis(options: Sequence[Option]) -> tuple[int, int]:
    low = min(floor(100 * min(option.low for option in options) / _TICK) * _TICK, 100 - _TICK)
    return low, max(ceil(100 * max(option.high for option in options) / _TICK) * _TICK, low + _TICK)


def _cells(advice: Advice, option: Option, axis: tuple[int, int]) -> Content:
    def place(chance: float) -> str:
        return f"{100 * (100 * chance - axis[0]) / (axis[1] - axis[0]):.1f}%"

    style = f"--low: {place(option.low)}; --win: {place(option.win)}; --high: {place(option.high)}"
    return [
        el("span.move", title_of(advice.view, option.move)),
        el("strong.chance", percent(option.win)),
        el("span.interval", style=style, role="img", title=chance_of(option), cls=option.is_best and "best"),
        el("span.points", say("number", value=option.points)),
    ]
