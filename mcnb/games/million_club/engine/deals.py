"""Whole tables that fit all that a seat has seen.

Each card is followed from the deck to where it lies now. What was seen puts *limits* on sets of cards: those
bought from a hand that the seat passed on can only be what was in it, and all that are out of the deck at
one time can't hold a region more often than the box does. A deal goes through the game again, picks the card
for each hidden change of hands, and gives every card a face within its limits.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate, islice
from operator import le
from random import Random
from typing import NamedTuple, final

from mcnb.core.chance import Chance
from mcnb.core.events import HIDDEN, Event, Restored
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import DECKS
from mcnb.games.million_club.engine.knowledge import recall
from mcnb.games.million_club.engine.state import State, without

Holdings = list[tuple[str, ...]]  # by holder

_TRIES = 16
_WAYS, _TRIES_FOR_WAYS = 32, 2000
_STEPS = 40  # faces that one try may take back


@final
class Gain(NamedTuple):
    holder: int
    card: int


class Look(NamedTuple):
    holder: int
    faces: tuple[str, ...]  # some may be "?"


class Sale(NamedTuple):
    giver: int
    taker: int
    face: str


class Swap(NamedTuple):
    one: int
    other: int
    gave: str
    got: str


class Clues:
    """What the events say about the cards of one deck. Cards and limits are numbered.

    The holders are the seats, and after them the hand and the cards set aside of a draft under way.
    """

    def __init__(self, deck: str, table: State, events: Sequence[Event]) -> None:
        self.deck, self.kinds = deck, DECKS[deck].cards
        self.holders = table.players + 2
        self.limits: list[list[int]] = []  # how many cards of each kind each of them allows
        self.limits_of: list[tuple[int, ...]] = []  # by card
        self.faces: list[str] = []  # by card
        self.script: list[Gain | Look | Sale | Swap] = []
        self._in_box = self._not_held_openly(table, events)
        self._unknown: list[int] = []  # the colonies whose face was not seen as they were gained
        self._aside: list[str | int] = []  # the face of each card, or else the limit that it came under
        self._hand_size = 0
        self._box = self._source = 0  # the limits of all cards out of the deck, and of those in the hand
        self._begin_draft()
        for seat, count in enumerate(self._first_counts(table, events)):
            for _ in range(count):
                self._gain(seat, HIDDEN)
        self.first_count = len(self.script)  # of the cards that were held before the events
        drafted = None
        for event in events:
            self._read(event.seat or 0, event.fact)
            if isinstance(event.fact, facts.Drew) and event.fact.deck == deck:
                drafted = event.round
        if not (table.phase == deck and drafted == table.round):
            self._begin_draft()
        self._see_table(table)

    def drop_idle_limits(self) -> None:
        """A limit never binds if another is as tight, and holds for all of its cards too."""
        for idle, counts in enumerate(self.limits):
            of_its_cards = [set(numbers) for numbers in self.limits_of if idle in numbers]
            others = set.intersection(*of_its_cards) - {idle} if of_its_cards else ()
            if any(all(map(le, self.limits[other], counts)) for other in others):
                self.limits_of = [tuple([n for n in numbers if n != idle]) for numbers in self.limits_of]

    def _not_held_openly(self, table: State, events: Sequence[Event]) -> Counter[str]:
        """The cards that were in the deck or face down before the events."""
        if self.deck == "colonies":
            return Counter(dict.fromkeys(self.kinds, DECKS[self.deck].copies))
        taken = [event.fact for event in events if isinstance(event.fact, facts.Took)]
        return Counter(table.unowned(self.deck)) + Counter(took.card for took in taken if took.kept)

    def _first_counts(self, table: State, events: Sequence[Event]) -> list[int]:
        """How many colonies each seat had before the events."""
        if self.deck != "colonies":
            return []
        counts = [len(colonies) for colonies in table.colonies]
        for event in events:
            match event.fact:
                case facts.Took(deck="colonies", kept=True) | facts.ChoseColony():
                    counts[event.seat or 0] -= 1
                case facts.BoughtContract(rival):
                    counts[event.seat or 0] -= 1
                    counts[rival] += 1
        return counts

    def _read(self, seat: int, fact: object) -> None:
        match fact:
            case facts.Drew(self.deck, cards, pawns):
                if pawns:
                    self._begin_draft()
                else:
                    self._aside += [self._source] * self._hand_size
                    self._source = self._box
                self._see_hand(cards)
            case facts.Took(self.deck, hand, face, kept):
                self._see_hand(hand)
                self._hand_size -= 1
                if not kept:
                    self._set_aside(face, self._source)
                elif self.deck == "colonies":
                    self._gain(seat, face)
                else:
                    self._use(self._source, [face])
            case facts.Machiavelli(face) if self.deck == "intrigue":
                self._set_aside(face, self._box)
            case facts.ChoseColony(face):
                self._begin_draft()
                self._gain(seat, face)
            case facts.InHand(self.deck, hand):
                self._see_hand(hand)
            case facts.Seated(colonies=faces) | facts.Shown(faces) if self.deck == "colonies":
                self._look(seat, faces)
            case facts.Looked(rival, faces) if self.deck == "colonies":
                self._look(rival, faces)
            case facts.SwappedColonies(rival, gave, got) if self.deck == "colonies":
                self.script.append(Swap(seat, rival, gave, got))
            case facts.BoughtContract(rival, face) if self.deck == "colonies":
                self.script.append(Sale(rival, seat, face))

    def _see_table(self, table: State) -> None:
        self._use(self._box, stacked_to_come(table, self.deck))
        for seat, faces in enumerate(table.colonies if self.deck == "colonies" else ()):
            self._look(seat, faces)
        if table.phase == self.deck:
            hand, aside = table.players, table.players + 1
            self._see_hand(table.hand)
            for _ in table.hand:
                self._card(hand, HIDDEN, self._source)
            if HIDDEN in table.hand:  # at a real table, some of it may have been entered
                self._look(hand, table.hand)
            for each in [*self._aside, *[self._box] * len(table.aside)][: len(table.aside)]:
                self._card(aside, *((each,) if isinstance(each, str) else (HIDDEN, each)))
            self._look(aside, table.aside)

    def _begin_draft(self) -> None:
        """The cards drawn come from the box, and so do all colonies that are held."""
        self._box = self._source = self._limit(self._in_box)
        self._aside = []
        for card in self._unknown:
            self.limits_of[card] += (self._box,)

    def _see_hand(self, faces: Sequence[str]) -> None:
        """The cards that left the hand since it was last seen are limited to what is missing from it."""
        self._hand_size = len(faces)
        if HIDDEN not in faces:
            self._use(self._source, faces)
            self._source = self._limit(Counter(faces))

    def _gain(self, seat: int, face: str) -> None:
        if face == HIDDEN:
            self._unknown.append(self._card(seat, face, self._source))
        else:
            self._use(self._source, [face])
            self._in_box[face] -= 1
            self._card(seat, face)

    def _set_aside(self, face: str, source: int) -> None:
        if face != HIDDEN:
            self._use(source, [face])
        self._aside.append(source if face == HIDDEN else face)

    def _card(self, holder: int, face: str, *limits: int) -> int:
        self.script.append(Gain(holder, len(self.faces)))
        self.faces.append(face)
        self.limits_of.append(limits)
        return len(self.faces) - 1

    def _look(self, holder: int, faces: tuple[str, ...]) -> None:
        if set(faces) - {HIDDEN}:
            self.script.append(Look(holder, faces))

    def _limit(self, counts: Counter[str]) -> int:
        self.limits.append([counts[kind] for kind in self.kinds])
        return len(self.limits) - 1

    def _use(self, limit: int, faces: Sequence[str]) -> None:
        for face in faces:
            self.limits[limit][self.kinds.index(face)] -= 1


class DeadEnd(Exception):
    """The choices of a try don't fit a clue."""


