"""A game in play, which is a place in a tree of lines, and one seat's view of it. Each can make the other."""

from __future__ import annotations

import os
from bisect import bisect_left
from collections.abc import Callable, Mapping
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from mcnb.core import files, notes, positions, saves, typed
from mcnb.core.attributes import ByName, Choice, PlainChoice, PlainSeat, Seat, once, read_only
from mcnb.core.chance import Chance, checked_seed
from mcnb.core.display import Drawable
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at
from mcnb.core.events import Event, Memory
from mcnb.core.frozen import from_fields
from mcnb.core.names import seat_named, spoken_names
from mcnb.core.positions import position_of
from mcnb.core.scores import Score
from mcnb.core.seen import Seen
from mcnb.core.spec import GameSpec
from mcnb.core.state import State
from mcnb.core.text import Text, as_text, say
from mcnb.core.tree import ROOT, Node, Tree

_MAX_DEALS = 200


class Game(Drawable):
    """A game of any kind, made by `mcnb.new_game` or `mcnb.load`. It sees every card; a `View` doesn't."""

    def __init__(self, tree: Tree, current: int = ROOT, bots: tuple[str | None, ...] | None = None) -> None:
        self.tree = tree
        self.current = current
        self._state: State | None = None  # the table at `current`, once it has been asked for
        self._seen: dict[int | None, Seen] = {}  # by seat, up to its last view
        self.bots = bots  # which built-in bot a table seats where; kept in saves
        self.own_bots: dict[int, Any] = {}  # by seat, the user's bots that stand behind those names

    @property
    def node(self) -> Node:
        return self.tree.nodes[self.current]

    @property
    def state(self) -> State:
        """The table now. It changes in place with each move."""
        if self._state is None:
            self._state = self.tree.state_at(self.current)
        return self._state

    @property
    def players(self) -> tuple[str, ...]:
        """The names, clockwise."""
        return self.tree.names

    @property
    def seed(self) -> int:
        return self.tree.start.chance.seed

    @property
    def followed_by(self) -> str | None:
        """In a real game that is entered as it goes: the player whose sight of the table it has."""
        seat = self.tree.engine.follower
        return None if seat is None else self.players[seat]

    def filled_in(self) -> Game:
        """A copy in which every card has a face. Only a followed game has any without."""
        return self.copy()

    @property
    def seat_to_move(self) -> int | None:
        agenda = (self._state or self.state).agenda
        return agenda[-1].seat if agenda else None

    @property
    def decision(self) -> Decision | None:
        """What must be chosen next, from two or more options; None once the game is over."""
        tree, state = self.tree, self._state or self.state
        if not state.agenda:
            return None
        step, prompt = state.agenda[-1], tree.engine.prompt(state, tree.narrator.names)
        if type(prompt) is not Text:
            prompt = as_text(prompt)
        return from_fields(
            Decision, (tree.names[step.seat], step.kind, tree.nodes[self.current].notations, prompt)
        )

    @property
    def events(self) -> list[Event]:
        """All that has happened on the way to here, secrets included."""
        return self.tree.events(self.current)

    def play(self, move: str | Choice) -> None:
        """Play a move and whatever it forces. Raises `IllegalMove`, and changes nothing, if it isn't one."""
        legal, state = self.tree.legal_move(self.current, move), self._state or self.state
        self._state = None  # so that an interrupt in mid-move leaves no half-changed table
        self.current, self._state = self.tree.follow(self.current, legal, state)

    def undo(self) -> None:
        """Go back to the last decision. Its line stays in the tree. Raises `Error` at the start."""
        earlier = self.earlier_decisions()
        if not earlier:
            raise Error(say("nothing-to-undo"))
        self.go_to(earlier[-1])

    def go_to(self, number: int) -> None:
        self.current, self._state = number, None

    def earlier_decisions(self) -> list[int]:
        """The nodes before this one from which the game can be played on."""
        return [number for number in self.tree.line(self.current)[:-1] if not self.tree.nodes[number].gap]

    @property
    def lines(self) -> tuple[str, ...]:
        """The names of the lines that have one."""
        return tuple(self.tree.line_names.values())

    def name_line(self, name: str) -> None:
        """Name the line that the game is on, or with "" remove its name. Raises `Error` for a bad name."""
        notes.name_line(self.tree, self.current, name)

    def go_to_line(self, name: str) -> None:
        """Go to the end of a named line. Raises `Error`, with the nearest name, if there is none."""
        self.go_to(self.end_of(name))

    def end_of(self, name: str) -> int:
        if not self.lines:
            raise Error(say("note.no-names"))
        starts = {known: start for start, known in self.tree.line_names.items()}
        return self.tree.line_end(typed.one_of(name, starts))

    @property
    def comment(self) -> str:
        """The comment on the last move, or "". Setting it raises `Error` for a text that is too long."""
        return self.tree.comments.get(self.current, "")

    @comment.setter
    def comment(self, text: str) -> None:
        notes.comment(self.tree, self.current, text)

    def copy(self) -> Game:
        """An independent game with the same lines and the same cards to come."""
        twin = type(self)(self.tree.copy(), self.current, self.bots)
        twin._state, twin.own_bots = self.state.copy(), self.own_bots
        return twin

    __copy__ = copy

    def at(self, *, round: int | None = None, event: int | None = None) -> Game:
        """A copy that stands at the start of a `round`, or at the first decision after an `event`.

        `event` is an index into `events`. Raises `Error` unless one of them is given, and has been reached.
        """
        if (round is None) == (event is None):
            raise Error(say("at.one-of"))
        tree, line = self.tree, self.tree.line(self.current)
        if event is None:
            with at("round"):
                wanted = typed.whole_number(round, tree.state_at(ROOT).round, self.state.round)
            place = bisect_left(line, wanted, key=lambda number: tree.state_at(number).round)
        else:
            counts = [len(tree.prelude) + n for n in accumulate(len(tree.nodes[n].events) for n in line)]
            with at("event"):
                wanted = typed.whole_number(event, max(len(tree.prelude) - 1, 0), counts[-1] - 1)
            place = bisect_left(counts, wanted + 1)
        twin = self.copy()
        twin.go_to(next((number for number in line[place:] if not tree.nodes[number].gap), self.current))
        return twin

    def position(self) -> dict[str, Any]:
        """The holdings now, shaped like a position file."""
        return position_of(self.tree.engine, self.state, self.players)

    def scores(self) -> dict[str, Score]:
        """Each player's score; before the end, as if the game ended now."""
        return dict(zip(self.players, self.tree.engine.scores(self.state), strict=True))

    def view(self, player: str | None = None) -> View:
        """What `player` knows. Without a name: the player to move, or after the end an onlooker."""
        seat = self.seat_to_move if player is None else seat_named(player, self.tree.narrator.names)
        return self.seat_view(seat)

    def seat_view(self, seat: int | None) -> View:
        tree, state, current, decision = self.tree, self._state or self.state, self.current, self.decision
        engine, moves = tree.engine, None
        if decision and seat != state.agenda[-1].seat:
            decision = decision._replace(options=())
        else:
            moves = tree.nodes[current].options
        # It is taken out meanwhile, so that an interrupt leaves none that is half carried on.
        seen = (self._seen.pop(seat, None) or Seen(tree, seat)).carried_on_to(current)
        self._seen[seat] = seen
        masked = engine.mask(state, seat)
        view = View(engine, tree.names, seat, masked, seen.events, decision, moves, seen.memory)
        ORIGINS[view] = from_fields(Origin, (tree, current, False, None))
        return view

    def open_view(self, *, is_to_move: bool = False) -> View:
        """What someone knows who sees every card: all but the guesses and the shuffles to come.

        They look on, or have the seat that `is_to_move` with its decision.
        """
        tree = self.tree
        table = tree.engine.without_stand_ins(self.state).copy()
        seat, decision = (self.seat_to_move, self.decision) if is_to_move else (None, None)
        moves = self.node.options if is_to_move else None
        view = View(tree.engine, tree.names, seat, table, self.events, decision, moves)
        ORIGINS[view] = Origin(tree, self.current, sees_all=True)
        return view

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write all lines as JSON or, to a ".toml" file, this round's start, decks and moves.

        Raises `Error` if that fails, and then leaves an earlier file as it was.
        """
        file = files.path_of(path)
        with at(str(file)):
            files.write(file, self.as_position() if file.suffix.lower() == ".toml" else self.as_save())

    def as_save(self) -> bytes:
        return saves.dump(self.tree, self.current, self.bots)

    def as_position(self) -> bytes:
        return positions.dump(self.tree, self.current, self.bots)

    def __repr__(self) -> str:
        seat = self.seat_to_move
        status = "over" if seat is None else f"round {self.state.round}, {self.players[seat]} to move"
        return f"<{self.tree.engine.title}: {status}>"


class Decision(NamedTuple):
    """Who must choose, what about, and the moves open to them. Another seat's view has no `options`."""

    player: str
    kind: str
    options: tuple[str, ...]
    prompt: Text


