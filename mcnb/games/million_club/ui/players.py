"""Each player's holdings. Rivals' industries are chosen here, and the own one that Dumping gives."""

from functools import lru_cache, partial

from mcnb.core.events import HIDDEN
from mcnb.core.text import joined
from mcnb.games.million_club.engine import facts, words
from mcnb.games.million_club.engine.components import Industry
from mcnb.games.million_club.engine.moves import Dump, Lower, Takeover
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.ui.cards import industry_face
from mcnb.games.million_club.ui.style import say
from mcnb.games.million_club.ui.tray import first_half
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, classes, el, together
from mcnb.ui.parts.controls import choice, selection, token

_CARDS_ACROSS = 18  # full-sized, over all panels


def players(scene: Scene) -> Element:
    view, state, actor = scene.view, scene.view.state, scene.actor
    is_choosing = bool(view.moves) and state.agenda[-1].kind in ("takeover", "lower", "dumping")
    table = state.rules, state.roles, state.round <= 1, state.phase == "scoring", state.start_player
    viewer = view.names, view.seat is None, bool(scene.bots), scene.face_up, scene.all_cash, scene.marks
    panels = []
    for seat in range(state.players):
        is_viewer, changed = seat == view.seat, _changed_card(scene, seat)
        inputs = table, viewer, state.cash_bounds(seat), state.industries[seat], state.colonies[seat], changed
        draw = partial(_holdings, scene, seat)
        piece = seat, is_viewer, state.colonies[seat].count(HIDDEN)  # seats may know more or less of a rival
        holdings = draw() if is_choosing else scene.cached(piece, inputs, draw)
        looks = ".active" * (seat == actor) + ".own" * (is_viewer and not scene.face_up)
        panels.append(el("section.panel.player" + looks, holdings))
    return el(".players", panels, style=f"--players: {state.players}")


def _holdings(scene: Scene, seat: int) -> Element:
    state: State = scene.view.state
    is_own, name = seat == scene.view.seat and not scene.face_up, scene.names[seat]
    if state.cash_range(seat):
        cash = el("span.cash", say("cash", amount=words.cash(state, seat)), " ?", title=say("cash.guess"))
    elif is_own or scene.all_cash or state.phase == "scoring":
        cash = el("strong.cash", say("cash", amount=state.cash[seat]), cls=_marked(scene, f"cash {seat}"))
    else:
        cash = el("span.cash", say("cash.some" if state.cash[seat] else "cash.none"))
    notes = [
        is_own and bool(scene.bots) and el("span.tag", say("you")),
        seat == state.start_player
        and el("span.tag.start", "★", title=say("start-player"), role="img", aria_label=say("start-player")),
    ]
    role = words.say(f"role.{state.roles[seat]}") if state.roles else None
    is_open = scene.face_up or state.rules.open_colonies or state.phase == "scoring"
    is_remembered = not (is_own or is_open or scene.view.seat is None)
    colonies = _colonies(state.colonies[seat], is_remembered, is_own or is_open)
    return together(
        el(
            "h3",
            token(seat, scene.initials[seat]),
            el("span.name", name, title=joined(", ", name, role)),
            el("span.status", notes, cash),
        ),
        _industries(scene, seat),
        el("p.colonies", colonies, cls=_marked(scene, f"colonies {seat}")),
        role and state.round <= 1 and el("p.role", role),  # a role only acts at the set-up
    ).reused()


def _marked(scene: Scene, *marks: str) -> str:
    return classes(marked=any(mark in scene.marks for mark in marks))


def _colonies(colonies: tuple[str, ...], is_remembered: bool, is_open: bool) -> Content:
    unseen = colonies.count(HIDDEN)
    if unseen == len(colonies):
        return say("colonies.all-unseen" if is_open and unseen else "colonies", count=unseen)
    first, *others = words.cards(colonies)
    lead = (
        el("span", say("colonies.seen", card=first), title=say("colonies.known"))
        if is_remembered
        else el("span", first)
    )
    known = [lead, *(el("span", card) for card in others)]
    return [known, el("span", say("colonies.unseen", count=unseen)) if unseen else None]


def _industries(scene: Scene, seat: int) -> Content:
    state: State = scene.view.state
    cards = state.industries[seat]
    across = _CARDS_ACROSS // state.players
    flat = len(cards) > across
    marked = _changed_card(scene, seat)
    drawn = [
        el(".industry", industry_face(card, flat=flat), **attributes)
        if (attributes := _choice(scene, seat, card))
        else _lying(
            card,
            flat,
            card == marked and card not in cards[:i],
            _marked(scene, f"type {card.type}", f"cards {seat}"),
        )
        for i, card in enumerate(cards)
    ]
    return el(".industries", drawn, cls=classes(flat=flat, dense=len(cards) > 2 * across))


@lru_cache(maxsize=256)
def _lying(card: Industry, flat: bool, is_fresh: bool, cls: str) -> Element:
    """A card that can't be chosen now."""
    face = industry_face(card, flat=flat)
    title = words.industry(card)
    return el(".industry", face, cls=cls, data_fresh=is_fresh, role="img", title=title).reused()


def _choice(scene: Scene, seat: int, card: Industry) -> dict[str, object]:
    decision = scene.view.decision
    if not (scene.view.moves and decision):
        return {}
    if seat == scene.view.seat:
        is_swap = decision.kind == "dumping"
        return selection(str(card), words.industry(card), card == first_half(scene)) if is_swap else {}
    match decision.kind:
        case "takeover":
            return choice(scene, Takeover(seat, card))
        case "lower":
            return choice(scene, Lower(seat, card))
        case "dumping":
            return choice(scene, Dump(first_half(scene), seat, card))
    return {}


def _changed_card(scene: Scene, seat: int) -> Industry | None:
    """The card of `seat` that the marked event has just turned or brought."""
    if scene.event is None or seat not in (scene.event.seat, getattr(scene.event.fact, "rival", None)):
        return None
    acted = scene.event.seat == seat
    match scene.event.fact:
        case facts.Developed(card) if acted:
            return card.turned(+1)
        case facts.Withdrew(card) if acted:
            return card.turned(-1)
        case facts.Lowered(rival, card) if rival == seat:
            return card.turned(-1)
        case facts.Boosted(card) if acted:
            return card.increased()
        case facts.Took(deck="industries", card=type, kept=True) | facts.ChoseIndustry(type) if acted:
            return Industry(type)
        case facts.TookOver(_, card) | facts.Dumped(got=card) if acted:
            return card
        case facts.Dumped(rival, gave) if rival == seat:
            return gave
    return None
