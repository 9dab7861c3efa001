"""What one seat knows, and the decision in front of a player."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mcnb.core.chance import Chance, checked_seed
from mcnb.core.display import Drawable
from mcnb.core.engine import Engine
from mcnb.core.events import Event
from mcnb.core.house_rules import written_rules
from mcnb.core.names import spoken_names
from mcnb.core.text import Text
from mcnb.core.tree import Tree

if TYPE_CHECKING:
    from mcnb.core.game import Game

_MAX_DEALS = 200


@dataclass(slots=True)
class Decision:
    """Who must choose, what about, and the moves open to them. Another seat's view has no `options`."""

    player: str
    kind: str
    options: tuple[str, ...]
    prompt: Text


def position_of(engine: Engine[Any, Any], state: Any, names: Sequence[str]) -> dict[str, Any]:
    """A table as a dict shaped like the position file."""
    position = {"game": engine.name, **engine.position(engine.without_stand_ins(state), names)}
    if not state.agenda:
        position["finished"] = True
    elif not engine.at_round_start(state):
        position["partial"] = True
    if rules := written_rules(state.rules):
        position["rules"] = rules
    return position


class View(Drawable):
    """The public table, one seat's secrets and what it has been shown.

    A view is a snapshot. It holds neither the game nor its seed.
    """

    def __init__(
        self,
        engine: Engine[Any, Any],
        names: tuple[str, ...],
        seat: int | None,
        masked: Any,
        events: list[Event],
        decision: Decision | None = None,
        moves: dict[str, Any] | None = None,
    ) -> None:
        self.engine = engine
        self.names = names
        self.seat = seat
        self.events = events
        self.decision = decision
        self.moves = moves or {}  # the seat's options by their notation
        self._masked = masked

    @property
    def player(self) -> str | None:
        return None if self.seat is None else self.names[self.seat]

    @property
    def options(self) -> tuple[str, ...]:
        """The seat's moves; none unless it is to move."""
        return tuple(self.moves)

    @cached_property
    def spoken_names(self) -> tuple[Text, ...]:
        return spoken_names(self.names, self.engine.seat_names)

    @cached_property
    def state(self) -> Any:
        """The table, with "?" for each card that the seat isn't sure of."""
        return self.engine.recall(self._masked, self.events)

    def position(self) -> dict[str, Any]:
        """The holdings now, shaped like a position file. Unseen cards are "?"."""
        return position_of(self.engine, self.state, self.names)

    def imagine(self, seed: int | None = None, *, keep_guesses: bool = False) -> Game:
        """A game that fits this view, with the unseen cards and all guesses dealt afresh from `seed`."""
        from mcnb.core.game import Game  # a game makes views, and a view makes games

        state = self.imagined_state(checked_seed(seed), keep_guesses=keep_guesses)
        return Game(Tree(self.engine, self.names, state, tuple(self.events)))

    def imagined_state(self, seed: int, *, keep_guesses: bool = False) -> Any:
        chance = Chance(seed)
        for deal in range(_MAX_DEALS):
            state = self._dealer(chance, f"imagine/{deal}")
            if not keep_guesses:
                self.engine.settle(state)
            if self._fits_the_decision(state):
                break
        return state

    def _fits_the_decision(self, state: Any) -> bool:
        """A rival who is deciding has a choice, and the seat itself can afford each of its options."""
        if self.moves:
            return not self._has_guesses or len(self.engine.options(state)) == len(self.moves)
        return self.decision is None or len(self.engine.options(state)) > 1

    @cached_property
    def _has_guesses(self) -> bool:
        return self.engine.has_guesses(self._masked)

    @cached_property
    def _dealer(self) -> Callable[[Chance, str], Any]:
        return self.engine.dealer(self._masked, self.events)

    def __repr__(self) -> str:
        return f"<View of {self.engine.title} for {self.player or 'an onlooker'}, round {self._masked.round}>"
