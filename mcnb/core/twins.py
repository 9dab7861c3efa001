"""A game as one seat knows it: a twin that shows the seat the same, with other hidden cards and another seed.

A twin is made from the seat's events and tables alone, so it can hold no secret. Yet it is a whole game,
with the seat's log, its memory and its charts, and can be saved and played on like any other.
"""

import json
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from mcnb.core.backstory import Backstory, no_move
from mcnb.core.chance import Chance, Stacked, keyed_number
from mcnb.core.errors import Error
from mcnb.core.events import Event, Recorded, Restored
from mcnb.core.game import Game, View
from mcnb.core.set_right import SetRight
from mcnb.core.tree import ROOT, Node, Tree

_TRIES = 8


class Twin(NamedTuple):
    """Unless `has_past`, it begins later than the game. `cut_lines` end early, or are missing."""

    game: Game
    has_past: bool = True
    cut_lines: int = 0


def seed_for(view: View, purpose: str) -> int:
    """It follows from what the view holds, and so tells nothing more."""
    table = json.dumps(view.engine.dump_state(view.state), sort_keys=True)
    return keyed_number(f"{purpose}/{len(view.events)}/{table}") % 10**9


def twin_of(game: Game, seat: int | None, first_table: Any = None) -> Twin:
    """With the line that `game` stands on, and the others as far as they look the same on its cards.

    For an imagined game, `first_table` is the start of the one that it was imagined from, if not a set-up.
    """
    tree = game.tree
    line = tree.line(tree.line_end(game.current))
    seed, retelling = seed_for(Game(tree, line[-1]).seat_view(seat), "twin"), _Retelling(tree, seat)
    for beginning in _beginnings(tree, line, seat, first_table):
        for number in range(_TRIES):
            if retelling.tell(beginning, seed, Random(f"{seed}/{number}")):
                return retelling.finished(game, has_past=beginning.is_first)
    view = game.seat_view(seat)
    table = view.imagined_state(seed_for(view, "twin"), keep_guesses=True)
    alone = Game(Tree(tree.engine, tree.names, table, effects={}), bots=game.bots)
    return Twin(alone, has_past=False, cut_lines=len(_ends(tree)) - (line[-1] == game.current))


class _Beginning(NamedTuple):
    """A table as the seat knows it, the `events` from there to the first node of `line`, and that line."""

    table: Any
    events: Sequence[Event]
    line: Sequence[int]
    is_first: bool = False


def _beginnings(tree: Tree, line: Sequence[int], seat: int | None, first_table: Any) -> Iterator[_Beginning]:
    """As early as replaying goes, then at the first and at the last round's start after that."""
    engine, nodes = tree.engine, [tree.nodes[number] for number in line]
    breaks = [place for place, node in enumerate(nodes) if not node.is_replayable]
    if not breaks and tree.prelude:
        first_table = first_table or engine.setup(len(tree.names), tree.start.rules, Chance(0))
        if _leads_to(first_table, tree):
            yield _Beginning(engine.mask(first_table, seat), tree.events(ROOT), line, is_first=True)
    if not breaks and not tree.prelude:
        yield _Beginning(engine.mask(tree.start, seat), nodes[0].events, line, is_first=True)
    earliest = breaks[-1:] or [0] * bool(tree.prelude)
    rounds = [n for n in range(max(breaks, default=0) + 1, len(line)) if tree.is_key_table(line[n])]
    for place in dict.fromkeys([*earliest, *rounds[:1], *rounds[-1:]]):
        if not nodes[place].gap:
            yield _Beginning(Game(tree, line[place]).seat_view(seat).state, (), line[place:])


def _leads_to(table: Any, imagined: Tree) -> bool:
    """Whether its prelude begins as a game from `table` does, and has no jump."""
    if any(isinstance(each.fact, Recorded | Restored) for each in imagined.prelude):
        return False
    events = Tree(imagined.engine, imagined.names, table.copy()).events(ROOT)
    return bool(events) and events[0].rule == imagined.prelude[0].rule


def _ends(tree: Tree) -> list[int]:
    parents = {node.parent for node in tree.nodes}
    return [number for number in range(len(tree.nodes)) if number not in parents]


