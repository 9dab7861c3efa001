"""One player's industries as rows of buttons, and what those buttons do."""

from collections.abc import Sequence

from mcnb.core import typed
from mcnb.games.million_club.engine import words
from mcnb.games.million_club.engine.components import MAX_LEVEL, MIN_LEVEL, TYPES, Industry
from mcnb.games.million_club.engine.notation import read_industry
from mcnb.games.million_club.ui.cards import industry_face
from mcnb.games.million_club.ui.style import COLOURS, type_name
from mcnb.games.million_club.ui.what_if import say
from mcnb.ui.html import Content, Element, el
from mcnb.ui.what_if.tab import Tab

VERB = "industry"  # its value is the card's place in the list, and what is to lie there: a card or nothing


def industry_rows(tab: Tab, cards: Sequence[Industry]) -> Element:
    head = el("tr", el("td"), el("th", say("level")), el("th", say("increases")), el("td"))
    adders = [
        tab.button(
            "",
            ["+ ", type_name(type)],
            VERB,
            f"new {Industry(type)}",
            style=f"color: {COLOURS[type]}",
            aria_label=say("add", card=words.word(type)),
        )
        for type in TYPES
    ]
    rows = [_row(tab, place, card) for place, card in enumerate(cards)]
    table = el("table", el("thead", head), el("tbody", rows), hidden=not cards)
    return el(".industry-rows", el(".adders", adders), table)


def _row(tab: Tab, place: int, card: Industry) -> Element:
    def becomes(label: Content, new: Industry | str, about: Content, **attributes: object) -> Element:
        return tab.button("", label, VERB, f"{place} {new}", aria_label=about, title=about, **attributes)

    name = words.industry(card)
    levels = [
        becomes(level, new, words.industry(new), aria_pressed=str(new == card).lower())
        for level in range(MIN_LEVEL, MAX_LEVEL + 1)
        for new in [card._replace(level=level)]
    ]
    fewer = card._replace(increases=card.increases - 1)
    increases = [
        becomes("−", fewer, say("increases.fewer", card=name), disabled=not card.increases),
        el("output", card.increases),
        becomes("+", card.increased(), say("increases.more", card=name)),
    ]
    return el(
        "tr",
        el("td", el(".industry", industry_face(card, flat=True), role="img", title=name)),
        el("td", el(".choices", levels)),
        el("td", el(".counter", increases)),
        el("td", becomes("×", "", say("remove", card=name), cls="remove")),
    )


def edited(cards: Sequence[Industry], value: str) -> list[Industry]:
    """`cards` after the click that sent `value`. A click on a row that has gone changes nothing."""
    place, _, text = value.partition(" ")
    new = [read_industry(text)] if text else []
    if place == "new":
        return [*cards, *new]
    index = typed.whole_number(place, 0, 10**6)
    return [*cards[:index], *new, *cards[index + 1 :]] if index < len(cards) else [*cards]
