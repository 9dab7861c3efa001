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
        self._add(tree.events(ROOT))

    def carried_on_to(self, number: int) -> Seen:
        """Itself if that node lies ahead on its line, or else a new one."""
        nodes, earlier = self.tree.nodes, number
        news: list[Event] = []
        while earlier > self.number:
            node = nodes[earlier]
            news += reversed(node.events)
            earlier = node.parent or ROOT
        if earlier != self.number:
            return Seen(self.tree, self.seat).carried_on_to(number)
        self._add(news[::-1])
        self.number = number
        return self

    def _add(self, events: Sequence[Event]) -> None:
        seat = self.seat
        seen = [event if event.audience is None else event.seen_by(seat) for event in events]
        self.events += seen
        if self.memory is not None:
            self.memory = self.memory.after(seen)
