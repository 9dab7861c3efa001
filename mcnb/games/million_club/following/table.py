"""The table as the follower knows it, and whether a claim about its hidden cards can be true."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from random import Random
from typing import Any

from mcnb.core.events import HIDDEN, Event, Narrator
from mcnb.core.state import Log
from mcnb.games.million_club.engine import deals, facts, knowledge, narration, ways
from mcnb.games.million_club.engine.components import DECKS
from mcnb.games.million_club.engine.state import State, Step, without

Options = Callable[["Table", Step], tuple[Any, ...]]
Play = Callable[["Table", Step, Any], None]

_STEPS = 2500  # of the search, for one claim; what it can't rule out by then is allowed
_NARRATOR = Narrator((), narration.tell)
_CLUES = (
    *(
        facts.Seated,
        facts.ChoseColony,
        facts.Looked,
        facts.Shown,
        facts.SwappedColonies,
        facts.BoughtContract,
    ),
    *(facts.RoundBegan, facts.Drew, facts.InHand, facts.Took, facts.Machiavelli),
)


@dataclass(slots=True)
class Table(State):
    """Each card is "?" unless the follower is sure of it. The decks hold nothing else."""

    follower: int = 0
    clues: tuple[Event, ...] = ()  # what the follower has seen of hidden cards, up to the last decision

    @classmethod
    def of(cls, state: State, follower: int, clues: tuple[Event, ...] = ()) -> Table:
        plain = State.copy(state)
        return cls(**{name: getattr(plain, name) for name in _FIELDS}, follower=follower, clues=clues)

    def copy(self) -> Table:
        return Table.of(self, self.follower, self.clues)

    def shuffled(self, deck: str) -> tuple[str, ...]:
        top, left = self.stacked.get(deck, ()), sum(self.unowned(deck).values())
        unseen = sum(cards.count(HIDDEN) for cards in self.colonies) if deck == "colonies" else 0
        return top + (HIDDEN,) * (left - unseen - len(top))

    def all_clues(self) -> tuple[Event, ...]:
        """With those of the move under way."""
        events = self.log.events if self.log else ()
        return self.clues + tuple(e.seen_by(self.follower) for e in events if isinstance(e.fact, _CLUES))

    def sees(self, *seats: int) -> bool:
        """MC-1.4: whether the follower sees a colony that passes through these hands."""
        return self.rules.open_colonies or self.follower in seats

    def recall_colonies(self, owner: int) -> None:
        """Turn up those of the owner's that follow from the clues."""
        self.colonies[owner] = knowledge.recall(self, self.all_clues()).colonies[owner]


_FIELDS = [each.name for each in fields(State)]


def turned_up(cards: tuple[str, ...], face: str) -> tuple[str, ...]:
    """With one of the unseen `cards` showing this face."""
    return tuple(sorted((*without(cards, HIDDEN), face), key=lambda card: (card == HIDDEN, card)))


def holding(cards: tuple[str, ...], face: str) -> tuple[str, ...]:
    """The `cards`, now that one with this face is known to leave them. If that is "?", any may."""
    if face == HIDDEN:
        return facts.face_down(cards)
    return cards if face in cards else turned_up(cards, face)


def faces_among(cards: tuple[str, ...], deck: str) -> Sequence[str]:
    """Those that one of the `cards` may have, for all that they show."""
    return [face for face in DECKS[deck].cards if face in cards or HIDDEN in cards]


def after(table: Table, play: Play, move: Any) -> Table:
    """The table after `move` alone, with its clues."""
    trial = table.copy()
    trial.clues, trial.log = table.all_clues(), Log(trial, _NARRATOR)
    play(trial, trial.agenda.pop(), move)
    trial.clues, trial.log = trial.all_clues(), None
    return trial


def is_possible(table: State, clues: Sequence[Event], deck: str) -> bool:
    """Whether the hidden cards of `deck` can fit the table and the clues."""
    known = State.copy(table)
    known.stacked = {}
    events = clues if deck == "colonies" else deals.of_this_phase(clues, known)
    return not ways.find(deals.Clues(deck, known, events), Random(0), _STEPS).is_impossible
