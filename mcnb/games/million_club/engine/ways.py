"""Whether hidden cards can fit all `Clues`: a search that finds a way, or shows that there is none.

A deal only needs some likely way, and quickly. A card that is entered at a real table may be refused only
if it can't be true, so this search goes through all choices before it says no.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from mcnb.core.events import HIDDEN
from mcnb.games.million_club.engine.deals import Clues, Gain, Look, Sale, Swap

_FIRST_STEPS = 150

Choices = Iterator[None]  # makes a choice before each yield, and takes it back afterwards


class Way(NamedTuple):
    faces: list[str]  # by card
    handed: list[int]  # the cards that were sold or swapped, in order


class Finding(NamedTuple):
    """With neither a `way` nor `is_impossible`, the search has run out of steps."""

    way: Way | None = None
    is_impossible: bool = False


def find(clues: Clues, random: Random, steps: int) -> Finding:
    """An early choice may show its fault only late, so it begins afresh now and then, with more patience."""
    if any(min(limit) < 0 for limit in clues.limits):
        return Finding(is_impossible=True)
    patience = _FIRST_STEPS
    while steps > 0:
        try:
            way = _Search(clues, random, min(patience, steps)).run()
            return Finding(way, is_impossible=way is None)
        except _OutOfSteps:
            steps, patience = steps - patience, patience * 3 // 2
    return Finding()


class _OutOfSteps(Exception):
    pass


class _Search:
    def __init__(self, clues: Clues, random: Random, steps: int) -> None:
        self._kinds, self._script, self._random, self._steps = clues.kinds, clues.script, random, steps
        left = [limit.copy() for limit in clues.limits]
        self._limits = [[left[number] for number in numbers] for numbers in clues.limits_of]
        self._faces = clues.faces.copy()
        self._held: list[list[int]] = [[] for _ in range(clues.holders)]
        self._handed: list[int] = []

    def run(self) -> Way | None:
        under_way: list[Choices] = []
        while len(under_way) <= len(self._script):
            place = len(under_way)
            under_way.append(self._follow(self._script[place]) if place < len(self._script) else self._fill())
            while next(under_way[-1], self) is self:
                under_way.pop()
                if not under_way:
                    return None
        return Way(self._faces.copy(), self._handed.copy())

    def _follow(self, clue: Gain | Look | Sale | Swap) -> Choices:
        held = self._held
        if isinstance(clue, Gain):
            held[clue.holder].append(clue.card)
            yield
            held[clue.holder].remove(clue.card)
        elif isinstance(clue, Look):
            cards = held[clue.holder]
            lacking = Counter(clue.faces) - Counter(self._faces[card] for card in cards)
            faces = [face for face in lacking.elements() if face != HIDDEN]
            yield from self._show(faces, [card for card in cards if self._faces[card] == HIDDEN])
        elif isinstance(clue, Sale):
            for card in self._take(clue.giver, clue.face):
                yield from self._follow(Gain(clue.taker, card))
        else:
            for given in self._take(clue.one, clue.gave):
                for gotten in self._take(clue.other, clue.got):
                    for _ in self._differ(given, gotten):
                        for _ in self._follow(Gain(clue.one, gotten)):
                            yield from self._follow(Gain(clue.other, given))

    def _show(self, faces: Sequence[str], cards: list[int], taken: int = -1) -> Choices:
        """Give each of the `faces` to one of the `cards`. Equal faces go to cards in rising order."""
        if not faces:
            yield
            return
        face, *rest = faces
        for card in self._unlike(sorted(each for each in cards if each > taken)):
            others = [each for each in cards if each != card]
            for _ in self._give(card, face):
                yield from self._show(rest, others, card if rest[:1] == [face] else -1)

    def _take(self, holder: int, face: str) -> Iterator[int]:
        """Remove any card, or one with this face. If one is known to have it, no other need be tried."""
        cards, faces = self._held[holder], self._faces
        fitting = [card for card in cards if face in (HIDDEN, faces[card])]
        for card in self._unlike(fitting or [card for card in cards if faces[card] == HIDDEN]):
            for _ in [None] if fitting else self._give(card, face):
                cards.remove(card)
                self._handed.append(card)
                yield card
                self._handed.pop()
                cards.append(card)

    def _differ(self, *cards: int) -> Choices:
        """MC-5.4: two different regions are swapped."""
        faces = [self._faces[card] for card in cards]
        limit = [1 - faces.count(kind) for kind in self._kinds]
        if min(limit) == 0 or faces == [HIDDEN, HIDDEN]:
            for card in cards:
                self._limits[card].append(limit)
            yield
            for card in cards:
                self._limits[card].pop()

    def _fill(self) -> Choices:
        """The cards that no clue has shown, the one with the fewest possible faces first."""
        rooms = {card: self._room(card) for card, face in enumerate(self._faces) if face == HIDDEN}
        if not rooms:
            yield
            return
        card = max(rooms, key=lambda each: rooms[each].count(0))
        left = {kind: room for kind, room in zip(self._kinds, rooms[card], strict=True) if room}
        for face in sorted(left, key=lambda kind: self._random.expovariate(left[kind])):
            for _ in self._give(card, face):
                yield from self._fill()

    def _room(self, card: int) -> list[int]:
        return [min(counts) for counts in zip(*self._limits[card], strict=True)]

    def _give(self, card: int, face: str) -> Choices:
        kind, limits = self._kinds.index(face), self._limits[card].copy()
        self._step()
        if all(limit[kind] > 0 for limit in limits):
            self._faces[card] = face
            for limit in limits:
                limit[kind] -= 1
            yield
            self._faces[card] = HIDDEN
            for limit in limits:
                limit[kind] += 1

    def _unlike(self, cards: list[int]) -> list[int]:
        """In a random order, and of those that nothing tells apart only the first."""
        self._step()
        firsts: dict[object, int] = {}
        for card in cards:
            face = self._faces[card]
            firsts.setdefault(tuple(map(id, self._limits[card])) if face == HIDDEN else face, card)
        return self._random.sample(list(firsts.values()), len(firsts))

    def _step(self) -> None:
        self._steps -= 1
        if self._steps < 0:
            raise _OutOfSteps
