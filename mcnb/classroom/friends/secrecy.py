"""Whether the last moves have shown a player anything that was hidden, so that they must stand."""

from collections.abc import Iterable, Sequence

from mcnb.core.game import Game

_DEALS = 16


def has_shown(game: Game, count: int, seats: Iterable[int]) -> bool:
    """The last `count` moves are played on other cards that fit what a seat knew before them.

    If it would have seen anything else there, it has learnt something about the real ones.
    """
    tree = game.tree
    if not (tree.engine.has_secrets or tree.engine.has_chance):
        return False
    start, *nodes = tree.line(game.current)[-count - 1 :]
    moves = [tree.engine.write_move(tree.nodes[node].move, tree.names) for node in nodes]
    for seat in seats:
        before, seen = Game(tree, start).seat_view(seat), _seen(game, count, seat)
        for deal in range(_DEALS):
            twin = before.imagine(deal)
            if not _is_played(twin, moves) or _seen(twin, count, seat) != seen:
                return True
    return False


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
