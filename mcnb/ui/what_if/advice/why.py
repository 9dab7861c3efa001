"""Why a move does better or worse than another: in words, and as signed bars."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.what_if.advice.words import chance_of, say, title_of

if TYPE_CHECKING:
    from mcnb.analysis.advice import Advice, Option
    from mcnb.analysis.differences import Differences


def loss_of(option: Option) -> Text:
    """The winning chance given up, with its interval."""
    value, low, high = (100 * min(max(each, 0), 1) for each in option.loss)
    return say("loss", value=value, low=low, high=high)


def explanation(advice: Advice, option: Option) -> Content:
    rank = "worse" if not option.is_best else "best" if option.move == advice.best else "equal"
    standing = say(f"standing.{rank}", chance=chance_of(option), loss=loss_of(option))
    return [el("p", standing), el("p", option.why)]


def difference_bars(view: View, option: Option) -> Element:
    """Beside the move that it is compared with. Bars to the right mean more, green ones better."""
    differences: Differences = option.differences
    search_model = view.engine.search_model
    own = [(search_model.part_name(part), change) for part, change in differences.parts.items() if change]
    rivals = [
        (view.spoken_names[seat], change)
        for seat, change in enumerate(differences.totals)
        if change and seat != view.seat
    ]
    scale = max([1.0, *(abs(change) for _, change in own + rivals)])
    holdings = [el("p", change) for change in differences.changed_holdings(view).values()]
    move, other = (title_of(view, each.move) for each in (option, option.compared_with))
    return el(
        ".differences",
        el("h3", say("beside", move=move, other=other)),
        el("div", el("p.note", say("own-points")), _bars(own, scale, good=+1), holdings),
        el("div", el("p.note", say("rivals-points")), _bars(rivals, scale, good=-1)),
    )


def _bars(changes: Sequence[tuple[Text, float]], scale: float, good: int) -> Content:
    rows = [
        el(
            ".difference",
            el("span.what", what, title=what),
            el("span.bar", style=f"--from: {min(change, 0) / scale:.2f}; --size: {abs(change) / scale:.2f}"),
            el("strong", say("signed", value=change)),
            cls=classes(gain=change * good > 0, loss=change * good < 0),
        )
        for what, change in sorted(changes, key=lambda each: -each[1])
    ]
    return rows or el("p", say("no-difference"))
