"""How cubes change hands (JC-2.3): for favours that are taken, compulsory, or no longer possible."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mcnb.core import typed
from mcnb.core.errors import Error, at
from mcnb.core.text import Text, joined
from mcnb.games.crown.assistant.answer import Deal, Due, Offer
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.favours import FAVOURS, PAID_FOR_CONSENT, PAID_IN_PART
from mcnb.games.crown.assistant.state import Bargain, State
from mcnb.games.crown.assistant.words import say, word


def moved(facts: Facts, player: str, price: int) -> tuple[Facts, int]:
    """The facts after as many cubes as there are have moved, and how many that were."""
    count = min(max(price, -facts.cubes[player]), facts.crown_cubes)
    return facts.changed({f"cubes.{player}": facts.cubes[player] + count}), count


def paid(facts: Facts, deal: Deal, price: int) -> tuple[Facts, Bargain]:
    """Raises `Error` for a favour that can't be paid in full."""
    after, count = moved(facts, deal.player, price)
    if count > price and deal.favour not in PAID_IN_PART:
        raise Error(say("error.too-dear", price=-price, cubes=facts.cubes[deal.player]))
    return after, Bargain(deal, price, count)


def fitted(deal: Deal, offer: Offer, player: str | None) -> Deal:
    """The deal as the offer allows it. Picks may be left out where there is no choice."""
    picks = deal.picks or tuple(options[0] for options in offer.choices.values() if len(options) == 1)
    with at(offer.favour):
        if len(picks) != len(offer.choices):
            wanted = [joined(": ", name, "/".join(options)) for name, options in offer.choices.items()]
            raise Error(say("error.picks", choices=wanted) if wanted else say("error.no-picks"))
        picks = tuple(map(typed.one_of, picks, offer.choices.values()))
        return Deal(offer.favour, picks, typed.one_of(player or offer.players[0], offer.players))


def taken(state: State, deal: Deal, price: int) -> State:
    trial = replace(state, bargains=(*state.bargains, Bargain(deal, price, 0)))
    if deal in trial.answer.void and not trial.asks:
        raise Error(trial.answer.void[deal])
    trial = _released(trial)  # first, since it may take the place of a compulsory one
    facts, bargain = paid(trial.facts, deal, price)
    return settled(replace(trial, facts=facts, bargains=(*trial.bargains[:-1], bargain)))


def settled(state: State) -> State:
    """With the cubes as the answer now has them. While facts are open, nothing moves."""
    state = _released(state)
    if state.asks:
        return state
    for due in (Counter(state.answer.dues) - _dues(state)).elements():
        facts, count = moved(state.facts, due.player, due.price)
        bargain = Bargain(Deal(due.favour, (), due.player), due.price, count, is_compulsory=True)
        state = replace(state, facts=facts, bargains=(*state.bargains, bargain))
    return state


def _due(bargain: Bargain) -> Due:
    return Due(bargain.deal.favour, bargain.price, bargain.deal.player)


def _dues(state: State) -> Counter[Due]:
    return Counter(_due(each) for each in state.bargains if each.is_compulsory)


def _released(state: State) -> State:
    """Give back the cubes for what no longer holds, the latest first."""
    while not state.asks:
        surplus = _dues(state) - Counter(state.answer.dues)
        lapsed = [
            each
            for index, each in enumerate(state.bargains)
            if (_due(each) in surplus if each.is_compulsory else not _holds(state, index))
        ]
        if not lapsed:
            break
        state = returned(state, lapsed[-1:])
    return state


def _holds(state: State, index: int) -> bool:
    """Whether that favour could be had on the facts as they are now, by its player and at its price."""
    deal, price, _, _ = state.bargains[index]
    earlier = tuple(each for place, each in enumerate(state.bargains) if place < index or each.is_compulsory)
    return deal not in state.answer.void and any(
        offer.favour == deal.favour and deal.player in offer.players and offer.price_of(deal) == price
        for roll in dict.fromkeys([None, state.roll])
        for offer in replace(state, bargains=earlier, roll=roll).answer.offers
    )


def returned(state: State, lapsed: Sequence[Bargain]) -> State:
    """Without these favours, and with their cubes moved back."""
    facts, rest = state.facts, list(reversed(state.bargains))
    for each in reversed(lapsed):
        rest.remove(each)
        facts = moved(facts, each.deal.player, -each.moved)[0]
    return replace(state, facts=facts, bargains=tuple(reversed(rest)))


def transfer_text(bargain: Bargain, players: int) -> Text:
    """Which cubes move, and why not all of them."""
    whom = "solo" if players == 1 else "two"
    way = "gain" if bargain.moved > 0 else "pay"
    key = f"cubes.{way}.{whom}" if bargain.moved else "cubes.none"
    moves = say(key, count=abs(bargain.moved), name=word(bargain.deal.player, players))
    if bargain.moved == bargain.price:
        return moves
    return joined(
        " ", moves, say("cubes.capped" if bargain.price > 0 else "cubes.short", price=abs(bargain.price))
    )


def deal_text(bargain: Bargain, players: int) -> Text:
    """The favour with its pick. Several make no sense without their names, and show in the instructions."""
    favour, picks, _ = bargain.deal
    key = f"favour.{favour}.due"
    label = say(key) if bargain.is_compulsory and key in say.templates else FAVOURS[favour].label
    details = say("cubes.pick", pick=word(picks[0], players)) if len(picks) == 1 else None
    return joined(" ", label, details)


def bargain_text(bargain: Bargain, players: int) -> Text:
    is_forced = bargain.is_compulsory and bargain.deal.favour not in PAID_FOR_CONSENT
    key = "cubes.compulsory" if is_forced else "cubes.favour"
    return say(key, favour=deal_text(bargain, players), cubes=transfer_text(bargain, players))


def return_text(bargain: Bargain, players: int) -> Text:
    back = bargain._replace(price=-bargain.moved, moved=-bargain.moved)
    return say("cubes.favour", favour=deal_text(bargain, players), cubes=transfer_text(back, players))
