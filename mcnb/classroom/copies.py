"""A game again, with other names or an earlier end."""

import json
from collections.abc import Sequence
from typing import Any

from mcnb.classroom import say
from mcnb.core import saves
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES
from mcnb.core.tree import Tree


def nameless_save(game: Game) -> str:
    """A save in which the seats have their colours for names, and that holds no other words of a user."""
    colours = game.tree.engine.player_names(len(game.players))
    save = json.loads(game.as_save()) | {"players": colours, "bots": None, "lines": {}, "comments": {}}
    return json.dumps(save, ensure_ascii=False, separators=(",", ":"))


def opened(save: str, names: Sequence[str] | None = None) -> Game:
    if names:
        save = json.dumps(json.loads(save) | {"players": names})
    return Game(*saves.parse(save, ENGINES))


def from_here(game: Game) -> Game:
    """The table as it stands, without a past."""
    return Game(Tree(game.tree.engine, game.players, game.state.copy()))


def under(game: Game, rules: Any) -> Game:
    """The same moves under other rules. Raises `Error` if they don't allow one of them."""
    tree, engine = game.tree, game.tree.engine
    start = engine.load_state(engine.dump_state(tree.start), len(tree.names), rules, tree.start.chance)
    copy = Game(Tree(engine, tree.names, start))
    for number in tree.line(game.current)[1:]:
        notation = engine.write_move(tree.nodes[number].move, tree.names)
        if notation not in copy.node.options:
            raise Error(say("table.no-replay"))
        copy.play(notation)
    return copy
