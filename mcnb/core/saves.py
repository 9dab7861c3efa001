"""Saves: every line of a game as JSON. docs/files.md describes the format."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from mcnb.core import files, notes, set_right, typed
from mcnb.core.chance import MAX_SEED, Chance
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at, quoted
from mcnb.core.events import Event, Recorded, Restored
from mcnb.core.following.engine import Following, following
from mcnb.core.formats import Format, checking, require
from mcnb.core.garbage import seldom_collected
from mcnb.core.house_rules import Rules, read_rules, read_stored, saved_rules, spelt
from mcnb.core.names import spoken_names
from mcnb.core.own_rules import effects
from mcnb.core.own_rules import say as own_say
from mcnb.core.own_rules.effects import Answers
from mcnb.core.own_rules.in_play import NO_OWN_RULES, own_of, with_names
from mcnb.core.own_rules.rule import Rule
from mcnb.core.payments import BANK
from mcnb.core.state import State
from mcnb.core.text import Text, say
from mcnb.core.tree import ROOT, Jump, Node, Tree

MAX_BYTES = 8 * files.MEGABYTE
FORMAT = Format(
    MAX_BYTES,
    is_own=lambda save: "format" in save and "game" in save,
    foreign=lambda: say("save.foreign"),
    migrations=[
        lambda save: {"lines": {}, "comments": {}, **save},
        lambda save: {"effects": {}, **save},
        lambda save: {"follow": None, "made_up": [], **save},
    ],
)

_KEYS = (
    "format",
    "game",
    "players",
    "bots",
    "rules",
    "seed",
    "shuffles",
    "start",
    "moves",
    "states",
    "current",
    "lines",
    "comments",
    "effects",
    "follow",
    "made_up",
)
_MAX_TRIAL_MOVES = 20_000

Bots = tuple[str | None, ...] | None


def seat_numbers(tree: Tree) -> tuple[str, ...]:
    """What stands for the names in saved moves, so that players can be renamed."""
    return tuple(f"#{seat}" for seat in range(len(tree.names)))


@seldom_collected()
def dump(tree: Tree, current: int, bots: Bots) -> bytes:
    engine, nodes, numbers = tree.engine, tree.nodes, seat_numbers(tree)
    parents, is_followed = {node.parent for node in nodes}, isinstance(engine, Following)
    save = {
        "format": FORMAT.number,
        "game": engine.name,
        "players": tree.names,
        "bots": bots,
        "rules": saved_rules(tree.start.rules),
        "seed": tree.start.chance.seed,
        "shuffles": tree.start.chance.orders,
        "start": engine.dump_state(engine.first_table if isinstance(engine, Following) else tree.start),
        "moves": [[node.parent, node.seat, tree.written(node.move, numbers)] for node in nodes[1:]],
        "states": {
            str(number): engine.dump_state(tree.state_at(number))
            for number, node in enumerate(
                () if is_followed else nodes
            )  # its tables have cards without a face
            if not node.gap and (tree.is_key_table(number) or number == current or number not in parents)
        },
        "current": current,
        "lines": tree.line_names,
        "comments": tree.comments,
        "effects": {number: effects.dump(node.effects) for number, node in enumerate(nodes) if node.effects},
        "follow": {"seat": engine.follower, "waiting": tree.waiting, "jumps": tree.jumps}
        if is_followed
        else None,
        "made_up": [number for number, node in enumerate(nodes) if node.is_made_up],
    }
    lines = (
        f'"{key}":{json.dumps(value, ensure_ascii=False, separators=(",", ":"))}'
        for key, value in save.items()
    )
    data = ("{" + ",\n".join(lines) + "}\n").encode()
    files.check_size(len(data), MAX_BYTES)
    return data


@seldom_collected()
def parse(
    content: bytes | str, engines: Mapping[str, Engine[Any, Any]], given: Rules | None = None
) -> tuple[Tree, int, Bots]:
    """The tree of a save, its current node and its bots. `given` has the classes of its own rules."""
    save = FORMAT.read(content)
    with at("game"):
        engine = typed.one_of(save["game"], engines)
    with checking():
        save = typed.table(save, _KEYS, required=_KEYS)
    rules = read_saved_rules(engine, save["rules"], given)
    with checking():
        return _rebuild(engine, save, rules)


def read_saved_rules(
    engine: Engine[Any, Any], stored: object, given: Rules | None, damaged: Text | None = None
) -> Any:
    """A rule may be `given` in place of its class, but nothing may change."""
    with checking(damaged):
        rules = read_rules(engine, stored, classes={})
    if given is None:
        return rules
    classes = {
        key: type(each) if isinstance(each, Rule) else each for key, each in spelt(engine, given).items()
    }
    rules, _ = read_stored(engine, stored, classes)
    if read_rules(engine, given, Path(), base=rules, classes={}) != rules:
        raise Error(own_say("saved-otherwise", keys=[*own_of(rules)] or "–"))
    return rules


def _rebuild(engine: Engine[Any, Any], save: dict[str, Any], rules: Any) -> tuple[Tree, int, Bots]:
    with at("players"):
        names = engine.player_names(typed.listing(save["players"]))
    rules = with_names(rules, names)
    for key, order in save["shuffles"].items():
        if sorted(order) != list(range(len(order))) or any(type(place) is not int for place in order):
            raise Error(say("save.shuffle", key=quoted(key)))
    with at("seed"):
        chance = Chance(typed.whole_number(save["seed"], -MAX_SEED, MAX_SEED), save["shuffles"])
    with at("start"):
        start = engine.load_state(save["start"], len(names), rules, chance)
        try_out(engine, start)
    with at("effects"):
        accounts = [BANK, *engine.accounts(start)] if save["effects"] else []
        recorded = {int(number): effects.load(each, accounts) for number, each in save["effects"].items()}
    if follow := save["follow"]:
        require(not save["states"])
        with at("follow"):
            engine = following(engine, typed.whole_number(follow["seat"], 0, len(names) - 1), start)
            start = engine.begin()
    tree = Tree(engine, names, start, effects=recorded.get(ROOT), is_played=True)
    _replay(tree, save["moves"], save["states"], recorded)
    with at("follow"):
        tree.waiting = _moves_among(tree, follow["waiting"]) if follow else ()
        tree.jumps = [_jump(tree, *each) for each in follow["jumps"]] if follow else ()
    with at("made_up"):
        for number in _moves_among(tree, save["made_up"]):
            tree.nodes[number].is_made_up = True
    with at("current"):
        current = typed.whole_number(save["current"], 0, len(tree.nodes) - 1)
    parents = {node.parent for node in tree.nodes}
    for number in range(0 if follow else len(tree.nodes)):
        if (number == current or number not in parents) and str(number) not in save["states"]:
            raise Error(say("save.no-state", number=number))
    notes.restore(tree, save["lines"], save["comments"])
    with at("bots"):
        return tree, current, read_bots(tree, save["bots"])


def _jump(tree: Tree, end: object, start: object, waiting: Any) -> Jump:
    last = len(tree.nodes) - 1
    return Jump(
        typed.whole_number(end, 0, last), typed.whole_number(start, 0, last), _moves_among(tree, waiting)
    )


def _moves_among(tree: Tree, numbers: Any) -> list[int]:
    return [typed.whole_number(each, 1, len(tree.nodes) - 1) for each in numbers]


def _replay(tree: Tree, moves: list[Any], states: dict[str, Any], recorded: Mapping[int, Answers]) -> None:
    """Grow the saved lines. Where today's rules lead elsewhere, the stored tables win."""
    engine, numbers = tree.engine, seat_numbers(tree)
    spoken_numbers = spoken_names(numbers, engine.seat_names)
    number, state = ROOT, tree.state_at(ROOT)
    tree.nodes[ROOT], state = _as_stored(tree, tree.nodes[ROOT], state, states.get(str(ROOT)))
    for parent, seat, text in moves:
        with at(say("move-number", number=number + 1)):
            parent = typed.whole_number(parent, 0, number)
            state = state if parent == number else tree.state_at(parent)
            legal = tree.nodes[parent].legal
            options = tree.notations(legal, numbers)
            if seat is None and set_right.is_meant(text):
                move = set_right.read(text, engine.figures(state, spoken_numbers), numbers)
                node, state = tree.run_again(parent, move, state, recorded.get(number + 1, {}))
            elif text in options and state.agenda[-1].seat == seat:
                move = legal[options.index(text)]
                node, state = tree.run_again(parent, move, state, recorded.get(number + 1, {}))
            else:
                require(engine.follower is None)
                seat = typed.whole_number(seat, 0, len(numbers) - 1)
                move = engine.read_move(text, spoken_numbers)
                event = _event(tree, state, Recorded(engine.write_move(move, tree.names)), seat)
                node = Node(parent, seat, move, (), (), [event], checkpoint=state.copy(), gap=True)
            node, state = _as_stored(tree, node, state, states.get(str(number + 1)))
            number = tree.add(node)


