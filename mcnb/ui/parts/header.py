"""The bar at the top of every page."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from mcnb.core import saves
from mcnb.core.text import LANGUAGES, Text
from mcnb.ui import say
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button, open_anything

_ALL_PIPS, _NEAR = 12, 3


def header(
    title: Content,
    pages: Mapping[str, Text],
    page: str,
    lang: str,
    middle: Content,
    tools: Content,
    person: Content = None,
) -> Element:
    links = [
        button("", label, "page", each, aria_current=each == page and "page") for each, label in pages.items()
    ]
    return el(
        "header",
        el("h1", title),
        el("nav", links),
        el(".rounds", middle),
        el(".tools", tools),
        person,
        _languages(lang),
    )


@cache
def _languages(lang: str) -> Element:
    choices = [
        button("", each.upper(), "lang", each, aria_pressed=str(each == lang).lower()) for each in LANGUAGES
    ]
    return el(".languages", choices).reused()


def rounds(count: int | None, masked_steps: Sequence[MaskedStep], cursor: int) -> Content:
    """A pip for each round, or in a long game for the nearest. Those reached lead back to their start."""
    starts = {masked_step.event.round: masked_step.index for masked_step in reversed(masked_steps)}
    now = masked_steps[cursor - masked_steps[0].index].event.round
    is_short = count is not None and count <= _ALL_PIPS
    last = count if count and is_short else min(max(now + _NEAR, 2 * _NEAR + 1), count or now + 2 * _NEAR + 1)
    shown = range(1 if is_short else last - 2 * _NEAR, last + 1)
    pips = [_pip(number, starts.get(number), number == now) for number in shown]
    return [
        el("span", say("round")),
        pips,
        count is None and el("small.open-end", "…"),
        count and el("small", say("of-rounds", count=count), cls=not is_short and "always"),
    ]


def projector_switch(is_on: bool) -> Element:
    return button(".projector", say("projector"), "projector", aria_pressed=str(is_on).lower())


@lru_cache(maxsize=256)
def _pip(number: int, start: int | None, is_now: bool) -> Element:
    looks = {"cls": classes(now=is_now), "disabled": start is None}
    return button("", number, "look", start, **looks, aria_label=say("round-number", number=number)).reused()


@cache
def game_tools(can_undo: bool, can_open: bool) -> Content:
    return [
        button("", say("undo"), "undo", disabled=not can_undo).reused(),
        button("", say("save"), "dialog", "save").reused(),
        can_open and open_anything(say("open"), saves.MAX_BYTES),
        button("", say("options"), "dialog", "options").reused(),
    ]
