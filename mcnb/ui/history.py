"""A game's current line, moment by moment, as each seat knows it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Final, Literal, TypeVar

from mcnb.core.errors import Error
from mcnb.core.events import Event, Memory
from mcnb.core.game import ORIGINS, Game, Origin, View
from mcnb.core.moments import Moment, moments_of
from mcnb.core.text import say
from mcnb.core.tree import Tree
from mcnb.ui.render_cache import RenderCache

T = TypeVar("T")

EVERYTHING: Final = "everything"

# Whose secrets may be shown: a seat's, nobody's (None), or all.
Viewer = int | Literal["everything"] | None


class MaskedStep:
    """One moment with the secrets masked that the viewer may not see."""

    def __init__(self, tree: Tree, moment: Moment, viewer: Viewer, previous: MaskedStep | None) -> None:
        self.index: int = previous.index + 1 if previous else 0
        self.event = _seen(moment.event, viewer)
        engine, state = tree.engine, moment.state
        self.table: Any = (
            engine.without_stand_ins(state) if viewer == EVERYTHING else engine.mask(state, viewer)
        )
        self.node = moment.node
        self.previous = previous
        self._tree, self._viewer = tree, viewer
        self._own_steps: int = previous._own_steps + 1 if previous and previous._tree is tree else 1
        self._witness: _Witness = previous._witness if previous else _Witness(tree, viewer)
        self.notes: dict[Hashable, Any] = {}  # what drawings have worked out up to this moment

    def view(self) -> View:
        """The view at this moment, without a decision. Unlike `table`, it knows the cards shown earlier."""
        tree, seat = self._tree, None if self._viewer == EVERYTHING else self._viewer
        events, memory = self._witness.at(self)
        view = View(tree.engine, tree.names, seat, self.table, events, memory=memory)
        ORIGINS[view] = Origin(tree, self.node, self._viewer == EVERYTHING, self._own_steps)
        return view

    def row(self, lang: str) -> dict[str, Any]:
        """The event as a row of a table."""
        event = self.event
        player = None if event.seat is None else event.narrator.names[event.seat].text(lang)
        place = {"event": self.index, "round": event.round, "phase": event.phase}
        return place | {"player": player, "rule": event.rule, "text": event.text(lang)}

    def memo(self, key: Hashable, work: Callable[[MaskedStep], T]) -> T:
        """`work(self)`, done once for each key: a redraw must not cost more as the game grows."""
        if key not in self.notes:
            self.notes[key] = work(self)
        result: T = self.notes[key]
        return result


class _Witness:
    """One viewer's events and memory, carried on from view to view so that each reads only the news."""

    def __init__(self, tree: Tree, viewer: Viewer) -> None:
        self._prelude = [_seen(event, viewer) for event in tree.prelude]
        self._blank = tree.engine.blank_memory
        self._last: tuple[MaskedStep | None, list[Event], Memory | None] = None, [], None

    def at(self, masked_step: MaskedStep) -> tuple[list[Event], Memory | None]:
        (last, events, memory), news = self._last, list[Event]()
        earlier: MaskedStep | None = masked_step
        while earlier and earlier is not last:
            news.append(earlier.event)
            earlier = earlier.previous
        news.reverse()
        if not earlier:  # the last view is not of this one's past
            events, memory, news = [], self._blank, self._prelude + news
        events, memory = events + news, memory and memory.after(news)
        self._last = masked_step, events, memory
        return events.copy(), memory


def _seen(event: Event, viewer: Viewer) -> Event:
    return event if viewer == EVERYTHING else event.seen_by(viewer)


class History:
    """Follows a game through moves and undos, working out each moment once.

    `past` has masked steps of another game, from which this one was imagined. They come before its own.
    """

    def __init__(self, game: Game, past: Sequence[MaskedStep] = ()) -> None:
        self.game = game
        self.cached = RenderCache()
        self._past = past
        self._line: list[int] = []
        self._moments: list[Moment] = []
        self._masked_steps: dict[Viewer, list[MaskedStep]] = {}

    @property
    def moments(self) -> list[Moment]:
        if not self._line or self._line[-1] != self.game.current:
            self._follow()
        return self._moments

    def masked_steps(self, viewer: Viewer) -> list[MaskedStep]:
        moments, known = self.moments, self._masked_steps.setdefault(viewer, [*self._past])
        for moment in moments[len(known) - len(self._past) :]:
            known.append(MaskedStep(self.game.tree, moment, viewer, known[-1] if known else None))
        return known

    def begins_move(self, index: int) -> bool:
        return index > 0 and self.moments[index - 1].node != self.moments[index].node

    def since_own_move(self, viewer: Viewer, cursor: int) -> list[Event]:
        """What the viewer has seen since they last chose a move; all of it if they have yet to."""
        nodes, moments, index = self.game.tree.nodes, self.moments, cursor
        while index and not (self.begins_move(index) and nodes[moments[index].node].seat == viewer):
            index -= 1
        return [masked_step.event for masked_step in self.masked_steps(viewer)[index + 1 : cursor + 1]]

    def _follow(self) -> None:
        tree, current = self.game.tree, self.game.current
        if self._line and tree.nodes[current].parent == self._line[-1]:  # as after most moves
            self._moments = self._moments + moments_of(tree, current, self._moments[-1])
            self._line.append(current)
            return
        line = tree.line(current)
        shared = set(line) & set(self._line)
        self._moments = [moment for moment in self._moments if moment.node in shared]
        for masked_steps in self._masked_steps.values():
            del masked_steps[len(self._past) + len(self._moments) :]
        for number in line[len(shared) :]:
            self._moments += moments_of(tree, number)
        self._line = line


def known_steps(source: Game | View) -> list[MaskedStep]:
    """Every moment so far: with all secrets for a game, and for a view as its seat knew each."""
    if isinstance(source, Game):
        return History(source).masked_steps(EVERYTHING)
    if source not in ORIGINS:
        raise Error(say("view.no-past"))
    tree, node, sees_all, moments = ORIGINS[source]
    return History(Game(tree, node)).masked_steps(EVERYTHING if sees_all else source.seat)[:moments]
