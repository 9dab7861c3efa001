"""The step at hand under all five climates, side by side."""

from typing import Any

from mcnb.games.crown.answer import Answer
from mcnb.games.crown.words import word
from mcnb.ui.crown import answers, offers
from mcnb.ui.crown.desk import Desk
from mcnb.ui.crown.words import say
from mcnb.ui.html import Content, Element, el


def five_climates(desk: Desk) -> Content:
    state, by_climate = desk.assistant.state, desk.assistant.what_if()
    columns = [_column(climate, by_climate, state.facts.climate) for climate in by_climate]
    unsure = dict.fromkeys(key for each in by_climate.values() for key in each.used if state.is_unsure(key))
    assumed = [el("h2", say("what-if.assumed")), el("p.note", say("what-if.assumed.about"))]
    return [
        el("div", el("h2", say("what-if.title", title=state.title)), el("p.note", say("what-if.about"))),
        el(".columns", columns),
        el("section.panel", assumed, desk.sheet.draw(unsure)) if unsure else None,
    ]


def _column(climate: str, by_climate: dict[str, Answer[Any]], present: str) -> Element:
    """Of the favours, only those that aren't the same in every climate."""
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
        el("details", el("summary", say("why")), answers.trace(answer)) if answer.trace else None,
        cls=climate == present and "present",
    )
