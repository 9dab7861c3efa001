"""What a game gives the core, and the loop that works through its agenda."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from numbers import Integral
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar

from mcnb.core.chance import Chance
from mcnb.core.errors import Error, IllegalMove
from mcnb.core.events import Event, Log, Story
from mcnb.core.names import checked_names
from mcnb.core.scores import Score
from mcnb.core.spec import GameSpec
from mcnb.core.text import Text, say

if TYPE_CHECKING:
    from mcnb.core.bots import Strategy
    from mcnb.core.intuition import Intuition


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


S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Hashable)


class Engine(ABC, Generic[S, M]):
    """One game's rules, notation and files. It holds no state of its own."""

    spec: GameSpec  # set by the registry
    min_players: int
    default_players: int
    seat_names: tuple[Text, ...]  # as many as can play
    printed_rules: Any
    setup_only_rules: tuple[str, ...]  # the house rules that change nothing once the game is set up
    price_names: Mapping[str, Text]  # which figures of `market` are prices
    setup_rule: str  # the id cited by what happens outside the rules, such as a restored table
    end_rule: str
    position_keys: tuple[str, ...]  # beyond those that every position file has
    strategies: Mapping[str, Strategy]
    choice_names: Mapping[str, Text]  # what `choice` tells apart
    decisions_a_round: int  # of one player, about
    short_game_from: int = 1  # the round at which a game of a few rounds had best begin
    has_secrets: bool = True  # False if every seat sees all

    # By the kind of a step: what the engine does by itself, or a player's options and how one is played.
    automatic: Mapping[str, Callable[[S, Any], None]]
    decisions: Mapping[str, tuple[Callable[[S, Any], tuple[M, ...]], Callable[[S, Any, Any], None]]]

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def title(self) -> str:
        return self.spec.title

    def advance(self, state: S) -> tuple[M, ...]:
        """Do all that needs no choice. Returns the options of the next decision, or none at the end."""
        agenda, automatic, decisions = state.agenda, self.automatic, self.decisions
        while agenda:
            step = agenda[-1]
            if step.kind in automatic:
                automatic[step.kind](state, agenda.pop())
                continue
            list_options, play = decisions[step.kind]
            options = list_options(state, step)
            if len(options) > 1:
                return options
            if state.log:
                state.log.forced.append(options[0])
            play(state, agenda.pop(), options[0])
        return ()

    def play(self, state: S, move: M) -> tuple[M, ...]:
        """Play one of the options, unchecked, and advance."""
        step = state.agenda.pop()
        self.decisions[step.kind][1](state, step, move)
        return self.advance(state)

    def options(self, state: S) -> tuple[M, ...]:
        """The options of a state that stands at a decision or at the end."""
        if not state.agenda:
            return ()
        step = state.agenda[-1]
        return self.decisions[step.kind][0](state, step)

    @property
    def bot_names(self) -> list[str]:
        """The built-in bots that can play this game."""
        return [*self.strategies, "expert"]

    def player_names(self, players: object) -> tuple[str, ...]:
        """Checked names from a count or a list, in which None stands for the seat's default name."""
        if isinstance(players, Integral) and not isinstance(players, bool):
            players = int(players)
        if isinstance(players, bool) or not isinstance(players, int | list | tuple):
            raise Error(say("players.kind"))
        count = players if isinstance(players, int) else len(players)
        if not self.min_players <= count <= len(self.seat_names):
            low, high = self.min_players, len(self.seat_names)
            raise Error(say("players.count", game=self.title, count=count, low=low, high=high))
        given = [None] * count if isinstance(players, int) else players
        return checked_names([str(self.seat_names[i]) if n is None else n for i, n in enumerate(given)])

    @property
    @abstractmethod
    def intuition(self) -> Intuition:
        """What the search needs beyond the rules."""

    @abstractmethod
    def setup(self, players: int, rules: Any, chance: Chance) -> S:
        """A table whose agenda begins with the set-up."""

    @abstractmethod
    def rounds(self, rules: Any) -> int | None:
        """The last round; None for a game that ends when a goal is reached."""

    @abstractmethod
    def shortened(self, rules: Any, rounds: int) -> Any:
        """The rules of a game that goes the same way, but is scored after that many rounds at the latest."""

    def steps_ahead(self, state: S, seat: int) -> list[Any]:
        """The decisions of this round that `seat` is sure to get and can settle early, the next one first."""
        return []

    @abstractmethod
    def scores(self, state: S) -> list[Score]:
        """By seat, as if the game ended now."""

    @abstractmethod
    def market(self, state: S) -> dict[str, int]:
        """The prices and what follows from them, as columns of a simulation's rows."""

    @abstractmethod
    def assets(self, state: S, seat: int) -> dict[str, int]:
        """What `seat` owns, as columns of a simulation's rows: "cash", and NAME_value for each price."""

    @abstractmethod
    def choice(self, move: M) -> str | None:
        """Which of the game's main choices a move is, if any."""

    @abstractmethod
    def write_move(self, move: M, names: tuple[str, ...]) -> str: ...

    @abstractmethod
    def read_move(self, text: str, names: Sequence[Text]) -> M:
        """The move that `text` means, legal or not. Raises `Error` if it means none."""

    def completed(self, state: S, move: M) -> M:
        """`move` with the words looked up that only the table knows. Raises `Error` for an unknown one."""
        return move

    @abstractmethod
    def refusal(self, state: S, move: M | None, names: Sequence[Text]) -> IllegalMove:
        """Why `move` is not among the options; for None, what is asked for instead."""

    @abstractmethod
    def prompt(self, state: S, names: Sequence[Text]) -> Text:
        """The question put to the player to move. It holds no secret."""

    @staticmethod
    @abstractmethod
    def tell(event: Event, names: tuple[Text, ...]) -> Story: ...

    @abstractmethod
    def mask(self, state: S, seat: int | None) -> S:
        """A copy without the seed, stand-ins or anything that `seat` can't see right now."""

    @abstractmethod
    def recall(self, masked: S, events: Sequence[Event]) -> S:
        """`masked` with the hidden cards filled in that its seat is sure of from its `events`."""

    @abstractmethod
    def dealer(self, masked: S, events: Sequence[Event]) -> Callable[[Chance, str], S]:
        """Makes whole tables that fit what the seat knows. A chance deals under a key, then runs the game.

        It also takes a table that is only `without_stand_ins`. Guesses get new stand-ins and stay open.
        """

    def without_stand_ins(self, state: S) -> S:
        """The table as far as anyone knows it: `state` itself, unless a position has left guesses open.

        The rules run on a stand-in for each guess. It must reach no view, no screen and no file's position.
        """
        return state

    def settle(self, state: S, later: S | None = None) -> None:
        """Take the stand-ins for facts: all of them, or the cards that are no guess at the table `later`."""

    def has_guesses(self, state: S) -> bool:
        return self.without_stand_ins(state) is not state

    @abstractmethod
    def at_round_start(self, state: S) -> bool:
        """Whether a position file can state this table."""

    @abstractmethod
    def position(self, state: S, names: Sequence[str]) -> dict[str, Any]:
        """The game's own keys of a position file."""

    @abstractmethod
    def decks(self, state: S) -> dict[str, Any]:
        """The keys of a position file that fix the chance of the round which begins at `state`."""

    @abstractmethod
    def read_position(self, data: dict[str, Any], rules: Any, chance: Chance) -> tuple[tuple[str, ...], S]:
        """The names and the table of a position file."""

    @abstractmethod
    def dump_state(self, state: S) -> dict[str, Any]:
        """The state as JSON data, without its rules and chance."""

    @abstractmethod
    def load_state(self, data: Any, players: int, rules: Any, chance: Chance) -> S:
        """The reverse of `dump_state`. Raises `Error` for a table that can't be."""
