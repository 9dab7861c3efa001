"""Entering later entries again, after an earlier one has changed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from mcnb.core import set_right
from mcnb.core.errors import Error
from mcnb.core.following.engine import DRAW, Following
from mcnb.core.set_right import SetRight
from mcnb.core.tree import ROOT, Tree


class Replayed(NamedTuple):
    """The node that was reached, and of the later entries those that wait and those that are illegal now."""

    end: int
    waiting: list[int]
    dropped: list[int]


class _Later(NamedTuple):
    node: int
    move: Any
    stage: tuple[int, ...]
    subject: object  # None for a figure that was set right


def replayed(tree: Tree, engine: Following[Any], node: int, later: Sequence[int]) -> Replayed:
    """Each decision from `node` on gets the first of the `later` entries that was made for the like of it.

    So an entry keeps its player and its stage, even where the order within a stage has changed. It stops at
    a decision that has no entry, or whose entry is illegal now.
    """
    left, dropped = [_later(tree, engine, number) for number in later], []
    while left:
        state = tree.state_at(node)
        entry = _next(engine, state, left)
        if entry is None:
            break
        left.remove(entry)
        if entry.subject is None:
            after = _set_again(tree, engine, node, entry.move)
            dropped += [] if after else [entry.node]
            node = after or node
        elif not state.agenda or entry.stage < engine.stage(state):
            dropped.append(entry.node)
        elif entry.move in tree.nodes[node].options.values():
            node = tree.follow(node, entry.move, state)[0]
        else:
            dropped.append(entry.node)
            break
    return Replayed(node, [each.node for each in left], dropped)


def _later(tree: Tree, engine: Following[Any], number: int) -> _Later:
    node = tree.nodes[number]
    state = tree.state_at(node.parent or ROOT)
    return _Later(
        number, node.move, engine.stage(state), None if node.seat is None else engine.subject(state)
    )


def _next(engine: Following[Any], state: Any, left: Sequence[_Later]) -> _Later | None:
    """One whose stage has passed, or else the one for this decision, after any figure set before it."""
    stage = engine.stage(state)
    if not state.agenda or left[0].stage < stage:
        return left[0]
    subject, now = engine.subject(state), [each for each in left if each.stage == stage]
    place = next((place for place, each in enumerate(now) if each.subject == subject), None)
    is_asking = state.agenda[-1].kind == DRAW
    figures = [] if is_asking else [each for each in now[: place or 1] if each.subject is None]
    return figures[0] if figures else None if place is None else now[place]


def _set_again(tree: Tree, engine: Following[Any], node: int, move: SetRight) -> int | None:
    state = tree.state_at(node)
    with suppress(Error):
        set_right.read(move.written(tree.names), engine.figures(state, tree.narrator.names), tree.names)
        return tree.follow(node, move, state)[0]
    return None