class Origin(NamedTuple):
    """Where a view was taken: after so many `moments` of the line to `node`, or after all of them."""

    tree: Tree
    node: int
    sees_all: bool = False
    moments: int | None = None


# A chart of a view needs the earlier tables. They are replayed and masked only when it is drawn, from
# what is noted here and not in the view, so that nothing that a view holds or is sent with has a secret.
ORIGINS: WeakKeyDictionary[View, Origin] = WeakKeyDictionary()


@cache
def _view_class(spec: GameSpec) -> type[View]:
    return spec.subclass(spec.view, View) if spec.view else View


class View(Drawable):
    """The public table, one seat's secrets and what it has been shown.

    A view is a snapshot. It holds neither the game nor its seed. It is of the subclass that its game's
    spec names, which adds the game's own attributes as properties.
    """

    def __new__(cls, engine: Engine[Any, Any] | None = None, *_arguments: Any, **_keywords: Any) -> View:
        return object.__new__(_view_class(engine.spec) if engine else cls)  # unpickling gives no engine

    def __init__(
        self,
        engine: Engine[Any, Any],
        names: tuple[str, ...],
        seat: int | None,
        masked: Any,
        events: list[Event],
        decision: Decision | None = None,
        moves: dict[str, Any] | None = None,
        memory: Memory | None = None,
    ) -> None:
        self.engine = engine
        self.names = names
        self.seat = seat
        self.event_count = len(events)
        self._events = events  # the seat's later views share this list, and add to it
        self.decision = decision
        self.moves = moves or {}  # the seat's options by their notation
        self._masked = masked
        self._memory = memory  # of the `events`, if it is at hand

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_events": self._events[: self.event_count]}

    @once
    def events(self) -> list[Event]:
        """All that has happened, as the seat knows it."""
        return self._events[: self.event_count]

    @property
    def player(self) -> str | None:
        return None if self.seat is None else self.names[self.seat]

    @property
    def options(self) -> tuple[str, ...]:
        """The seat's moves; none unless it is to move."""
        return tuple(self.moves)

    @read_only
    def round(self) -> int:
        """0 during the set-up."""
        return int(self._masked.round)

    @read_only
    def last_round(self) -> int | None:
        """None in a game that ends when a goal is reached."""
        return self.engine.rounds(self.rules)

    @read_only
    def phase(self) -> str:
        return str(self._masked.phase)

    @read_only
    def rules(self) -> Any:
        """The house rules in play, each as an attribute."""
        return self._masked.rules

    @read_only
    def market(self) -> Mapping[str, int]:
        """The table's public figures, named as the columns of a simulation."""
        return ByName(self.engine.market(self._masked))

    @read_only
    def seats(self) -> Mapping[str, Any]:
        """Each player by name, clockwise."""
        return ByName({name: self.describe_seat(name, index) for index, name in enumerate(self.names)})

    @read_only
    def me(self) -> Any:
        """The view's own among the `seats`; None for an onlooker."""
        return None if self.seat is None else self.describe_seat(self.names[self.seat], self.seat)

    @read_only
    def choices(self) -> tuple[Any, ...]:
        """The `options` in the same order, each taken apart."""
        return tuple(
            self.describe_move(text, text.partition(" ")[0], move) for text, move in self.moves.items()
        )

    def describe_seat(self, name: str, index: int) -> Seat:
        """One of the `seats`."""
        score = self.engine.scores(self.state)[index]
        return PlainSeat(
            name, index, score.total, ByName(score.parts | self.engine.assets(self.state, index))
        )

    def describe_move(self, notation: str, kind: str, move: Any) -> Choice:
        """One of the `choices`."""
        return PlainChoice(notation, kind, move)

    def name_of(self, seat: int | None) -> str | None:
        """None for a number that stands for nobody."""
        return None if seat is None or seat < 0 else self.names[seat]

    @once
    def spoken_names(self) -> tuple[Text, ...]:
        return spoken_names(self.names, self.engine.seat_names)

    @once
    def state(self) -> Any:
        """The table, with "?" for each card that the seat isn't sure of."""
        if self._memory is not None:
            return self._memory.recall(self._masked)
        return self.engine.recall(self._masked, self.events)

    def in_sight(self) -> Any:
        """The `state` without what the seat remembers, which is quicker. Nobody may change it."""
        return self._masked

    def position(self) -> dict[str, Any]:
        """The holdings now, shaped like a position file. Unseen cards are "?"."""
        return position_of(self.engine, self.state, self.names)

    def imagine(self, seed: int | None = None, *, keep_guesses: bool = False) -> Game:
        """A game that fits this view, with the unseen cards and all guesses dealt afresh from `seed`."""
        state = self.imagined_state(checked_seed(seed), keep_guesses=keep_guesses)
        return Game(Tree(self.engine, self.names, state, tuple(self.events)))

    def imagined_state(self, seed: int, *, keep_guesses: bool = False) -> Any:
        self.check_drawn()
        chance = Chance(seed)
        for deal in range(_MAX_DEALS):
            state = self._dealer(chance, f"imagine/{deal}")
            if not keep_guesses:
                self.engine.settle(state)
            if self._fits_the_decision(state):
                break
        return state

    def check_drawn(self) -> None:
        """Raises `Error` in a followed game that is asking for a card."""
        if self.decision and self.decision.kind not in self.engine.decisions:
            raise Error(say("view.before-a-draw"))

    def _fits_the_decision(self, state: Any) -> bool:
        """A rival who is deciding has a choice, and the seat itself can afford each of its options."""
        if self.moves:
            return not self._has_guesses or len(self.engine.options(state)) == len(self.moves)
        return self.decision is None or len(self.engine.options(state)) > 1

    @once
    def _has_guesses(self) -> bool:
        return self.engine.has_guesses(self._masked)

    @once
    def _dealer(self) -> Callable[[Chance, str], Any]:
        return self.engine.dealer(self._masked, self.events)

    def __repr__(self) -> str:
        return f"<View of {self.engine.title} for {self.player or 'an onlooker'}, round {self._masked.round}>"