class Try:
    """One way through the clues. Raises `DeadEnd` if its choices don't fit them all."""

    def __init__(self, clues: Clues, random: Random) -> None:
        self._kinds, self._random, self._steps = clues.kinds, random, _STEPS
        self.faces = clues.faces.copy()
        left = [limit.copy() for limit in clues.limits]
        self._limits = [[*map(left.__getitem__, numbers)] if numbers else [] for numbers in clues.limits_of]
        self._held: list[list[int]] = [[] for _ in range(clues.holders)]
        self.handed: list[int] = []  # the cards that were sold or swapped, in order
        for clue in clues.script:
            if type(clue) is Gain:
                self._held[clue.holder].append(clue.card)
            else:
                self._follow(clue)

    def finished(self, random: Random) -> Holdings:
        """With a face for each card that no clue has shown."""
        self._random = random
        self._fill([card for card, face in enumerate(self.faces) if face == HIDDEN])
        return [tuple(sorted(map(self.faces.__getitem__, cards))) for cards in self._held]

    def _any(self, choices: list[int]) -> int:
        return choices[int(self._random.random() * len(choices))]

    def _follow(self, clue: Look | Sale | Swap) -> None:
        held = self._held
        if isinstance(clue, Sale):
            self.handed.append(self._take(held[clue.giver], clue.face))
            held[clue.taker].append(self.handed[-1])
        elif isinstance(clue, Swap):
            given, gotten = self._take(held[clue.one], clue.gave), self._take(held[clue.other], clue.got)
            self._limit([given, gotten], self._kinds)  # MC-5.4: two different regions
            self.handed += given, gotten
            held[clue.one].append(gotten)
            held[clue.other].append(given)
        elif HIDDEN in clue.faces:
            rest = held[clue.holder].copy()
            for face in clue.faces:
                if face != HIDDEN:
                    self._take(rest, face)
        else:
            self._fill(self._limit(held[clue.holder], clue.faces))

    def _take(self, cards: list[int], face: str) -> int:
        """Remove any one of `cards`, or one that has or can have this face."""
        fitting = cards if face == HIDDEN else [card for card in cards if self.faces[card] == face]
        if not fitting and face != HIDDEN:
            kind = self._kinds.index(face)
            fitting = [card for card in cards if self.faces[card] == HIDDEN and self._room(card)[kind] > 0]
        if not fitting:
            raise DeadEnd
        card = self._any(fitting)
        if face not in (HIDDEN, self.faces[card]):
            self._fill(self._limit([card], [face]))
        cards.remove(card)
        return card

    def _limit(self, cards: list[int], faces: Sequence[str]) -> list[int]:
        """Allow `cards` only these faces. Returns those of them that have none yet."""
        limit, faceless = [*map(faces.count, self._kinds)], []
        for card in cards:
            if self.faces[card] == HIDDEN:
                self._limits[card].append(limit)
                faceless.append(card)
            else:
                limit[self._kinds.index(self.faces[card])] -= 1
        if min(limit) < 0:
            raise DeadEnd
        return faceless

    def _room(self, card: int) -> list[int]:
        """By kind: how many more the tightest of the card's limits allows."""
        limits = self._limits[card]
        room = limits[0].copy()
        for limit in limits[1:]:
            for kind, count in enumerate(limit):
                if count < room[kind]:
                    room[kind] = count
        return room

    def _fill(self, cards: list[int]) -> None:
        if len(cards) > 1:
            cards = sorted(cards, key=lambda card: sum(self._room(card)))
        if not self._give_faces(cards):
            raise DeadEnd

    def _give_faces(self, cards: list[int]) -> bool:
        if not cards:
            return True
        card, room = cards[0], self._room(cards[0])
        if min(room) < 0:
            room = [max(count, 0) for count in room]
        while (ends := [*accumulate(room)])[-1]:
            kind = bisect(ends, int(self._random.random() * ends[-1]))
            self.faces[card] = self._kinds[kind]
            for limit in self._limits[card]:
                limit[kind] -= 1
            if self._give_faces(cards[1:]):
                return True
            for limit in self._limits[card]:
                limit[kind] += 1
            room[kind], self._steps = 0, self._steps - 1
            if self._steps < 0:
                raise DeadEnd
        return False


