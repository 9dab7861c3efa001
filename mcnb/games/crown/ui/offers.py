"""The favours that are open, each with its price and, once tapped, what it would change."""

from collections.abc import Sequence

from mcnb.core.errors import Error
from mcnb.games.crown.assistant.answer import Offer
from mcnb.games.crown.assistant.favours import PAID_IN_PART, rule_of
from mcnb.games.crown.assistant.interface import Preview
from mcnb.games.crown.assistant.rulebook import price_text
from mcnb.games.crown.assistant.words import say as game_say
from mcnb.games.crown.assistant.words import word
from mcnb.games.crown.ui import answers, say
from mcnb.games.crown.ui.desk import Desk
from mcnb.games.crown.ui.sheet import segments
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button, rule_link, select

_GOODS = "JC-2.4"
_MOST_BUTTONS = 3


def favours_panel(desk: Desk, preview: Preview | Error | None) -> Element:
    state, offers = desk.assistant.state, desk.assistant.favours.values()
    own = [_offer(desk, offer, preview) for offer in offers if rule_of(offer.favour) != _GOODS]
    goods = [_offer(desk, offer, preview) for offer in offers if rule_of(offer.favour) == _GOODS]
    passes = [
        button(
            "",
            say("favours.pass", name=word(giver, 2)),
            "crown-pass",
            giver,
            disabled=not state.facts.cubes[giver],
        )
        for giver in state.facts.humans
    ]
    drawers = [
        el("details", el("summary", say(f"favours.{name}")), content, data_key=name)
        for name, content, is_open in (
            ("goods", el("ul.offers", goods), goods),
            ("cubes", el(".buttons", passes), state.facts.players == 2),
        )
        if is_open
    ]
    return el(
        "section.panel.favours",
        el("h2", say("favours")),
        el("ul.offers", own) if own else el("p.note", say("favours.later" if state.asks else "favours.none")),
        drawers,
        cls=classes(idle=not own),
    )


def price_tag(price: int) -> Element:
    return el("b.cube-price", price_text(price), cls="costs" if price < 0 else "earns")


def price_list(offers: Sequence[Offer]) -> Content:
    prices = [
        el("li", price_tag(each.price), el("span", each.label, " ", el("small", each.favour)))
        for each in offers
    ]
    return el("ul.prices", prices) if prices else None


def _offer(desk: Desk, offer: Offer, preview: Preview | Error | None) -> Element:
    cubes, is_open = desk.assistant.state.facts.cubes, offer.favour == desk.favour
    is_short = offer.favour not in PAID_IN_PART and all(cubes[each] < -offer.price for each in offer.players)
    label = el("span", offer.label, is_short and el("small", say("favours.short")))
    mark = el("i.query", "?", title=game_say("origin.uncertain")) if offer.doubt else None
    head = button(
        ".offer-head",
        [price_tag(offer.price), label, mark],
        "crown-favour",
        offer.favour,
        aria_expanded=str(is_open).lower(),
    )
    return el(
        "li",
        head,
        _terms(desk, offer, preview) if preview and is_open else None,
        cls=classes(short=is_short, looked_at=is_open),
        data_key=offer.favour,
        data_reveal=is_open and str(desk.deal(offer)),
    )


def looked_at(desk: Desk) -> Preview | Error | None:
    """What the favour that is tapped would change, or why it can't be had."""
    offer = desk.assistant.favours.get(desk.favour)
    try:
        return desk.assistant.preview(*desk.deal(offer)) if offer else None
    except Error as error:
        return error


def _terms(desk: Desk, offer: Offer, preview: Preview | Error) -> Element:
    picked, choices = desk.picked(offer), {**offer.choices, "player": offer.players}
    fields = [_choice(desk, name, each, picked[name]) for name, each in choices.items() if len(each) > 1]
    effect = el("p.refusal", preview.message) if isinstance(preview, Error) else _changes(preview)
    doubt = answers.doubts([offer.doubt] if offer.doubt else [])
    return el(".terms", fields, effect, doubt, el("div", rule_link(rule_of(offer.favour))))


def _choice(desk: Desk, name: str, options: Sequence[str], picked: str) -> Element:
    title = say("favours.player") if name == "player" else game_say(f"choice.{name}")
    labels: dict[str, Content] = {each: word(each, desk.assistant.state.facts.players) for each in options}
    if len(options) > _MOST_BUTTONS:
        control = select(
            f"pick:{name}", labels, picked, data_change="crown-pick", data_value=name, aria_label=title
        )
    else:
        control = segments(
            "crown-pick", {f"{name}={each}": label for each, label in labels.items()}, f"{name}={picked}"
        )
    return el(".entry", el("span", title), control)


def _changes(preview: Preview) -> Element:
    return el(
        ".changes",
        [el("del", line) for line in preview.dropped],
        [el("ins", line) for line in preview.added],
        el("p", preview.cubes),
        el("p.note", say("favours.asks")) if preview.asks else None,
    )
