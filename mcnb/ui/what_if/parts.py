"""Small pieces that several tabs use."""

from collections.abc import Sequence
from typing import TypeVar

from mcnb.core.text import Text
from mcnb.ui.board import initials
from mcnb.ui.html import Element, classes, el
from mcnb.ui.parts.controls import token
from mcnb.ui.what_if import say
from mcnb.ui.what_if.tab import Tab

T = TypeVar("T")

MAX_TICKS = 14


def thinned(rounds: Sequence[T]) -> list[T]:
    """Those that an axis has room to label: of a long game every few, and the last."""
    if len(rounds) <= MAX_TICKS:
        return list(rounds)
    step = len(rounds) // 8 + 1
    return [*rounds[:-step:step], rounds[-1]]


def seat_picker(tab: Tab, names: Sequence[Text], chosen: int, label: Text | None = None) -> Element:
    """A button for each player. It sends the tab's action "seat"."""
    buttons = [
        tab.button(
            "",
            [token(seat, letter), el("span.name", name)],
            "seat",
            seat,
            aria_pressed=str(seat == chosen).lower(),
            title=name,
        )
        for seat, (name, letter) in enumerate(zip(names, initials(names), strict=True))
    ]
    return el(".seat-picker", buttons, role="group", aria_label=label or say("whose"))


def change_cell(change: int) -> Element:
    return el("td.change", say("change", change=change), cls=classes(gain=change > 0, loss=change < 0))
