"""What one seat has seen of a line. It is carried on from view to view, so no event is masked twice."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mcnb.core.events import Event
from mcnb.core.tree import ROOT, Tree


class Seen:
    """The seat's `events` and its `memory` of them, up to the node `number`."""

    __slots__ = ("events", "memory", "number", "seat", "tree")

    def __init__(self, tree: Tree, seat: int | None) -> None:
        self.tree, self.seat, self.number = tree, seat, ROOT
        self.events: list[Event] = []
        self.memory = tree.engine.blank_memory
        self._add([tree.events(ROOT)])

    def carried_on_to(self, number: int) -> Seen:
        """Itself if that node lies ahead on its line, or else a new one."""
        nodes, earlier = self.tree.nodes, number
        ahead = []
        while earlier > self.number:
            node = nodes[earlier]
            ahead.append(node.events)
            earlier = node.parent or ROOT
        if earlier != self.number:
            return Seen(self.tree, self.seat).carried_on_to(number)
        self._add(reversed(ahead))
        self.number = number
        return self

    def _add(self, by_node: Iterable[Sequence[Event]]) -> None:
        seat = self.seat
        seen = [
            each if each.audience is None else each.seen_by(seat) for events in by_node for each in events
        ]
        self.events += seen
        if self.memory is not None:
            self.memory = self.memory.after(seen)
