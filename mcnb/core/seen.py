"""What one seat has seen of a line. It is carried on from view to view, so no event is masked twice."""

from __future__ import annotations

from collections.abc import Sequence

from mcnb.core.events import Event
from mcnb.core.tree import ROOT, Tree


class Seen:
    """The seat's `events` and its `memory` of them, up to the node `number`."""

    __slots__ = ("events", "memory", "number", "seat", "tree")

    def __init__(self, tree: Tree, seat: int | None) -> None:
        self.tree, self.seat, self.number = tree, seat, ROOT
        self.events: list[Event] = []
        self.memory = tree.engine.blank_memory
        self._add([event.seen_by(seat) for event in tree.events(ROOT)])

    def carried_on_to(self, number: int) -> Seen:
        """Itself if that node lies ahead on its line, or else a new one."""
        nodes, seat, earlier, reached = self.tree.nodes, self.seat, number, self.number
        ahead = []
        while earlier > reached:
            ahead.append(node := nodes[earlier])
            earlier = node.parent or ROOT
        if earlier != reached:
            return Seen(self.tree, seat).carried_on_to(number)
        seen: list[Event] = []
        for node in reversed(ahead):
            seen += node.seen_by(seat)
        self._add(seen)
        self.number = number
        return self

    def _add(self, seen: Sequence[Event]) -> None:
        self.events += seen
        if self.memory is not None:
            self.memory = self.memory.after(seen)
