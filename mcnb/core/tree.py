"""The tree of lines: every move ever played in one game, with its events."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from mcnb.core import set_right
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, IllegalMove, quoted
from mcnb.core.events import Event, EventFields, Narrator, Restored, as_events
from mcnb.core.frozen import Lookup
from mcnb.core.names import spoken_names
from mcnb.core.own_rules.effects import Answers, Effects, are_alike
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.own_rules.in_play import as_recorded, own_of, with_names
from mcnb.core.set_right import SetRight
from mcnb.core.state import Log, State
from mcnb.core.text import joined, say

ROOT = 0


@dataclass(slots=True)
class Node:
    """A move and all that followed by force. What it tells never changes, so copies of a game share it."""

    parent: int | None
    seat: int | None
    move: Any
    legal: tuple[Any, ...]  # the options of the next decision
    notations: tuple[str, ...]  # of each of those
    noted: Sequence[EventFields]  # its `events`: a tuple until they are first read, and then a list of them
    forced: Sequence[Any] = ()
    checkpoint: State | None = None  # kept at each round's start; other tables are replayed from there
    restored: bool = False  # the rules don't lead to the checkpoint: it comes from a save, or was set right
    gap: bool = False  # a saved move that can't be replayed: the checkpoint is the last table known
    effects: Answers | None = None  # what own rules did
    is_made_up: bool = False  # a real game's move, chosen among cards that nobody has entered
    # Once a view has asked: the events as an onlooker knows them, and the seats that know more.
    _masked: tuple[Sequence[Event], tuple[int, ...]] | None = field(default=None, init=False, compare=False)

    @property
    def events(self) -> Sequence[Event]:
        noted: Any = self.noted
        if type(noted) is tuple:
            noted = self.noted = as_events(noted)
        return noted  # type: ignore[no-any-return]

    def seen_by(self, seat: int | None) -> Sequence[Event]:
        """Its events as `seat` knows them. All seats that have no part in a secret get the same."""
        masked, audience = self._masked or self._mask()
        return [event.seen_by(seat) for event in self.events] if seat in audience else masked

    def _mask(self) -> tuple[Sequence[Event], tuple[int, ...]]:
        masked = events = self.events
        audience: tuple[int, ...] = ()
        for event in events:
            if event.audience is not None:
                masked = [each.seen_by(None) for each in events] if masked is events else masked
                audience += event.audience
        self._masked = masked, audience
        return self._masked

    @property
    def options(self) -> dict[str, Any]:
        """The `legal` moves by their notation, as a new dict."""
        return dict(zip(self.notations, self.legal))  # noqa: B905 (every view asks, and strict= is slow)

    @property
    def is_replayable(self) -> bool:
        """Whether its move leads to its table. One that sets a figure right does."""
        return not (self.gap or (self.restored and self.events[-1].fact == Restored()))


class Jump(NamedTuple):
    """A correction, or an entry that let others follow: where it led, from where, and what waited there."""

    end: int
    start: int
    waiting: Sequence[int]


class Tree:
    """Nodes in the order they were made. They refer to their parents by number.

    A node's first child carries its line on, and each later child begins a line of its own.
    """

    def __init__(
        self,
        engine: Engine[Any, Any],
        names: tuple[str, ...],
        start: Any,
        prelude: Sequence[Event] = (),
        effects: Answers | None = None,
        *,
        is_played: bool = False,
    ) -> None:
        """The root is made as by `run`, or if it `is_played` already as by `run_again`."""
        start.rules = with_names(start.rules, names)
        self.own_rules = own_of(start.rules)
        self.engine = engine
        self.names = names
        self.narrator = Narrator(spoken_names(names, engine.seat_names), engine.tell)
        self._notation = _notation(engine, names)
        self._keeps_every_table = bool(self.own_rules) or engine.follower is not None
        self.start: State = start
        self.prelude = prelude  # in an imagined game, what its seat saw before the start
        if is_played:
            self.nodes = [self.run_again(None, None, start.copy(), effects or {})[0]]
        else:
            self.nodes = [self.run(None, None, start.copy(), effects=effects)]
        # By parent and move, the nodes that don't come right after their parent.
        self._branches: dict[tuple[int | None, Any], int] = {}
        # `notes.py` replaces these two and never changes them, so copies share them.
        self.line_names: Mapping[int, str] = {}  # by the line's first own node
        self.comments: Mapping[int, str] = {}
        # In a followed game: the entries to come after a correction, and how to take the last ones back.
        self.waiting: Sequence[int] = ()
        self.jumps: Sequence[Jump] = ()

    def copy(self) -> Tree:
        twin = copy.copy(self)
        twin.nodes, twin._branches = self.nodes.copy(), self._branches.copy()
        return twin

    def run(
        self,
        parent: int | None,
        move: Any,
        state: State,
        film: list[State] | None = None,
        effects: Answers | None = None,
    ) -> Node:
        """Play `move` on `state`, the parent's table, or for the root run the start. Adds nothing.

        An own rule whose class is missing does as the recorded `effects` say.
        """
        engine = self.engine
        log = state.log = Log(state, self.narrator, film)
        if self.own_rules:
            if self.own_rules.missing and effects is None:
                raise self.own_rules.lack
            log.effects = Effects(effects)
        if parent is None:
            seat, legal = None, engine.advance(state)
        elif type(move) is SetRight:
            set_right.carry_out(state, engine.figures(state, self.narrator.names), move)
            seat, legal = None, engine.advance(state)
        else:
            seat, legal = state.agenda[-1].seat, engine.play(state, move)
        state.log = None
        node = Node(parent, seat, move, tuple(legal), self._notation.of(legal), tuple(log.noted), log.forced)
        if seat is None or self._keeps_every_table or engine.at_round_start(state):
            node.checkpoint, node.restored = state.copy(), seat is None and parent is not None
            node.effects = log.effects.answers if log.effects else None
        return node

    def run_again(
        self, parent: int | None, move: Any, state: State, effects: Answers, film: list[State] | None = None
    ) -> tuple[Node, State]:
        """As `run`, for a move that has been played, with the table after it. It may use up `state`.

        The past stays as it was, also if an own rule's code has changed, or answers differently each time.
        """
        if not self.own_rules:
            return self.run(parent, move, state, film), state
        with suppress(RuleError):
            node = self.run(parent, move, trial := state.copy(), film, effects)
            if are_alike(node.effects or {}, effects):
                return node, trial
        table: Any = state
        rules, table.rules, tables = state.rules, as_recorded(state.rules), [] if film is None else film
        tables.clear()
        node = self.run(parent, move, state, film, effects)
        for table in (state, node.checkpoint, *tables):
            table.rules = rules
        return node, state

    def state_at(self, number: int) -> State:
        """The table at a node, as a copy that the caller may change."""
        node, moves = self.nodes[number], []
        while node.checkpoint is None:
            moves.append(node.move)
            node = self.nodes[node.parent or ROOT]
        state = node.checkpoint.copy()
        for move in reversed(moves):
            self.engine.play(state, move)
        return state

    def is_key_table(self, number: int) -> bool:
        """Whether a node keeps its table in any game. Under own rules and when following, all do."""
        node = self.nodes[number]
        if node.checkpoint is None:
            return False
        return node.parent is None or node.restored or self.engine.at_round_start(node.checkpoint)

    def add(self, node: Node) -> int:
        number = len(self.nodes)
        if node.parent != number - 1:
            self._branches[node.parent, node.move] = number
        self.nodes.append(node)
        return number

    def child(self, parent: int, move: Any) -> int | None:
        """The node after a move, if a line goes that way. Of a gap and its replacement, the latter."""
        if parent + 1 == len(self.nodes):
            return None
        following = self.nodes[parent + 1]
        is_following = following.parent == parent and following.move == move
        return self._branches.get((parent, move), parent + 1 if is_following else None)

    def follow(self, parent: int, move: Any, state: State) -> tuple[int, State]:
        """The node and the table after a legal move. Uses up `state`, the parent's table.

        The node is added unless a line already goes that way.
        """
        nodes, following = self.nodes, parent + 1
        if following == len(nodes):  # the usual case: no line goes on from the newest node
            nodes.append(self.run(parent, move, state))
            return following, state
        known = self.child(parent, move)
        if known is None or nodes[known].gap:
            return self.add(self.run(parent, move, state)), state
        return known, self.state_at(known)

    def line(self, number: int) -> list[int]:
        """The numbers of the nodes from the root to this one."""
        line = [number]
        while (parent := self.nodes[line[-1]].parent) is not None:
            line.append(parent)
        return line[::-1]

    def line_start(self, number: int) -> int:
        """The first node of the line that this one lies on."""
        return self.line_starts()[number]

    def line_starts(self) -> list[int]:
        """The same for every node."""
        starts, carried_on = [ROOT], set()
        for number, node in enumerate(self.nodes[1:], start=1):
            starts.append(number if node.parent in carried_on else starts[node.parent or ROOT])
            carried_on.add(node.parent)
        return starts

    def line_end(self, number: int) -> int:
        """The last node of the line that this one lies on."""
        for later in range(number + 1, len(self.nodes)):
            if self.nodes[later].parent == number:
                number = later
        return number

    def without(self, unwanted: int) -> tuple[Tree, dict[int, int]]:
        """A copy without a move and all that follows it, and the new number of each node that is left."""
        return self.only(number for number in range(len(self.nodes)) if number != unwanted)

    def only(self, wanted: Iterable[int]) -> tuple[Tree, dict[int, int]]:
        """The same with the root and these nodes, in this order, as far as their parents come before them."""
        twin, numbers = copy.copy(self), {ROOT: ROOT}
        twin.nodes, twin._branches, twin.waiting, twin.jumps = self.nodes[:1], {}, (), ()
        for number in wanted:
            if (node := self.nodes[number]).parent in numbers:
                numbers[number] = twin.add(replace(node, parent=numbers[node.parent]))
        names = [(numbers[each], name) for each, name in self.line_names.items() if each in numbers]
        starts = twin.line_starts()
        twin.line_names = {starts[each]: name for each, name in names}
        twin.comments = {numbers[each]: text for each, text in self.comments.items() if each in numbers}
        return twin, numbers

    def events(self, number: int) -> list[Event]:
        return [*self.prelude, *(event for each in self.line(number) for event in self.nodes[each].events)]

    def notations(self, moves: Sequence[Any], names: tuple[str, ...] = ()) -> tuple[str, ...]:
        """With the players' names, unless others are given."""
        return _notation(self.engine, names or self.names).of(moves)

    def written(self, move: Any, names: tuple[str, ...] = ()) -> str:
        """A node's move, with the players' names unless others are given."""
        names = names or self.names
        return move.written(names) if type(move) is SetRight else self.engine.write_move(move, names)

    def legal_move(self, number: int, text: object) -> Any:
        """The option that `text` means at a node. Raises `IllegalMove` if there is none."""
        node = self.nodes[number]
        if isinstance(text, str):
            try:
                return node.legal[node.notations.index(text)]
            except ValueError:
                pass
        engine, names = self.engine, self.narrator.names
        if not node.legal:
            raise IllegalMove(say("game-over"), engine.end_rule)
        try:
            move = engine.read_move(str(text), names)
            if move not in node.legal:
                move = engine.completed(self.state_at(number), move)
        except Error as error:
            asked = engine.refusal(self.state_at(number), None, names)
            unreadable = say("unreadable-move", move=quoted(text), cause=error.message)
            raise IllegalMove(joined(" ", unreadable, asked.reason), asked.rule) from None
        if move not in node.legal:
            raise engine.why_not(self.state_at(number), move, names)
        return move


class _Notation(Lookup[Any, str]):
    """By move, as far as they have been met."""

    def __init__(self, engine: Engine[Any, Any], names: tuple[str, ...]) -> None:
        super().__init__(lambda move: engine.write_move(move, names))
        self.engine, self.names = engine, names

    def of(self, moves: Sequence[Any]) -> tuple[str, ...]:
        return itemgetter(*moves)(self) if len(moves) > 1 else tuple([self[move] for move in moves])

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.engine, self.names)


_notation = lru_cache(maxsize=16)(_Notation)
