"""What the core needs of any game's table, and the log that a table's rules write to."""

from __future__ import annotations

from typing import Any, Protocol, Self

from mcnb.core.chance import Chance
from mcnb.core.events import Event, EventFields, Narrator, as_events
from mcnb.core.own_rules.effects import Effects


class State(Protocol):
    """A table as plain data.

    `agenda` holds the steps still to be done, the next one last. Each has a `kind`, and a `seat` if
    it is a decision. The game is over when it is empty. `log` is None unless events are wanted.
    """

    round: int
    phase: str
    agenda: list[Any]
    log: Log | None

    @property
    def rules(self) -> Any: ...

    @property
    def chance(self) -> Chance: ...

    def copy(self) -> Self: ...


class Log:
    """Collects what one move sets off. The rules add each event once the state shows its result."""

    __slots__ = ("effects", "film", "forced", "narrator", "noted", "state")

    def __init__(self, state: State, narrator: Narrator, film: list[State] | None = None) -> None:
        self.state = state
        self.narrator = narrator
        self.film = film  # if given, takes a copy of the state at each event
        self.noted: list[EventFields] = []
        self.forced: tuple[Any, ...] = ()
        self.effects: Effects | None = None  # of own rules

    @property
    def events(self) -> list[Event]:
        return as_events(self.noted)

    def add(self, rule: str, seat: int | None, fact: object, audience: tuple[int, ...] | None = None) -> None:
        state = self.state
        self.noted.append((rule, seat, fact, audience, state.round, state.phase, self.narrator))
        if self.film is not None:
            self.film.append(state.copy())
