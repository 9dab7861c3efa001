"""Hidden cards and secret moves for a whole game, which would have shown a seat all that it has seen.

`ways` gives a face to each colony that was bought. The other cards of a draft matter only in that draft.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from mcnb.core.backstory import Backstory, places
from mcnb.core.events import HIDDEN, Event
from mcnb.games.million_club.engine import deals, facts, ways
from mcnb.games.million_club.engine.components import DECKS
from mcnb.games.million_club.engine.moves import Buy, Choose, Discard, Move, SwapColonies
from mcnb.games.million_club.engine.rules.setup import roles_in_play
from mcnb.games.million_club.engine.state import State

_STEPS = 200_000


def backstory(start: State, events: Sequence[Event], end: State, random: Random) -> Backstory | None:
    if start.hand or start.aside or not events:
        return None
    held = [
        events[0]._replace(seat=n, fact=facts.Seated((), each, None)) for n, each in enumerate(start.colonies)
    ]
    clues = deals.Clues("colonies", end, [*held, *events])
    way = ways.find(clues, random, _STEPS).way
    return way and _Story(start, clues, way, random).told(events, end)


class _Story:
    def __init__(self, start: State, clues: deals.Clues, way: ways.Way, random: Random) -> None:
        self._start, self._random = start.copy(), random
        gains = [each for each in clues.script if isinstance(each, deals.Gain)]
        self._first = [(each.holder, way.faces[each.card]) for each in gains[: clues.first_count]]
        self._gained = (way.faces[each.card] for each in gains[clues.first_count :])
        self._handed = (way.faces[card] for card in way.handed)
        self._left = {deck: Counter(start.unowned(deck)) for deck in DECKS}  # at the start of a draft
        self._left["colonies"] = Counter(_box("colonies")) - Counter(face for _, face in self._first)
        self._tops: dict[str, list[int]] = {}
        self._moves: dict[int, Move] = {}  # by the index of their event

    def told(self, events: Sequence[Event], end: State) -> Backstory:
        self._deal(events)
        for index, event in enumerate(events):
            match event.fact:
                case facts.Drew(deck, pawns=pawns) if pawns:
                    self._draft(deck, [*_of_draft(events, index)], end)
                case facts.ChoseIndustry(type):
                    self._left["industries"][type] -= 1
                case facts.ChoseColony():
                    self._moves[index] = Choose(face := next(self._gained))
                    self._left["colonies"][face] -= 1
                case facts.SwappedColonies():
                    self._moves[index] = SwapColonies(next(self._handed), next(self._handed))
                case facts.BoughtContract():
                    self._moves[index] = Buy(next(self._handed))
        return Backstory(self._start, self._tops, lambda _state, _options, index: self._moves.get(index))

    def _deal(self, events: Sequence[Event]) -> None:
        """MC-1.3, or the cards that a position begins with."""
        start, known = self._start, self._start.copy()
        if start.agenda[-1].kind != "deal":
            start.colonies = [
                tuple(sorted(face for holder, face in self._first if holder == seat))
                for seat in range(start.players)
            ]
            deals.deal_guesses(start, known, self._random)
            return
        roles = [each.fact.role for each in events if isinstance(each.fact, facts.RoleDealt)]
        types = [each.fact.industries[0].type for each in events if isinstance(each.fact, facts.Seated)]
        self._left["industries"].subtract(types)
        self._tops["roles/0/0"] = places(roles_in_play(start.players), roles)
        self._tops["industries/0/0"] = places(_box("industries"), types)
        self._tops["colonies/0/0"] = places(_box("colonies"), [face for _, face in self._first])

    def _draft(self, deck: str, events: Sequence[tuple[int, Event]], end: State) -> None:
        """The hand's cards are lined up in the order in which they leave it, with the extra card last."""
        first = events[0][1]
        size = len(first.fact.cards)
        cards, hands = [HIDDEN] * size, {0: first.fact.cards}  # the hands by how many cards have left
        taken: list[tuple[int, int, bool]] = []  # each one's event, its place, and whether it was bought
        for index, (_, _, fact, *_) in events[1:]:
            if isinstance(fact, facts.Took):
                place = size if len(cards) > size else len(taken)
                cards[place] = next(self._gained) if fact.kept and deck == "colonies" else fact.card
                hands |= {} if place == size or HIDDEN in fact.hand else {place: fact.hand}
                taken.append((index, place, fact.kept))
            else:
                cards.append(fact.intrigue if isinstance(fact, facts.Machiavelli) else fact.cards[0])
        if (end.round, end.phase, len(cards)) == (first.round, deck, size) and HIDDEN not in end.hand:
            hands[len(taken)] = end.hand
        for place in sorted(hands, reverse=True):
            if HIDDEN not in hands[place]:
                cards[place:size] = self._filled(cards[place:size], Counter(hands[place]))
        cards = self._filled(cards, self._left[deck])
        self._tops[f"{deck}/{first.round}/0"] = places(_box(deck), [*sorted(cards[:size]), *cards[size:]])
        for index, place, is_kept in taken if deck != "intrigue" else ():
            self._moves[index] = (Buy if is_kept else Discard)(cards[place])
            self._left[deck][cards[place]] -= is_kept

    def _filled(self, cards: list[str], among: Counter[str]) -> list[str]:
        rest = sorted((among - Counter(cards)).elements())
        rest.sort(key=lambda _: self._random.random())
        return [rest.pop() if card == HIDDEN else card for card in cards]


def _of_draft(events: Sequence[Event], first: int) -> Iterator[tuple[int, Event]]:
    """Those that move its cards, each with its index."""
    for index in range(first, len(events)):
        event = events[index]
        if (event.round, event.phase) != (events[first].round, events[first].phase):
            return
        if isinstance(event.fact, facts.Drew | facts.Took | facts.Machiavelli):
            yield index, event


def _box(deck: str) -> list[str]:
    return [card for card in DECKS[deck].cards for _ in range(DECKS[deck].copies)]
