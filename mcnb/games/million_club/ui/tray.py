"""The cards laid out on the felt when a choice is made on cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from mcnb.core.text import Text
from mcnb.games.million_club.engine import words
from mcnb.games.million_club.engine.components import REGIONS, TYPES, Industry
from mcnb.games.million_club.engine.moves import (
    Boost,
    Buy,
    Choose,
    Develop,
    Discard,
    Inspect,
    Move,
    Pick,
    Start,
    SwapColonies,
    Withdraw,
)
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.cards import colony_face, industry_face, intrigue_face
from mcnb.games.million_club.ui.style import say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el, together
from mcnb.ui.parts.controls import choice, selection, token


def tray(scene: Scene) -> Content:
    """Nothing for choices that are made on the discs or on rivals' industries."""
    if not scene.view.moves:
        return None
    state: State = scene.view.state
    step = state.agenda[-1]
    own = state.industries[step.seat]
    match step.kind:
        case "rotation" | "expansion":
            cards = (
                [step.industry] if step.industry else [card for card in own if step.sector in ("", card.type)]
            )
            return _row(
                say("tray.rotations", left=step.left),
                [_rotating(scene, card, count) for card, count in Counter(cards).items()],
            )
        case "capital-increase" | "unfair-competition":
            kind = Boost if step.kind == "capital-increase" else Develop
            return _row(
                say("tray.own"),
                [_card(_face(card, n), **choice(scene, kind(card))) for card, n in Counter(own).items()],
            )
        case "dumping":
            return _row(say("tray.give"), _givable(scene, own))
        case "intrigue":
            hand = [
                el(".card.intrigue", intrigue_face(name, state.rules), **choice(scene, Pick(name)))
                for name in state.hand
            ]
            return _row(say("tray.hand"), hand)
        case "colonies" | "acquisition" | "industries" | "opportunity":
            return _row(say("tray.hand"), [_for_sale(scene, card) for card in state.hand])
        case "colonial-unrest" | "colonial-contract":
            return _row(say("tray.rivals"), [_stack(scene, rival) for rival in state.rivals(step.seat)])
        case "swap-colony":
            theirs = _offered(
                scene, state.colonies[step.rival], lambda region: SwapColonies(first_half(scene), region)
            )
            return [
                _row(say("tray.give"), _givable(scene, state.colonies[step.seat])),
                _row(say("tray.get"), theirs),
            ]
        case "buy-contract":
            return _row(
                say("tray.theirs", name=scene.names[step.rival]),
                _offered(scene, state.colonies[step.rival], Buy),
            )
        case "choose-industry" | "choose-colony":
            return _row(
                say("tray.deck"),
                _offered(scene, TYPES if step.kind == "choose-industry" else REGIONS, Choose),
            )
        case "start-player":
            seats = [
                _card([token(seat, scene.initials[seat]), el("strong", name)], **choice(scene, Start(seat)))
                for seat, name in enumerate(scene.names)
            ]
            return _row(say("tray.players"), seats)
    return None


def first_half(scene: Scene) -> Any:
    """The own card that a swap would give: the one clicked, the hinted one, or the first that can be."""
    swaps = [scene.view.moves.get(scene.hinted), *scene.view.moves.values()]
    givable = [move[0] for move in swaps if move is not None and move.notation.startswith("swap")]
    state: State = scene.view.state
    own = (*state.industries[scene.view.seat or 0], *state.colonies[scene.view.seat or 0])
    return next((card for card in own if str(card) == scene.selected), givable[0])


def _row(label: Text, cards: Sequence[Element]) -> Element:
    return el(".row", el("h3", label), el(".cards", cards))


def _card(content: Content, **attributes: object) -> Element:
    return el(".card", content, **attributes)


@lru_cache(maxsize=256)
def _face(card: Industry | str, count: int = 1) -> Element:
    """An industry, or by its id a type or a region."""
    name = card.type if isinstance(card, Industry) else card
    picture = (
        colony_face(name)
        if name in REGIONS
        else industry_face(card if isinstance(card, Industry) else Industry(name))
    )
    return together(picture, el("strong", word(name)), count > 1 and el("span.count", f"×{count}")).reused()


def _offered(scene: Scene, cards: Iterable[str], move: Callable[[str], Move]) -> list[Element]:
    return [_card(_face(card, count), **choice(scene, move(card))) for card, count in Counter(cards).items()]


def _givable(scene: Scene, cards: Iterable[Industry | str]) -> list[Element]:
    return [
        _card(
            _face(card, count),
            **selection(
                str(card),
                words.industry(card) if isinstance(card, Industry) else word(card),
                card == first_half(scene),
            ),
        )
        for card, count in Counter(cards).items()
    ]


def _action(scene: Scene, move: Move, sign: Content, label: Text) -> Element:
    return el(".action", el("span.verb", label), el("b", sign), **choice(scene, move))


def _rotating(scene: Scene, card: Industry, count: int) -> Element:
    up = _action(scene, Develop(card), "↑ +1", say("tray.develop"))
    amount = "?" if "withdrawals" in scene.hidden_parts else card.value
    down = _action(scene, Withdraw(card), ["↓ ", say("cash", amount=amount)], say("tray.withdraw"))
    return _card([up, _face(card, count), down], cls="two-way")


def _for_sale(scene: Scene, card: str) -> Element:
    state: State = scene.view.state
    buy = _action(scene, Buy(card), say("cash", amount=state.rules.card_cost(state.phase)), say("tray.buy"))
    aside = el(".action.quiet", say("tray.discard"), **choice(scene, Discard(card)))
    return _card([_face(card), buy, aside], cls="two-way")


def _stack(scene: Scene, rival: int) -> Element:
    count = len(scene.view.state.colonies[rival])
    content = [colony_face(None), el("strong", scene.names[rival]), el("small", say("colonies", count=count))]
    return _card(content, **choice(scene, Inspect(rival)))