class DeckDealer:
    """Deals the hidden cards of one deck.

    Where few tries fit, it goes back to ways that it has found once. After dozens of hidden swaps, in a game
    far longer than the printed one, it may find none. It then keeps the colonies that the seat is sure of,
    and forgets the older half of the other clues.
    """

    def __init__(self, deck: str, table: State, events: Sequence[Event]) -> None:
        self._deck, self._table, self._events = deck, table, events
        self._clues = Clues(deck, table, events)
        self._clues.drop_idle_limits()

    def deal(self, random: Random) -> Holdings:
        for _ in range(_TRIES):
            if held := self._try(random, random):
                return held
        if not self._ways and self._events:
            return self._with_fewer_clues.deal(random)
        way, held = self._ways[int(random.random() * len(self._ways))]
        return self._try(Random(way), random) or held

    @cached_property
    def _ways(self) -> list[tuple[int, Holdings]]:
        """The seeds of some tries that fit, each with its deal."""
        tries = ((seed, self._try(Random(seed), Random(seed))) for seed in range(_TRIES_FOR_WAYS))
        return list(islice(((seed, held) for seed, held in tries if held), _WAYS))

    @cached_property
    def _with_fewer_clues(self) -> "DeckDealer":
        events = self._events
        return DeckDealer(self._deck, recall(self._table, events), events[len(events) // 2 + 1 :])

    def _try(self, way: Random, rest: Random) -> Holdings | None:
        try:
            return Try(self._clues, way).finished(rest)
        except DeadEnd:
            return None


def stacked_to_come(table: State, deck: str) -> tuple[str, ...]:
    """The cards that a position has put on top of `deck`, and that can still be drawn."""
    top = table.stacked.get(deck, ())
    if table.phase == deck:
        is_to_come = any(step.kind == "privilege" for step in table.agenda)
        return top[len(table.pawns[deck]) + 1 :] if is_to_come else ()
    is_to_come = table.phase == "setup" or any(step.kind == f"resolve-{deck}" for step in table.agenda)
    return top if is_to_come else ()


def dealer(masked: State, events: Sequence[Event]) -> Callable[[Chance, str], State]:
    events = _since(events, lambda event: isinstance(event.fact, Restored) and not event.fact.keeps_cards)
    drafted = masked.phase if masked.hand or masked.aside else ""
    dealers = {}
    if any(HIDDEN in cards for cards in masked.colonies) or drafted == "colonies":
        dealers["colonies"] = DeckDealer("colonies", masked, events)
    if drafted not in ("", "colonies"):
        dealers[drafted] = DeckDealer(drafted, masked, of_this_phase(events, masked))

    def deal(chance: Chance, key: str) -> State:
        state, random = masked.copy(), Random(f"{chance.seed}/{key}")
        state.chance = chance
        for deck, each in dealers.items():
            *colonies, hand, aside = each.deal(random)
            if deck == "colonies":
                state.colonies = colonies
            if deck == drafted:
                state.hand, state.aside = hand, aside
                state.deck = _rest_of_the_deck(state, random)
        deal_guesses(state, masked, random)
        return state

    return deal


def of_this_phase(events: Sequence[Event], table: State) -> Sequence[Event]:
    return _since(events, lambda event: (event.round, event.phase) != (table.round, table.phase))


def _since(events: Sequence[Event], is_before: Callable[[Event], bool]) -> Sequence[Event]:
    return events[next((i for i in range(len(events), 0, -1) if is_before(events[i - 1])), 0) :]


def _rest_of_the_deck(state: State, random: Random) -> tuple[str, ...]:
    top = stacked_to_come(state, state.phase)
    counts, rest = state.unowned(state.phase), []
    out = (*state.hand, *state.aside, *top)
    for card, count in counts.items():
        rest += [card] * (count - out.count(card))
    return (*top, *sorted(rest, key=lambda _: random.random()))


def deal_guesses(state: State, table: State, random: Random) -> None:
    """They stay open, with new stand-ins."""
    for seat, guess in enumerate(table.guesses):
        dealt = state.colonies[seat]
        for named in table.colonies[seat]:
            dealt = without(dealt, named) if named != HIDDEN else dealt
        state.set_guess(seat, guess._replace(colonies=dealt[: len(guess.colonies)]))
        if cash := state.cash_range(seat):
            state.guess_cash(seat, cash, cash.at(random.random()))
