"""The panels that hold charts."""

from collections.abc import Sequence

from mcnb.ui.board import ChartCard
from mcnb.ui.html import Element, el
from mcnb.ui.parts.controls import button
from mcnb.ui.render_cache import RenderCache

_cached = RenderCache()


def chart_panels(cards: Sequence[ChartCard], tab: str) -> Element:
    """They hold no chart, only its place, and so seldom differ from the last ones drawn anywhere."""
    words = [(card.name, card.title, card.caption, card.tabs, card.click) for card in cards]
    return _cached("panels", (words, tab), lambda: el(".charts", [_panel(c, tab) for c in cards]).reused())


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
