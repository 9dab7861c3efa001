"""MC-1.4: what a seat can't see, and which colonies of its rivals it is sure of.

Memory is worked out from the seat's own events, so it can't hold more than the seat was shown.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any

from mcnb.core.chance import Chance
from mcnb.core.events import HIDDEN, Event, Restored
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import MAX_PLAYERS, REGIONS
from mcnb.games.million_club.engine.rules.drafts import HAND_KINDS
from mcnb.games.million_club.engine.state import State, without

# The regions that one colony of a rival may be.
Regions = frozenset[str]

_ANY: Regions = frozenset(REGIONS)
_FACE_DOWN = (HIDDEN,)


def without_stand_ins(state: State) -> State:
    """Guessed cash is put at the middle of its range, so that nothing here depends on the seed."""
    if not state.guesses:
        return state
    known = state.copy()
    for seat, guess in enumerate(state.guesses):
        known.colonies[seat] = state.named_colonies(seat)
        known.set_guess(seat, guess._replace(colonies=facts.face_down(guess.colonies)))
        if cash := state.cash_range(seat):
            known.guess_cash(seat, cash, cash.at(0.5))
    return known


def settle(state: State, later: State | None = None) -> None:
    if later is None:
        state.guesses = ()
    for seat in range(state.players):
        if later and not later.guess(seat).colonies:
            state.turn_up_colonies(seat)


def mask(state: State, seat: int | None) -> State:
    masked = (without_stand_ins(state) if state.guesses else state).copy()
    masked.chance, masked.stacked = Chance(0), {}
    step = state.agenda[-1] if state.agenda else None
    if state.deck or state.aside or state.hand:
        masked.deck, masked.aside = _FACE_DOWN * len(state.deck), _FACE_DOWN * len(state.aside)
        if not (step and step.kind in HAND_KINDS and step.seat == seat):
            masked.hand = _FACE_DOWN * len(state.hand)
    if not (state.rules.open_colonies or state.phase == "scoring"):
        # The look is among the seat's events too, but not in an imagined or a restored game.
        is_looking = step and step.kind in ("swap-colony", "buy-contract") and step.seat == seat
        shown, colonies = (seat, step.rival) if step and is_looking else (seat,), masked.colonies
        for owner, own in enumerate(colonies):
            if owner not in shown:
                colonies[owner] = (
                    facts.face_down(own, state.seen[owner]) if state.seen else _FACE_DOWN * len(own)
                )
    return masked


@dataclass(slots=True)
class Memory:
    """What a seat can tell about each hidden colony by itself. It is quick, and never rules out the truth.

    `deals.py` also follows the links between cards.
    """

    # By owner. Cards that are not listed may be anything.
    guesses: list[tuple[Regions, ...]] = field(default_factory=lambda: [()] * MAX_PLAYERS)
    # About the draft under way:
    passed: tuple[str, ...] | None = None  # the hand as last seen, less the cards seen to leave it
    buyers: tuple[int, ...] = ()  # who has bought a colony from it since
    extra_card: bool = False  # the hand is now the privilege's card, so `passed` is not in it

    def after(self, events: Sequence[Event]) -> Memory:
        later = self
        for event in events:
            if type(event.fact) in _REMEMBERED and later._is_changed_by(event.fact):
                later = self._copy() if later is self else later
                later._remember(event.seat or 0, event.fact)
        return later

    def _is_changed_by(self, fact: object) -> bool:
        """Other decks and a new round tell only that the draft of colonies is over."""
        if type(fact) is facts.Took:
            return fact.deck == "colonies"
        if type(fact) is facts.RoundBegan or (type(fact) is facts.Drew and fact.deck != "colonies"):
            return self.passed is not None or self.extra_card or bool(self.buyers)
        return True

    def recall(self, masked: State) -> State:
        state, now = masked.copy(), self
        if self.buyers:
            now = self._copy()
            if not (masked.hand or masked.aside):
                now._end_draft()
            elif masked.hand and not now.extra_card:
                now._see_hand(masked.hand)
        # Whoever has bought from a hand of one region has that.
        card = now.passed[:1] if now.buyers and now.passed and len(set(now.passed)) == 1 else ()
        for owner, colonies in enumerate(masked.colonies):
            guesses, bought = now.guesses[owner], card and card * now.buyers.count(owner)
            if (guesses or bought) and HIDDEN in colonies:
                state.colonies[owner] = _recalled(colonies, guesses, bought)
        return state

    def _copy(self) -> Memory:
        return Memory(self.guesses.copy(), self.passed, self.buyers, self.extra_card)

    def _remember(self, seat: int, fact: Any) -> None:
        match type(fact):  # far quicker than patterns of classes
            case facts.Took:
                self._took(seat, fact)
            case facts.Drew if fact.deck != "colonies":
                self._end_draft()
            case facts.Drew if not fact.pawns:
                self.extra_card = True
            case facts.Drew:
                self._end_draft()
                self._see_hand(fact.cards)
            case facts.RoundBegan:
                self._end_draft()
            case facts.Seated | facts.Shown:
                self._see_colonies(seat, fact.colonies)
            case facts.Looked:
                self._see_colonies(fact.rival, fact.colonies)
            case facts.SwappedColonies:
                rival, gave, got, own_count, rival_count = fact
                given, gotten = self._give_up(seat, gave, own_count), self._give_up(rival, got, rival_count)
                self.guesses[seat] += (gotten,)
                self.guesses[rival] += (given,)
            case facts.BoughtContract:
                rival, region, _, rival_count = fact
                self.guesses[seat] += (self._give_up(rival, region, rival_count),)
            case _ if not fact.keeps_cards:  # the table was `Restored`
                self._end_draft()
                self.guesses = [()] * MAX_PLAYERS

    def _took(self, seat: int, took: facts.Took) -> None:
        from_passed_hand = not self.extra_card
        if from_passed_hand:
            self._see_hand(took.hand)
        if took.card == HIDDEN:
            if took.kept and from_passed_hand:
                self.buyers += (seat,)
            return
        if from_passed_hand and self.passed is not None:
            self.passed = without(self.passed, took.card)
        if took.kept:
            self.guesses[seat] += (frozenset([took.card]),)

    def _see_hand(self, hand: tuple[str, ...]) -> None:
        if HIDDEN in hand:
            return
        if self.buyers:
            self._credit_buyers([card for card in self.passed or () if self._has_left(card, hand)])
        self.passed = hand

    def _has_left(self, card: str, hand: tuple[str, ...]) -> bool:
        return (self.passed or ()).count(card) > hand.count(card)

    def _credit_buyers(self, cards: Sequence[str] | None) -> None:
        for buyer in self.buyers if cards else ():
            self.guesses[buyer] += (frozenset(cards or ()),)
        self.buyers = ()

    def _end_draft(self) -> None:
        self._credit_buyers(self.passed)
        self.passed, self.extra_card = None, False

    def _see_colonies(self, owner: int, colonies: Sequence[str]) -> None:
        if seen := Counter(frozenset([region]) for region in colonies if region != HIDDEN):
            if HIDDEN in colonies:
                seen |= Counter(guess for guess in self.guesses[owner] if len(guess) == 1)
            self.guesses[owner] = tuple(seen.elements())

    def _give_up(self, owner: int, region: str, count: int) -> Regions:
        """Take one of the owner's `count` colonies out of memory, and return what it may have been."""
        guesses = sorted(self.guesses[owner], key=sorted)
        guesses += [_ANY] * (count - len(guesses))
        leaving = frozenset([region])
        if leaving in guesses:
            guesses.remove(leaving)
            self.guesses[owner] = tuple(guesses)
            return leaving
        suspects = [guess for guess in guesses if region == HIDDEN or region in guess]
        # Whichever suspect left, the n-th that stays was the n-th or the next one before.
        staying = [this | following for this, following in pairwise(suspects)]
        self.guesses[owner] = (*[guess for guess in guesses if guess not in suspects], *staying)
        return frozenset().union(*suspects) if region == HIDDEN else leaving


@lru_cache(maxsize=4096)
def _recalled(
    colonies: tuple[str, ...], guesses: tuple[Regions, ...], bought: tuple[str, ...]
) -> tuple[str, ...]:
    """A rival's masked `colonies`, with those turned up that the seat is sure of."""
    sure = [*bought, *[region for guess in guesses if len(guess) == 1 for region in guess]]
    if shown := [region for region in colonies if region != HIDDEN]:
        sure = list((Counter(sure) | Counter(shown)).elements())
    return facts.face_down(colonies, but=tuple(sorted(sure)))


_REMEMBERED = {
    *(facts.Took, facts.Drew, facts.RoundBegan, facts.Seated, facts.Shown),
    *(facts.Looked, facts.SwappedColonies, facts.BoughtContract, Restored),
}


def recall(masked: State, events: Sequence[Event]) -> State:
    return Memory().after(events).recall(masked)