class _Retelling:
    """Only `_events`, `_table` and `_known_move` read the real game's play, and each masks it.

    A rival's move may be forced in one game and chosen in the other. So lines are compared event by event.
    """

    _twin: Tree
    _numbers: dict[int, int]  # by real node: the twin's node that has its last event

    def __init__(self, real: Tree, seat: int | None) -> None:
        self._real, self._seat, self._engine = real, seat, real.engine
        self._table = cache(lambda number: self._engine.mask(real.state_at(number), seat))

    def _events(self, events: Sequence[Event]) -> list[Event]:
        return [each.seen_by(self._seat) for each in events]

    def _known_move(self, node: Node) -> Any:
        return node.move if node.seat in (self._seat, None) or not self._engine.has_secrets else None

    def tell(self, beginning: _Beginning, seed: int, random: Random) -> bool:
        """Begin a twin. Returns whether it gets to the end of the line."""
        real, engine, (start, before, line, _) = self._real, self._engine, beginning
        events = self._events([*before, *(event for each in line[1:] for event in real.nodes[each].events)])
        story = engine.backstory(start, events, self._table(line[-1]), random)
        if story is None and not (engine.has_secrets or real.prelude):
            story = Backstory(start, real.start.chance.orders)  # of which it takes those that it comes to
        if story is None:
            return False
        try:
            self._numbers, self._chance = {}, Stacked(seed, story.tops)
            table = engine.load_state(
                engine.dump_state(story.start), len(real.names), start.rules, self._chance
            )
            self._twin = Tree(engine, real.names, table, effects=(before and real.nodes[ROOT].effects) or {})
            return self._follow(before, line, story.secret_move, ROOT)
        except Error:  # as when an own rule fails on other cards
            return False

    def _follow(self, before: Sequence[Event], line: Sequence[int], secret_move: Any, number: int) -> bool:
        """Grow the twin from its node `number`: by the events `before` the line, then along it."""
        real, twin = self._real, self._twin
        parts = [self._events(part) for part in (before, *(real.nodes[each].events for each in line[1:]))]
        events, ends = [event for part in parts for event in part], list(accumulate(map(len, parts)))

        def fits(node: Node, state: Any, index: int) -> bool:
            if not _are_alike(self._events(node.events), events[index : index + len(node.events)]):
                return False
            place, dump = bisect_left(ends, index + len(node.events)), self._engine.dump_state
            if ends[place] != index + len(node.events):
                return True
            return dump(self._engine.mask(state, self._seat)) == dump(self._table(line[place]))

        state, index, place = twin.state_at(number), 0, 0
        if not self._numbers:  # the twin has only its root
            if not fits(twin.nodes[ROOT], state, 0):
                return False
            index = len(twin.nodes[ROOT].events)
        while True:
            while place < len(line) and ends[place] <= index:
                self._numbers.setdefault(line[place], number)
                place += 1
            if place == len(line):
                return True
            following, options = real.nodes[line[place]], [*twin.nodes[number].options.values()]
            known = self._known_move(following) if place and ends[place - 1] == index else None
            wanted = secret_move(state, options, index) if known is None else known
            if type(known) is SetRight:
                options = [known]
            for move in options if wanted is None else [each for each in options if each == wanted]:
                node = twin.run(number, move, after := state.copy(), effects=following.effects or {})
                if node.events and fits(node, after, index):
                    break
            else:
                return False
            node.is_made_up = known is not None and following.is_made_up
            number, state = twin.child(number, move) or twin.add(node), after
            index += len(node.events)

    def finished(self, game: Game, *, has_past: bool) -> Twin:
        """With the other lines, in the order of the real ones, and their names and comments."""
        real, numbers, cut = self._real, self._numbers, 0
        for end in _ends(real):
            line = real.line(end)
            shared = max((place for place, number in enumerate(line) if number in numbers), default=None)
            if shared is None or not all(real.nodes[each].is_replayable for each in line[shared + 1 :]):
                cut += 1
            elif end not in numbers:
                cut += not self._follow((), line[shared:], no_move, numbers[line[shared]])
        self._chance.tops = {}
        order = (each for number in sorted(numbers) for each in self._twin.line(numbers[number]))
        twin, renumbered = self._twin.only(dict.fromkeys(order))
        numbers = {number: renumbered[its] for number, its in numbers.items()}
        starts, main = twin.line_starts(), real.line_starts()[min(numbers)]
        names = {min(numbers) if each == main else each: name for each, name in real.line_names.items()}
        twin.line_names = {starts[numbers[each]]: name for each, name in names.items() if each in numbers}
        twin.comments = {numbers[each]: text for each, text in real.comments.items() if each in numbers}
        return Twin(Game(twin, numbers.get(game.current, ROOT), game.bots), has_past, cut)


def _are_alike(these: Sequence[Event], those: Sequence[Event]) -> bool:
    """Facts are tuples, and equal whatever their class."""
    return len(these) == len(those) and all(
        one[:-1] == other[:-1] and type(one.fact) is type(other.fact)
        for one, other in zip(these, those, strict=True)
    )
