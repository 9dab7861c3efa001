"""Whether the last moves may have shown a player anything that was hidden, so that they must stand.

What counts is whether they have touched chance or a secret, and not what came of it: the likeliest
outcome is news too.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from mcnb.core.chance import Chance
from mcnb.core.game import Game

_DEALS = 16


def may_have_shown(game: Game, count: int, seats: Iterable[int]) -> bool:
    """Of the last `count` moves, to any of the `seats`."""
    start, *nodes = game.tree.line(game.current)[-count - 1 :]
    before = Game(game.tree, start)
    if _draw_on_chance(before, nodes):
        return True
    if not game.tree.engine.has_secrets:
        return False
    if _touch_a_secret(before, game, nodes) and not (count == 1 and _is_sealed(before, game)):
        return True
    return any(_differ_on_another_deal(before, game, nodes, seat) for seat in seats)


class _WatchedChance(Chance):
    """Every shuffle that it makes, and every lot of an own rule, begins with its seed."""

    is_used = False

    def __getattribute__(self, name: str) -> Any:
        if name == "seed":
            self.is_used = True
        return super().__getattribute__(name)


def _draw_on_chance(before: Game, nodes: Sequence[int]) -> bool:
    tree = before.tree
    state: Any = before.state.copy()
    chance = state.chance = _WatchedChance(before.seed)
    for node in nodes:
        tree.engine.play(state, tree.nodes[node].move)
        if chance.is_used:
            return True
    return False


def _touch_a_secret(before: Game, after: Game, nodes: Sequence[int]) -> bool:
    """An event is not for all to see, or a part of the table that held a secret has changed."""
    tree, engine = after.tree, after.tree.engine
    if any(event.audience is not None for node in nodes for event in tree.nodes[node].events):
        return True
    return _has_changed(*map(engine.dump_state, (before.state, engine.mask(before.state, None), after.state)))


def _has_changed(was: Any, masked: Any, now: Any) -> bool:
    """Of some JSON data, where it is masked. A list of anything but records counts as one pile."""
    if was in (masked, now):
        return False
    if all(isinstance(each, dict) for each in (was, masked, now)):
        return any(_has_changed(part, masked.get(key), now.get(key)) for key, part in was.items())
    if all(isinstance(each, list) and len(each) == len(was) for each in (was, masked, now)):
        return not all(isinstance(each, dict) for each in was) or any(map(_has_changed, was, masked, now))
    return True


def _is_sealed(before: Game, after: Game) -> bool:
    """Nothing has followed from the move, and the other seats can't tell it from any other option."""
    if len(after.node.events) != 1:
        return False
    others = [seat for seat in range(len(after.players)) if seat != after.node.seat]
    seen = [_seen(after, 1, seat) for seat in others]
    for move in before.node.options:
        twin = before.copy()
        twin.play(move)
        if [_seen(twin, 1, seat) for seat in others] != seen:
            return False
    return True


def _differ_on_another_deal(before: Game, after: Game, nodes: Sequence[int], seat: int) -> bool:
    """For a rule that goes by a secret in the open, and leaves it where it is."""
    tree, view, seen = after.tree, before.seat_view(seat), _seen(after, len(nodes), seat)
    moves = [tree.written(tree.nodes[node].move) for node in nodes]
    twins = map(view.imagine, range(_DEALS))
    return any(not _is_played(twin, moves) or _seen(twin, len(nodes), seat) != seen for twin in twins)


def _is_played(game: Game, moves: Sequence[str]) -> bool:
    for move in moves:
        if move not in game.node.options:
            return False
        game.play(move)
    return True


def _seen(game: Game, count: int, seat: int) -> object:
    tree, engine = game.tree, game.tree.engine
    events = [event for node in tree.line(game.current)[-count:] for event in tree.nodes[node].events]
    table = engine.position(engine.mask(game.state, seat), tree.names)
    options = list(game.node.options) if game.seat_to_move == seat else None
    return [event.seen_by(seat).fact for event in events], table, game.seat_to_move, options