def _as_stored(tree: Tree, node: Node, replayed: State, stored: Any) -> tuple[Node, State]:
    engine = tree.engine
    if stored is None or (not node.gap and stored == engine.dump_state(replayed)):
        return node, replayed
    state = engine.load_state(stored, len(tree.names), tree.start.rules, tree.start.chance)
    try_out(engine, state)
    legal = tuple(engine.advance(state))
    events = [*node.events, _event(tree, state, Restored())]
    kept = replace(node, legal=legal, notations=tree.notations(legal), noted=events, forced=())
    return replace(kept, checkpoint=state.copy(), restored=True, gap=False), state


def _event(tree: Tree, state: State, fact: object, seat: int | None = None) -> Event:
    audience = None if seat is None else (seat,)
    return Event(tree.engine.setup_rule, seat, fact, audience, state.round, state.phase, tree.narrator)


def try_out(engine: Engine[Any, Any], stored: Any) -> None:
    """Play a copy to the end of its round, so that a damaged table fails now and not in mid-game."""
    state = stored.copy()
    state.chance = Chance(stored.chance.seed, stored.chance.orders)
    if own_of(state.rules):  # they may be missing, or fail on a move that was never made
        state.rules = replace(state.rules, own=NO_OWN_RULES)
    options = engine.advance(state)
    for _ in range(_MAX_TRIAL_MOVES):
        if not options or state.round > stored.round:
            return
        options = engine.play(state, options[0])
    raise Error(say("save.inconsistent"))


def read_bots(tree: Tree, bots: Any) -> Bots:
    if bots is None:
        return None
    require(len(bots) == len(tree.names))
    return tuple(bot if bot is None else typed.one_of(bot, tree.engine.bot_names) for bot in bots)
