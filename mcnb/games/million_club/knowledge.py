"""MC-1.4: what a seat can't see, what it remembers, and deals that fit both.

Memory is worked out from the seat's own events, so it can't hold more than the seat was shown.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from mcnb.core.chance import Chance
from mcnb.core.events import HIDDEN, Event, Restored
from mcnb.games.million_club import facts
from mcnb.games.million_club.components import DECKS, REGIONS
from mcnb.games.million_club.rules.drafts import HAND_KINDS
from mcnb.games.million_club.state import State

# The regions that one colony of a rival may be.
Guess = frozenset[str]

_ANY: Guess = frozenset(REGIONS)
_MAX_TRIES = 30


def mask(state: State, seat: int | None) -> State:
    masked = state.copy()
    masked.chance, masked.stacked = Chance(0), {}
    masked.deck, masked.aside = facts.face_down(state.deck), facts.face_down(state.aside)
    step = state.agenda[-1] if state.agenda else None
    if not (step and step.kind in HAND_KINDS and step.seat == seat):
        masked.hand = facts.face_down(state.hand)
    if not (state.rules.open_colonies or state.phase == "scoring"):
        # The look is among the seat's events too, but not in an imagined or a restored game.
        is_looking = step and step.kind in ("swap-colony", "buy-contract") and step.seat == seat
        shown = (seat, step.rival) if step and is_looking else (seat,)
        masked.colonies = [
            own if owner in shown else facts.face_down(own) for owner, own in enumerate(state.colonies)
        ]
    return masked


class Memory:
    """What a seat can tell about hidden cards.

    It never rules out the truth. It forgets one kind of link: that two cards which may each be Asia
    or India can't both be Asia.
    """

    def __init__(self, masked: State, events: Sequence[Event]) -> None:
        self.guesses: list[list[Guess]] = [[] for _ in masked.colonies]  # cards not listed may be anything
        # About the draft under way:
        self.passed: list[str] | None = None  # the hand as last seen, less the cards seen to leave it
        self.buyers: list[int] = []  # who has bought a colony from it since
        self.aside: list[str] = []
        self.extra_card = False  # the hand is now the privilege's card, so `passed` is not in it
        for event in events:
            if type(event.fact) in _REMEMBERED:
                self._remember(event.seat or 0, event.fact)
        if not (masked.hand or masked.aside):
            self._end_draft()
        elif masked.hand and HIDDEN not in masked.hand and not self.extra_card:
            self._see_hand(masked.hand)

    def _remember(self, seat: int, fact: object) -> None:
        match fact:
            case facts.Took():
                self._took(seat, fact)
            case facts.Drew(pawns=0):
                self.extra_card = True
            case facts.Drew(cards=cards):
                self._end_draft()
                self._see_hand(cards)
            case facts.RoundBegan():
                self._end_draft()
            case facts.Machiavelli(intrigue):
                self.aside.append(intrigue)
            case facts.Seated(colonies=colonies):
                self._see_colonies(seat, colonies)
            case facts.Looked(rival, colonies):
                self._see_colonies(rival, colonies)
            case facts.SwappedColonies(rival, gave, got, own_count, rival_count):
                given, gotten = self._give_up(seat, gave, own_count), self._give_up(rival, got, rival_count)
                self.guesses[seat].append(gotten)
                self.guesses[rival].append(given)
            case facts.BoughtContract(rival, region, _, rival_count):
                self.guesses[seat].append(self._give_up(rival, region, rival_count))
            case Restored():
                self._end_draft()
                self.guesses = [[] for _ in self.guesses]

    def _took(self, seat: int, took: facts.Took) -> None:
        is_colony = took.kept and took.deck == "colonies"
        from_passed_hand = not self.extra_card
        if from_passed_hand:
            self._see_hand(took.hand)
        if took.card == HIDDEN:
            if is_colony and from_passed_hand:
                self.buyers.append(seat)
            return
        if from_passed_hand and self.passed is not None:
            self.passed.remove(took.card)
        if is_colony:
            self.guesses[seat].append(frozenset([took.card]))
        elif not took.kept:
            self.aside.append(took.card)

    def _see_hand(self, hand: Sequence[str]) -> None:
        if HIDDEN in hand:
            return
        gone = list((Counter(self.passed) - Counter(hand)).elements())
        if not self.buyers:
            self.aside += gone
        self._credit_buyers(gone)
        self.passed = list(hand)

    def _credit_buyers(self, cards: Sequence[str] | None) -> None:
        for buyer in self.buyers if cards else ():
            self.guesses[buyer].append(frozenset(cards or ()))
        self.buyers = []

    def _end_draft(self) -> None:
        self._credit_buyers(self.passed)
        self.passed, self.aside, self.extra_card = None, [], False

    def _see_colonies(self, owner: int, colonies: Sequence[str]) -> None:
        if HIDDEN not in colonies:
            self.guesses[owner] = [frozenset([region]) for region in colonies]

    def _give_up(self, owner: int, region: str, count: int) -> Guess:
        """Take one of the owner's `count` colonies out of memory, and return what it may have been."""
        guesses = sorted(self.guesses[owner], key=sorted)
        guesses += [_ANY] * (count - len(guesses))
        leaving = frozenset([region])
        if leaving in guesses:
            guesses.remove(leaving)
            self.guesses[owner] = guesses
            return leaving
        suspects = [guess for guess in guesses if region == HIDDEN or region in guess]
        # Whichever suspect left, the n-th that stays was the n-th or the next one before.
        staying = [this | following for this, following in pairwise(suspects)]
        self.guesses[owner] = [guess for guess in guesses if guess not in suspects] + staying
        return frozenset().union(*suspects) if region == HIDDEN else leaving

    def sure_colonies(self, owner: int) -> list[str]:
        sure = [region for guess in self.guesses[owner] if len(guess) == 1 for region in guess]
        if self.passed and len(set(self.passed)) == 1:
            sure += self.passed[:1] * self.buyers.count(owner)
        return sure


