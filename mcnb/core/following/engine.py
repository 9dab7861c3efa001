"""What a game adds to its engine so that a real table can be followed."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from mcnb.core import typed
from mcnb.core.backstory import Backstory
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, IllegalMove
from mcnb.core.events import HIDDEN, Event, Restored, Story
from mcnb.core.following import say
from mcnb.core.set_right import Figure
from mcnb.core.state import State
from mcnb.core.text import Text, as_text, filled, joined

S = TypeVar("S", bound=State)

DRAW = "draw"  # the kind of step that asks which card came up, and the verb of its answers

_LOOK_BACK = 300  # entries


class Draw(NamedTuple):
    card: str | int  # "?" if it wasn't seen, or a seat that chance has picked
    verb: str = DRAW


class Entered(NamedTuple):
    """The fact of an entry that the rules have no event for. Its wording may have the `name` of the seat."""

    wording: Text
    seat: int

    def told(self, names: tuple[Text, ...]) -> Story:
        return Story(filled(self.wording, {"name": names[self.seat]}))


class Following(Engine[S, Any]):
    """The engine of one followed game. A game's derives from this first, and then from its `plain` one.

    It runs the same rules on a table that has "?" for each card that the `follower` hasn't seen, and asks
    by steps of the kind "draw" wherever they would shuffle. `first_table` is a whole one, to begin at.
    """

    follower: int
    own_facts: tuple[type, ...] = (Entered, Restored)  # of the events that the plain rules don't have

    def __init__(self, plain: Engine[S, Any], follower: int, first_table: S) -> None:
        self.plain, self.follower, self.first_table, self.spec = plain, follower, first_table, plain.spec

    def __reduce__(self) -> tuple[Any, ...]:
        return following, (self.plain, self.follower, self.first_table)

    @property
    def _first_table(self) -> S:
        """Any dealt one, whose figures name the columns."""
        return self.plain._first_table

    @abstractmethod
    def begin(self) -> S:
        """The `first_table` as the follower knows it, with the first questions on its agenda."""

    @abstractmethod
    def stage(self, state: S) -> tuple[int, ...]:
        """Rises as the game goes on. After a correction, a later entry is used again within its own stage."""

    @staticmethod
    @abstractmethod
    def list_figures(state: S, names: Sequence[Text]) -> Sequence[Figure]:
        """Those that can be set right, on a table of this engine or of the plain one."""

    @abstractmethod
    def as_before(self, state: S, earlier: S) -> S:
        """A table that stands at the decision of `state`, with the holdings of the `earlier` one."""

    @abstractmethod
    def card_names(self, state: S) -> Mapping[str, Text]:
        """The cards that the draw at hand may bring."""

    @abstractmethod
    def question(self, state: S, names: Sequence[Text]) -> Text:
        """What is asked at a draw."""

    def subject(self, state: S) -> object:
        """What tells the decision at hand from the others of its `stage`."""
        step = state.agenda[-1]
        return step.seat, step.kind

    def claims(self, state: S) -> Sequence[Any]:
        """The options, among the entries that look as natural but can't be true."""
        return self.options(state)

    def ruled_out_at(self, tables: Sequence[S], move: Any) -> int | None:
        """`move` is no option at the last of these tables. Which is the first at which that was settled?"""
        for place in reversed(range(max(len(tables) - _LOOK_BACK, 1), len(tables))):
            if move in self.holdings_allow(self.as_before(tables[-1], tables[place - 1])):
                return place
        return None

    def holdings_allow(self, state: S) -> Sequence[Any]:
        """The options, and those that only what is known of hidden cards rules out."""
        return self.printed_options(state)

    def is_choice(self, state: S, options: Sequence[Any]) -> bool:
        """Whether these are the options that the player really has, and not stand-ins for unseen cards."""
        if state.agenda[-1].kind == DRAW or any(HIDDEN in move for move in options):
            return False
        return set(options) == set(self.plain.options(state))

    def story_so_far(self, events: Sequence[Event], end: S, random: Random) -> Backstory | None:
        """The `backstory` from the first table on."""
        return self.plain.backstory(self.first_table, events, end, random)

    def is_fully_known(self, state: S) -> bool:
        return True

    def mark_estimate(self, first_table: S, is_estimate: bool) -> None:
        """Note for a game that is filled in whether its scores will rest on cards that are made up."""

    # Notation and wording

    def write_move(self, move: Any, names: tuple[str, ...]) -> str:
        if type(move) is not Draw:
            return self.plain.write_move(move, names)
        return f"{DRAW} {names[move.card] if isinstance(move.card, int) else move.card}"

    def read_move(self, text: str, names: Sequence[Text]) -> Any:
        verb, *card = text[:400].split() or [""]
        return Draw(" ".join(card)) if verb.casefold() == DRAW else self.plain.read_move(text, names)

    def completed(self, state: S, move: Any) -> Any:
        if type(move) is not Draw:
            return self.plain.completed(state, move)
        if state.agenda[-1].kind != DRAW or move.card == HIDDEN or isinstance(move.card, int):
            return move
        cards: dict[str, str] = {}
        for card, name in self.card_names(state).items():
            cards |= dict.fromkeys([card, name.text("en"), name.text("de")], card)
        return Draw(typed.one_of(move.card, cards))

    def prompt(self, state: S, names: Sequence[Text]) -> Text:
        is_draw = state.agenda[-1].kind == DRAW
        return self.question(state, names) if is_draw else as_text(self.plain.prompt(state, names))

    def refusal(self, state: S, move: Any, names: Sequence[Text]) -> IllegalMove:
        if state.agenda[-1].kind != DRAW:
            if type(move) is Draw:
                return IllegalMove(joined(" ", say("no-draw"), self.refusal(state, None, names).reason), "")
            return self.plain.refusal(state, move, names)
        spelt = tuple(map(str, names))
        options = [self.write_move(each, spelt) for each in self.options(state)]
        asked = joined(" ", self.question(state, names), say("answers", options=options))
        if type(move) is not Draw:
            return IllegalMove(asked, "")
        if move.card == HIDDEN:
            return IllegalMove(joined(" ", say("lies-open"), asked), "")
        return IllegalMove(say("no-such-card", card=self.card_names(state)[str(move.card)]), "")


def following(engine: Engine[S, Any], follower: int, first_table: S) -> Following[S]:
    """Raises `Error` for a game that can't be followed."""
    if not engine.spec.following:
        raise Error(say("not-offered", game=engine.title))
    made: Following[S] = engine.spec.subclass(engine.spec.following, Following)(engine, follower, first_table)
    return made
