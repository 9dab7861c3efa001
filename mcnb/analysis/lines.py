"""The lines of a game's tree: where each branches off, and two of them side by side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mcnb.core.state import State
from mcnb.core.tree import ROOT, Tree


@dataclass
class Line:
    """`nodes` are its own, from where it leaves its `parent`; the first of them lies `depth` moves in."""

    nodes: list[int]
    depth: int = 0
    parent: Line | None = field(default=None, repr=False)
    number: int = 0  # in the order in which the lines were begun


def lines_of(tree: Tree) -> list[Line]:
    """Each line after the one that it leaves, the latest fork first, so that none cross when drawn."""
    first = Line([ROOT])
    places = {ROOT: (first, 0)}  # each node's line and depth
    branches: list[list[Line]] = [[]]  # by the number of the line that they leave
    for number, node in enumerate(tree.nodes[1:], start=1):
        line, depth = places[node.parent or ROOT]
        if line.nodes[-1] == node.parent:
            line.nodes.append(number)
        else:
            line, parent = Line([number], depth + 1, line, len(branches)), line
            branches[parent.number].append(line)
            branches.append([])
        places[number] = line, depth + 1
    ordered, waiting = [], [first]
    while waiting:
        ordered.append(line := waiting.pop())
        waiting += sorted(branches[line.number], key=lambda each: (each.depth, -each.number))
    return ordered


def with_ancestors(lines: Sequence[Line], *wanted: Line) -> list[Line]:
    """Those of `lines` that are wanted, or that a wanted one branches off from."""
    numbers = set()
    for each in wanted:
        line: Line | None = each
        while line:
            numbers.add(line.number)
            line = line.parent
    return [line for line in lines if line.number in numbers]


class Point(NamedTuple):
    """The table at a node. `time` is its round, plus the share of that round's moves that have been made."""

    node: int
    time: float
    state: State


@dataclass(frozen=True)
class Comparison:
    """Two lines of one tree, and so on the same shuffles. Their first `shared` points are the same."""

    courses: tuple[list[Point], list[Point]]
    shared: int

    @property
    def fork(self) -> Point:
        """The last table that they have in common."""
        return self.courses[0][self.shared - 1]

    @property
    def partings(self) -> list[int | None]:
        """Each line's first node after the fork; None for a line that ends there."""
        return [course[self.shared].node if len(course) > self.shared else None for course in self.courses]

    @property
    def finishes(self) -> tuple[Point, Point]:
        """The latest tables that it is fair to compare.

        They are the ends, if both games are over; else the start of the last round that both lines
        reach after they part, or failing that the shorter line's end and the other's table at that time.
        """
        first, second = (course[self.shared - 1 :] for course in self.courses)
        if not (first[-1].state.agenda or second[-1].state.agenda):
            return first[-1], second[-1]
        time = min(first[-1].time, second[-1].time)
        if int(time) > self.fork.time:
            time = int(time)
        return _last_by(first, time), _last_by(second, time)


def _last_by(course: Sequence[Point], time: float) -> Point:
    return [point for point in course if point.time <= time][-1]


def compare(tree: Tree, first: int, second: int) -> Comparison:
    """The lines that end at two nodes."""
    lines = tree.line(first), tree.line(second)
    tables = [[*map(tree.engine.without_stand_ins, tables_along(tree, line))] for line in lines]
    lengths = Counter[int]()  # of each round, in the line in which it has more moves
    for states in tables:
        lengths |= Counter(state.round for state in states)
    one, other = (_course(line, states, lengths) for line, states in zip(lines, tables, strict=True))
    return Comparison((one, other), len(set(lines[0]) & set(lines[1])))


def tables_along(tree: Tree, line: Sequence[int]) -> list[State]:
    """The table at each node of a line from the root."""
    states: list[State] = []
    for node in (tree.nodes[number] for number in line):
        states.append((node.checkpoint or states[-1]).copy())
        if not node.checkpoint:
            tree.engine.play(states[-1], node.move)
    return states


def _course(line: Sequence[int], states: Sequence[State], lengths: Counter[int]) -> list[Point]:
    made, points = Counter[int](), []
    for node, state in zip(line, states, strict=True):
        share = made[state.round] / lengths[state.round] if state.agenda else 1
        points.append(Point(node, state.round + share, state))
        made[state.round] += 1
    return points
