"""The green strip: round, climate, cubes, the AI card, and where the round stands."""

from mcnb.games.crown.assistant import flow
from mcnb.games.crown.assistant.cards import CARDS
from mcnb.games.crown.assistant.state import State
from mcnb.games.crown.assistant.tables import SCENARIOS
from mcnb.games.crown.assistant.terms import CLIMATES, CROWN
from mcnb.games.crown.assistant.words import say as game_say
from mcnb.games.crown.assistant.words import word
from mcnb.games.crown.ui import say
from mcnb.ui.html import Content, Element, classes, el


def status(state: State) -> Element:
    f = state.facts
    climate = f.climate if state.phase != "setup" else None
    track = [
        el("li", word(each), cls=f"of-{each}", aria_current=each == climate and "true") for each in CLIMATES
    ]
    return el(
        "section.status",
        _part("round", el("b", f.round), el("span", say("status.of", last=SCENARIOS[f.scenario].last_round))),
        _part("climate", el("ol.climates", track)),
        _part("cubes", _cubes(state)),
        _part("card", _card(state)),
        _ribbon(state),
    )


def _part(name: str, *content: Content) -> Element:
    return el(f".status-{name}", el("h3", say(f"status.{name}")), el(".value", content))


def _cubes(state: State) -> Content:
    f = state.facts
    counts = {**{player: f.cubes[player] for player in f.humans}, CROWN: f.crown_cubes}
    return [
        el(
            ".purse",
            el("span", word(family, f.players), ": ", el("b", count)),
            f.players == 2 and family == f.button and el("em", say("status.button")),
            el(".cube-row", [el("i") for _ in range(count)]),
            cls=f"of-{family}",
        )
        for family, count in counts.items()
    ]


def _card(state: State) -> Content:
    f = state.facts
    if state.is_unsure("card"):
        return el("span", "–")
    order = None if state.is_unsure("back") else [word(each) for each in CARDS[f.card].order(f.back)]
    return [el("b.ai-card", f.card), order and el("span", say("status.order", order=order))]


def _ribbon(state: State) -> Element:
    now, shown = flow.PHASES.index(state.phase), {state.phase, *flow.phases(state.facts)}
    phases = [
        el(
            "li",
            game_say(f"phase.{phase}"),
            cls=classes(past=index < now),
            aria_current=index == now and "step",
            data_reveal=index == now and phase,
        )
        for index, phase in enumerate(flow.PHASES)
        if phase in shown
    ]
    return el("ol.ribbon.scrolls", phases)
