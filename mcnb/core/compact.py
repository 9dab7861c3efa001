"""A game in few bytes, for a link: a character for each move, and no table that playing them gives again."""

import zlib
from typing import Any

from mcnb.core import links, notes, saves, typed
from mcnb.core.chance import MAX_SEED, Chance, Stacked, top_of
from mcnb.core.errors import Error, at
from mcnb.core.formats import Data, checking, require
from mcnb.core.game import Game
from mcnb.core.house_rules import Rules, written_rules
from mcnb.core.own_rules import effects, reading
from mcnb.core.own_rules.in_play import with_names
from mcnb.core.payments import BANK
from mcnb.core.registry import ENGINES
from mcnb.core.tree import ROOT, Tree

MAX_MOVES = 20_000

_FIRST = ord("0")  # stands for the option whose notation comes first in the alphabet


def dump(game: Game) -> Data:
    """All of it, with every card and the seed."""
    tree = game.tree
    engine, nodes, start = tree.engine, tree.nodes, tree.start
    if any(node.restored or node.gap or node.is_made_up for node in nodes):  # only a save can hold that
        return {"save": game.as_save().decode()}
    if len(nodes) > MAX_MOVES:
        raise Error(links.say("many-moves", limit=MAX_MOVES))
    table, seed = engine.dump_state(start), start.chance.seed
    is_fresh = table == engine.dump_state(engine.setup(len(tree.names), start.rules, Chance(seed)))
    has_code = any("rule" in each for each in reading.written(tree.own_rules).values())
    tops = {key: top_of(order, seed, key) for key, order in sorted(start.chance.orders.items())}
    done = {str(number): effects.dump(node.effects) for number, node in enumerate(nodes) if node.effects}
    optional = {
        "rules": written_rules(start.rules),
        "bots": game.bots,
        "start": not is_fresh and table,
        "tops": {key: top for key, top in tops.items() if top},
        "moves": "".join(
            chr(_FIRST + _options(tree, each.parent or ROOT).index(each.move)) for each in nodes[1:]
        ),
        "forks": {str(n): node.parent for n, node in enumerate(nodes) if node.parent not in (None, n - 1)},
        "back": len(nodes) - 1 - game.current,
        "lines": tree.line_names,
        "comments": tree.comments,
        "effects": has_code and done,
    }
    has_usual_names = tree.names == engine.player_names(len(tree.names))
    players = len(tree.names) if has_usual_names else tree.names
    data = {"game": engine.name, "players": players, "seed": seed, "check": _check(tree)}
    return data | {key: value for key, value in optional.items() if value}


def load(data: Data, given: Rules | None = None) -> Game:
    """The reverse of `dump`. `given` has the classes of its own rules."""
    with checking(links.DAMAGED):
        if "save" in data:
            game = Game(*saves.parse(data["save"], ENGINES, given))
            require(game.followed_by is None)  # a link has such a game filled in
            return game
        name, stored, moves = data["game"], data.get("rules", {}), data.get("moves", "")
        require(isinstance(moves, str))
    if len(moves) >= MAX_MOVES:
        raise Error(links.say("many-moves", limit=MAX_MOVES))
    with at("game"):
        engine = typed.one_of(name, ENGINES)
    rules = saves.read_saved_rules(engine, stored, given, links.DAMAGED)
    with checking(links.DAMAGED):
        names = engine.player_names(data["players"])
        rules = with_names(rules, names)
        chance = Stacked(typed.whole_number(data["seed"], -MAX_SEED, MAX_SEED), data.get("tops", {}))
        start = engine.setup(len(names), rules, chance)
        if "start" in data:
            start = engine.load_state(data["start"], len(names), rules, chance)
            saves.try_out(engine, start)
        accounts = [BANK, *engine.accounts(start)] if "effects" in data else []
        done = {int(number): effects.load(each, accounts) for number, each in data.get("effects", {}).items()}
        tree = Tree(engine, names, start, effects=done.get(ROOT, {}))
        is_same = _replay(tree, moves, data.get("forks", {}), done) and _check(tree) == data["check"]
        chance.tops = {}
    if not is_same:
        raise Error(links.say("other-rules"))
    with checking(links.DAMAGED):
        notes.restore(tree, data.get("lines", {}), data.get("comments", {}))
        back = typed.whole_number(data.get("back", 0), 0, len(moves))
        return Game(tree, len(moves) - back, saves.read_bots(tree, data.get("bots")))


def _replay(tree: Tree, moves: str, forks: Data, done: dict[int, Any]) -> bool:
    """Returns whether each move was among the options."""
    state = tree.state_at(ROOT)
    for number, sign in enumerate(moves, start=1):
        parent = typed.whole_number(forks.get(str(number), number - 1), 0, number - 1)
        state, options = state if parent == number - 1 else tree.state_at(parent), _options(tree, parent)
        if not 0 <= (place := ord(sign) - _FIRST) < len(options):
            return False
        require(tree.child(parent, options[place]) is None)
        tree.add(tree.run(parent, options[place], state, effects=done.get(number, {})))
    return True


def _options(tree: Tree, number: int) -> list[Any]:
    """In an order that depends neither on the engine's nor on the players' names."""
    legal = tree.nodes[number].legal
    options = dict(zip(tree.notations(legal, saves.seat_numbers(tree)), legal, strict=True))
    return [options[notation] for notation in sorted(options)]


def _check(tree: Tree) -> int:
    """Under other rules, the same characters may stand for other moves."""
    numbers = saves.seat_numbers(tree)
    played = "\n".join(tree.engine.write_move(node.move, numbers) for node in tree.nodes[1:])
    return zlib.crc32(played.encode()) % 10**6
