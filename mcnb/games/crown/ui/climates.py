"""The step at hand under all five climates, side by side."""

from typing import Any

from mcnb.games.crown.assistant.answer import Answer
from mcnb.games.crown.assistant.words import word
from mcnb.games.crown.ui import answers, offers, say
from mcnb.games.crown.ui.desk import Desk
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button


def five_climates(desk: Desk) -> Content:
    state, by_climate = desk.assistant.state, desk.assistant.what_if()
    columns = [_column(desk, climate, by_climate) for climate in by_climate]
    unsure = dict.fromkeys(key for each in by_climate.values() for key in each.used if state.is_unsure(key))
    assumed = [el("h2", say("what-if.assumed")), el("p.note", say("what-if.assumed.about"))]
    about = el("div", el("h2", say("what-if.title", title=state.title)), el("p.note", say("what-if.about")))
    why = button("", say("why"), "crown-reasons", aria_pressed=str(desk.compares_reasons).lower())
    return [
        el(".heading", about, el(".chips", why) if any(each.trace for each in by_climate.values()) else None),
        el(".columns", columns),
        el("section.panel", assumed, desk.sheet.draw(unsure)) if unsure else None,
    ]


def _column(desk: Desk, climate: str, by_climate: dict[str, Answer[Any]]) -> Element:
    """Of the favours, only those that aren't the same in every climate."""
    present = desk.assistant.state.facts.climate
    answer, usual = by_climate[climate], by_climate[present].instructions
    prices = [{each.favour: each.price for each in other.offers} for other in by_climate.values()]
    special = [each for each in answer.offers if len({other.get(each.favour) for other in prices}) > 1]
    lines = [el("li", each, cls=each not in usual and "differs") for each in answer.instructions]
    return el(
        f"section.panel.climate-column.of-{climate}",
        el("h2", word(climate), climate == present and el("span.badge", say("what-if.now"))),
        el("ol.instructions", lines),
        answer.check and answers.odds_line(answer.check),
        offers.price_list(special),
        answers.trace(answer) if desk.compares_reasons else None,
        cls=climate == present and "present",
    )
