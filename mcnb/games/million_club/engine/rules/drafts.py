"""MC-6 and MC-8: drafting colonies and industries. Intrigue (MC-5.1) deals its hand the same way."""

from functools import cache, lru_cache

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import (
    ACTION_RULES,
    MIN_LEVEL,
    PRIVILEGE_RULES,
    TYPES,
    an_industry,
)
from mcnb.games.million_club.engine.moves import Buy, Discard, Move
from mcnb.games.million_club.engine.rules.exchange import price_after
from mcnb.games.million_club.engine.state import Pawn, State, Step, a_step, without

# The decisions whose player holds the hand.
HAND_KINDS = ("intrigue", "colonies", "acquisition", "industries", "opportunity")

_NEW = {type: an_industry(type, MIN_LEVEL, 0) for type in TYPES}


def resolve_colonies(state: State, step: Step) -> None:
    begin_draft(state, "colonies")


def resolve_industries(state: State, step: Step) -> None:
    begin_draft(state, "industries")


def begin_draft(state: State, disc: str) -> None:
    """Seat 1 draws one card more than there are pawns, or what there is (R6). The seats pick in order."""
    pawns = state.pawns[disc]
    if not pawns:
        return
    state.phase = disc
    cards = state.shuffled(disc)
    drawn = len(pawns) + 1
    state.hand, state.deck = tuple(sorted(cards[:drawn])), cards[drawn:]
    state.schedule_all(_steps_of_a_draft(disc, pawns, len(state.hand)))
    if state.log and cards:
        first = pawns[0].seat
        state.log.add(ACTION_RULES[disc], first, facts.Drew(disc, state.hand, len(pawns)), (first,))


@lru_cache(maxsize=4096)
def _steps_of_a_draft(disc: str, pawns: tuple[Pawn, ...], cards: int) -> tuple[Step, ...]:
    picks = [a_step(disc if i < cards else "no-card", pawn.seat) for i, pawn in enumerate(pawns)]
    return (*picks, a_step("privilege"), a_step("end-draft"))


def no_card(state: State, step: Step) -> None:
    if state.log:
        state.log.add(ACTION_RULES[state.phase], step.seat, facts.NoCard(state.phase))


def draw_extra_card(state: State, step: Step) -> None:
    """MC-6.2, MC-8.2: the hand's last card is set aside, and the privilege draws from the deck."""
    disc = state.phase
    state.aside += state.hand
    state.hand, state.deck = state.deck[:1], state.deck[1:]
    if state.hand:
        state.schedule_one(a_step("acquisition" if disc == "colonies" else "opportunity", step.seat))
        if state.log:
            state.log.add(PRIVILEGE_RULES[disc], step.seat, facts.Drew(disc, state.hand, 0), (step.seat,))
    elif state.log:
        state.log.add(PRIVILEGE_RULES[disc], step.seat, facts.NoCard(disc))


def end_draft(state: State, step: Step) -> None:
    """Whatever nobody kept goes back into the deck."""
    state.deck = state.hand = state.aside = ()


def purchases(state: State, step: Step) -> tuple[Move, ...]:
    return _purchases_from(state.hand, state.can_pay(step.seat, state.rules.card_cost(state.phase)))


@cache
def _purchases_from(hand: tuple[str, ...], can_pay: bool) -> tuple[Move, ...]:
    cards = dict.fromkeys(hand)
    return (*(Buy(card) for card in cards if can_pay), *(Discard(card) for card in cards))


def take(state: State, step: Step, move: Buy | Discard) -> None:
    """MC-6.1, MC-8.1: buy a card, or set it aside face down."""
    deck, hand, card, seat = state.phase, state.hand, move.card, step.seat
    bought = type(move) is Buy
    cost = state.rules.card_cost(deck) if bought else 0
    state.hand = without(hand, card)
    state.spend(seat, cost)
    if not bought:
        state.aside += (card,)
    elif deck == "colonies":
        state.add_colony(seat, card)
    else:
        state.add_industry(seat, _NEW[card])
    if state.log:
        face_up = bought and (deck == "industries" or state.rules.open_colonies)
        price = price_after(state, card, +1) if bought and deck == "industries" else 0
        state.log.add(
            draft_rule(state, step), seat, facts.Took(deck, hand, card, bought, face_up, cost, price), (seat,)
        )


def draft_rule(state: State, step: Step) -> str:
    return (ACTION_RULES if step.kind == state.phase else PRIVILEGE_RULES)[state.phase]
