"""The panels that hold charts."""

from collections.abc import Sequence

from mcnb.ui.board import ChartCard
from mcnb.ui.html import Element, el
from mcnb.ui.parts.controls import button


def chart_panels(cards: Sequence[ChartCard], tab: str) -> Element:
    return el(".charts", [_panel(card, tab) for card in cards])


def _panel(card: ChartCard, tab: str) -> Element:
    chosen = tab or (card.tabs and card.tabs[0][0])
    tabs = [
        button("", label, "tab", key, aria_pressed=str(key == chosen).lower()) for key, label in card.tabs
    ]
    return el(
        "section.panel",
        el(".heading", el("h2", card.title), el(".tabs", tabs)),
        el("p.note", card.caption),
        el(".chart", data_chart=card.name, data_click=card.click, role="img", aria_label=card.title),
    )