_REMEMBERED = {
    *(facts.Took, facts.Drew, facts.RoundBegan, facts.Machiavelli, facts.Seated),
    *(facts.Looked, facts.SwappedColonies, facts.BoughtContract, Restored),
}


def recall(masked: State, events: Sequence[Event]) -> State:
    state, memory = masked.copy(), Memory(masked, events)
    for owner, colonies in enumerate(masked.colonies):
        if HIDDEN in colonies:
            state.colonies[owner] = (*sorted(memory.sure_colonies(owner)), *colonies)[: len(colonies)]
    return state


def dealer(masked: State, events: Sequence[Event]) -> Callable[[Chance, str], State]:
    return partial(_imagine, masked, Memory(masked, events))


def _imagine(masked: State, memory: Memory, chance: Chance, key: str) -> State:
    for attempt in range(_MAX_TRIES):
        state = masked.copy()
        state.chance = chance
        if _deal(state, memory, Chance(chance.seed), f"{key}/{attempt}"):
            break
    return state


def _deal(state: State, memory: Memory, dealer: Chance, key: str) -> bool:
    """Fill in every "?" of `state`. Returns whether all of the memory's guesses could be met."""
    deck = state.phase if state.hand or state.aside else ""
    seen = list(memory.passed or ())
    passed = [seen[place] for place in dealer.order(f"{key}/passed", len(seen))]
    bought = [(buyer, passed.pop()) for buyer in memory.buyers if passed]
    hand = [card for card in state.hand if card != HIDDEN]
    if not memory.extra_card and passed:
        hand, passed = passed[: len(state.hand)], passed[len(state.hand) :]
    aside = memory.aside + passed

    def unseen(name: str, placed: Sequence[str]) -> list[str]:
        counts = Counter(state.unowned(name)) - Counter(placed)
        return dealer.shuffle(
            f"{key}/{name}", {card: counts[card] for card in DECKS[name].cards}, DECKS[name].copies
        )

    pool = unseen("colonies", [*hand, *aside, *(card for _, card in bought)])
    fits = _deal_colonies(state, memory, bought, pool)
    if deck:
        pool = unseen(deck, [*hand, *aside])
        hand += [pool.pop() for _ in range(len(state.hand) - len(hand))]
        aside += [pool.pop() for _ in range(len(state.aside) - len(aside))]
        state.hand, state.aside, state.deck = tuple(sorted(hand)), tuple(aside), tuple(pool)
    return fits


def _deal_colonies(state: State, memory: Memory, bought: list[tuple[int, str]], pool: list[str]) -> bool:
    wanted: list[tuple[Guess, int]] = []
    for owner, colonies in enumerate(state.colonies):
        if HIDDEN in colonies:
            state.colonies[owner] = tuple(card for buyer, card in bought if buyer == owner)
            guesses = [*memory.guesses[owner], *[_ANY] * len(colonies)]
            wanted += [(guess, owner) for guess in guesses[: len(colonies) - len(state.colonies[owner])]]
    fits = True
    for guess, owner in sorted(wanted, key=lambda each: len(each[0])):
        region = next((card for card in pool if card in guess), pool[0])
        fits &= region in guess
        pool.remove(region)
        state.add_colony(owner, region)
    for owner, colonies in enumerate(state.colonies):
        state.colonies[owner] = tuple(sorted(colonies))
    return fits
