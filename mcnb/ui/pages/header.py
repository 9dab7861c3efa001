"""The bar at the top of every page."""

from collections.abc import Mapping, Sequence

from mcnb.core import saves
from mcnb.core.text import LANGUAGES, Text
from mcnb.ui.history import Glimpse
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.pages.parts import button, open_button
from mcnb.ui.words import say


def header(
    title: Content, pages: Mapping[str, Text], page: str, lang: str, middle: Content, tools: Content
) -> Element:
    links = [
        button("", label, "page", each, aria_current=each == page and "page") for each, label in pages.items()
    ]
    languages = [
        button("", each.upper(), "lang", each, aria_pressed=str(each == lang).lower()) for each in LANGUAGES
    ]
    return el(
        "header",
        el("h1", title),
        el("nav", links),
        el(".rounds", middle),
        el(".tools", tools),
        el(".languages", languages),
    )


def rounds(count: int, glimpses: Sequence[Glimpse], cursor: int) -> Content:
    """A pip for each round; those already reached lead back to their start, or to their first glimpse."""
    starts = {glimpse.event.round: glimpse.index for glimpse in reversed(glimpses)}
    now = glimpses[cursor - glimpses[0].index].event.round
    pips = [
        button(
            "",
            number,
            "look",
            starts.get(number),
            cls=classes(now=number == now),
            disabled=number not in starts,
            aria_label=say("round-number", number=number),
        )
        for number in range(1, count + 1)
    ]
    return [el("span", say("round")), pips, el("small", say("of-rounds", count=count))]


def projector_switch(is_on: bool) -> Element:
    return button(".projector", say("projector"), "projector", aria_pressed=str(is_on).lower())


def game_tools(can_undo: bool, can_open: bool) -> Content:
    return [
        button("", say("undo"), "undo", disabled=not can_undo),
        button("", say("save"), "dialog", "save"),
        can_open and open_button("", say("open"), saves.MAX_BYTES),
        button("", say("options"), "dialog", "options"),
    ]
