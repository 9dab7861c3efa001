"""Events: whatever happens, with its rule, who may see it and the numbers that went in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, NamedTuple, Protocol

from mcnb.core.frozen import from_fields
from mcnb.core.text import Text, as_text, joined, say

HIDDEN = "?"


class Everyone(Enum):
    """As a viewer, it lays every card open. It is no text, since any text may be a player's name."""

    EVERYONE = "everyone"

    def __repr__(self) -> str:
        return "mcnb.EVERYONE"

    def __str__(self) -> str:
        return "Everyone"


EVERYONE = Everyone.EVERYONE


class Story(NamedTuple):
    """An event in words: what happened, and the arithmetic or reason behind it."""

    headline: Text
    detail: Text | None = None


class Recorded(NamedTuple):
    """The fact of a saved move that today's rules can't replay."""

    move: str

    def masked(self) -> Recorded:
        return Recorded(HIDDEN)


class Restored(NamedTuple):
    """The fact that the game goes on from another table than the events before would give.

    That is a stored one, unless a figure was set right, as the `change` says.
    """

    change: Text | None = None
    keeps_cards: bool = False  # what the seats know of hidden cards still holds


class Narrator(NamedTuple):
    """Puts one game's events into words."""

    names: tuple[Text, ...]
    tell: Callable[[Event, tuple[Text, ...]], Story | tuple[str, str] | str]


class Event(NamedTuple):
    """One thing that happened. `fact` is a named tuple, of a class for each kind of event.

    Games, their copies and views share events, so none can be changed.
    A fact with a secret has a method `masked`, and `audience` has the seats that see it whole.
    """

    rule: str
    seat: int | None
    fact: Any
    audience: tuple[int, ...] | None
    round: int
    phase: str
    narrator: Narrator

    @property
    def player(self) -> str | None:
        """The name of the player whom it is about, if any."""
        return None if self.seat is None else str(self.narrator.names[self.seat])

    @property
    def story(self) -> Story:
        names = self.narrator.names
        if isinstance(self.fact, Recorded) and self.seat is not None:
            return Story(say("recorded", name=names[self.seat], move=self.fact.move), say("recorded.why"))
        if isinstance(self.fact, Restored):
            return Story(self.fact.change or say("restored"))
        if hasattr(self.fact, "told"):  # an own rule's or an entry's, which no game knows
            return Story(*self.fact.told(names))
        told = self.narrator.tell(self, names)
        headline, detail = (told, None) if isinstance(told, str) else told
        return Story(as_text(headline), as_text(detail) if detail else None)

    def text(self, lang: str = "en") -> str:
        """What happened and why, in "en" or "de"."""
        headline, detail = self.story
        return joined(" ", say("sentence", text=headline), detail).text(lang)

    def seen_by(self, seat: int | None) -> Event:
        """This event as `seat` knows it; None is an onlooker."""
        rule, about, fact, audience, round, phase, narrator = self
        if audience is None or seat in audience:
            return self
        return from_fields(Event, (rule, about, fact.masked(), None, round, phase, narrator))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<{self.rule} {self}>"


# An event as a plain tuple, which is quicker to make, and makes the garbage collector run less often.
EventFields = tuple[str, int | None, Any, tuple[int, ...] | None, int, str, Narrator]


def as_events(noted: Sequence[EventFields]) -> list[Event]:
    events = []
    for fields in noted:
        events.append(from_fields(Event, fields))
    return events


class Memory(Protocol):
    """What a seat keeps in mind of its events. It never changes, so views can share it."""

    def after(self, events: Sequence[Event]) -> Memory:
        """With these later events taken in."""

    def recall(self, masked: Any) -> Any:
        """What `Engine.recall` gives for all the events taken in."""
