"""A line of play event by event, with the table as it stood at each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mcnb.core.events import Event, Restored
from mcnb.core.state import State
from mcnb.core.tree import Tree


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """An event, the table just after it, and the node that it belongs to."""

    event: Event
    state: State
    node: int


def moments_of(tree: Tree, number: int, last: Moment | None = None) -> list[Moment]:
    """One node's moments, at least one. The tables between its events come from playing the move again.

    The parent's `last` moment spares playing the round again up to here.
    """
    node = tree.nodes[number]
    before = last.state.copy() if last and node.checkpoint is None else None
    if before is None:
        state = tree.state_at(number)
    else:
        tree.engine.play(state := before.copy(), node.move)
    if not node.events:  # an imagined game starts in the middle of things
        start = Event(tree.engine.setup_rule, None, Restored(), None, state.round, state.phase, tree.narrator)
        return [Moment(start, state, number)]
    film = [state] * len(node.events)
    if node.is_replayable:
        film.clear()
        if before is None:
            before = tree.start.copy() if node.parent is None else tree.state_at(node.parent)
        tree.run_again(node.parent, node.move, before, node.effects or {}, film)
        film[-1] = state
    return [Moment(event, table, number) for event, table in zip(node.events, film, strict=True)]


def round_ends(events: Iterable[Event]) -> dict[int, int]:
    """By round, the place of its last event. The table just after that one is the table at the round's end.

    The move that ends a round leaves another table, on which the next round has begun to pay and to price.
    """
    return {event.round: place for place, event in enumerate(events)}


def table_at_end(round: int, moments: Sequence[Moment], after: State) -> State:
    """From the `moments` of the move that has ended `round`. If none is in it, the table `after` the move."""
    place = round_ends(each.event for each in moments).get(round)
    return after if place is None else moments[place].state
