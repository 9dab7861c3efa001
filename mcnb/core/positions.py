"""Position files: a table at a round's start and the moves since. docs/files.md describes the format."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import tomli_w

from mcnb.core import files, toml, typed
from mcnb.core.chance import Chance, checked_seed
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, IllegalMove, at, quoted
from mcnb.core.formats import check_format
from mcnb.core.house_rules import Rules, read_stored, written_rules
from mcnb.core.names import spoken_names
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.saves import Bots
from mcnb.core.text import Text, say
from mcnb.core.tree import ROOT, Tree

FORMAT = 1
MAX_BYTES = files.MEGABYTE

_KEYS = ("format", "game", "seed", "rules", "moves", "finished", "partial", "seats")
_HUMAN = "human"
_MAX_READINGS = 20_000
_MAX_DEALS = 40


def dump(tree: Tree, current: int, bots: Bots) -> bytes:
    _check_offered(tree.engine)
    seats = {"seats": [bot or _HUMAN for bot in bots]} if bots else {}
    return write(describe(tree, current) | seats, tree.engine, tree.own_rules.classes)


def _check_offered(engine: Engine[Any, Any]) -> None:
    if not engine.has_position_files:
        raise Error(say("position.none", game=engine.title))


def write(position: Mapping[str, Any], engine: Engine[Any, Any], classes: Rules | None = None) -> bytes:
    text = tomli_w.dumps(position)
    parse(text, {engine.name: engine}, None, classes)  # never write what can't be read
    return text.encode()


def position_of(engine: Engine[Any, Any], state: Any, names: Sequence[str]) -> dict[str, Any]:
    """A table as a dict shaped like the position file."""
    position = {"game": engine.name, **engine.position(engine.without_stand_ins(state), names)}
    if not state.agenda:
        position["finished"] = True
    elif not engine.at_round_start(state):
        position["partial"] = True
    if rules := written_rules(state.rules):
        position["rules"] = rules
    return position


def describe(tree: Tree, current: int) -> dict[str, Any]:
    """The tables of the position file for a node. Raises `Error` if no round's start lies before it."""
    engine = tree.engine
    moves: list[str] = []
    node, now = tree.nodes[current], tree.state_at(current)
    state = now
    while state.agenda and not engine.at_round_start(state):
        if node.parent is None or node.restored or node.gap:
            raise Error(say("position.no-round-start"))
        moves.insert(0, engine.write_move(node.move, tree.names))
        node = tree.nodes[node.parent]
        state = node.checkpoint or state
    state = state.copy()
    engine.settle(state, now)  # the moves may name cards that were a guess before them
    position = {"format": FORMAT, **position_of(engine, state, tree.names), "seed": state.chance.seed}
    if state.agenda:
        position |= {"moves": moves, **engine.decks(state)}
    return position


def parse(
    text: str, engines: Mapping[str, Engine[Any, Any]], folder: Path | None = None, given: Rules | None = None
) -> tuple[Tree, int, Bots]:
    """The tree of a position file, the node after its last move, and its bots.

    Its house rules may name another file only if `folder` says where it lies itself. Those that
    are `given` change them, or are the classes of its own rules.
    """
    return read(toml.parse(text), engines, folder, given)


def read(
    typed_data: Mapping[str, Any],
    engines: Mapping[str, Engine[Any, Any]],
    folder: Path | None = None,
    given: Rules | None = None,
) -> tuple[Tree, int, Bots]:
    folded = {typed.fold(str(key)): value for key, value in typed_data.items()}
    check_format(folded.get("format", FORMAT), FORMAT)
    if "game" not in folded:
        if "players" in folded:  # a misspelt "game" deserves its suggestion
            typed.table(
                typed_data, [*_KEYS, *(key for each in engines.values() for key in each.position_keys)]
            )
        raise Error(say("position.no-game", example=next(iter(engines))))
    with at("game"):
        engine = typed.one_of(folded["game"], engines)
    _check_offered(engine)
    with at("partial"):
        if typed.flag(folded.get("partial", False)):
            raise Error(say("position.partial"))
    data = typed.table(typed_data, _KEYS + engine.position_keys)
    with at("finished"):
        data["finished"] = typed.flag(data.get("finished", False))
    _, rules = read_stored(engine, data.get("rules", {}), given, folder)
    if own_of(rules).missing:
        raise own_of(rules).lack
    names, start = engine.read_position(data, rules, Chance(checked_seed(data.get("seed", 0))))
    with at("moves"):
        tree, moves = _fitting_deal(
            Tree(engine, names, start), [*map(str, typed.listing(data.get("moves", [])))]
        )
    current = ROOT
    for move in moves:
        current, _ = tree.follow(current, move, tree.state_at(current))
    with at("seats"):
        return tree, current, _read_seats(data["seats"], tree) if "seats" in data else None


def _read_seats(value: object, tree: Tree) -> Bots:
    seats = [typed.one_of(each, [_HUMAN, *tree.engine.bot_names]) for each in typed.listing(value)]
    if len(seats) != len(tree.names):
        raise Error(say("position.seats", count=len(seats), players=len(tree.names)))
    return tuple(None if each == _HUMAN else each for each in seats)


def _fitting_deal(tree: Tree, listed: Sequence[str]) -> tuple[Tree, list[Any]]:
    """The tree and the chosen moves. Moves that don't fit the stand-ins for guesses are tried on others."""
    engine, start = tree.engine, tree.start
    try:
        return tree, _chosen_moves(tree.copy(), listed)
    except IllegalMove:
        deal = engine.dealer(engine.without_stand_ins(start), ())
        for number in range(_MAX_DEALS if engine.has_guesses(start) else 0):
            other = Tree(engine, tree.names, deal(start.chance, f"stand-ins/{number}"))
            with suppress(IllegalMove):
                return other, _chosen_moves(other.copy(), listed)
        raise


def read_players(
    data: Mapping[str, Any], engine: Engine[Any, Any], keys: Sequence[str]
) -> tuple[tuple[str, ...], list[dict[str, Any]]]:
    """The names of a file's [[players]], and each one's table, which may have these `keys`."""
    if "players" not in data:
        raise Error(say("typed.missing", key=quoted("players")))
    with at("players"):
        if not isinstance(entries := data["players"], list):
            raise Error(say("position.players"))
        engine.player_names(len(entries))
    players = []
    for number, entry in enumerate(entries, start=1):
        with at(say("position.player", number=number)):
            players.append(typed.table(entry, keys))
    with at("players"):
        names = [player.get("name") for player in players]
        return engine.player_names([str(name) if type(name) is int else name for name in names]), players


def each_player(names: Sequence[str], engine: Engine[Any, Any]) -> list[tuple[int, Text]]:
    """Each seat, and what a message calls its place in the file."""
    return [
        (seat, say("position.named-player", number=seat + 1, name=name))
        for seat, name in enumerate(spoken_names(names, engine.seat_names))
    ]


def _chosen_moves(tree: Tree, listed: Sequence[str]) -> list[Any]:
    """The real choices among moves that may include forced ones.

    A `pass` after a forced `pass` could be either, so a reading that treats all forced moves alike
    is preferred. If no reading works, the one that got furthest names the mistake.
    """
    mistakes: dict[int, IllegalMove] = {}
    for forced_moves in ("left out", "listed", "mixed"):
        end = _read(tree, listed, forced_moves, mistakes)
        if end is not None:
            return [tree.nodes[number].move for number in tree.line(end)[1:]]
    index = max(mistakes)
    with at(say("move-number-text", number=index + 1, move=quoted(listed[index]))):
        raise mistakes[index]


def _read(
    tree: Tree,
    listed: Sequence[str],
    forced_moves: Literal["left out", "listed", "mixed"],
    mistakes: dict[int, IllegalMove],
) -> int | None:
    """The node after all `listed` moves, or None, with the refusals noted in `mistakes`."""
    readings = [(0, ROOT, 0)]  # listed moves used, node reached, its forced moves accounted for
    for _ in range(_MAX_READINGS):
        if not readings:
            break
        index, number, done = readings.pop()
        if index == len(listed):
            return number
        waiting = tree.nodes[number].forced[done:] if forced_moves != "left out" else ()
        if waiting:
            move = _meaning(tree, number, listed[index])
            if move in (waiting if forced_moves == "mixed" else waiting[:1]):
                readings.append((index + 1, number, done + waiting.index(move) + 1))
            if forced_moves == "listed":
                continue
        if only := _forced_by_stand_ins(tree, number):  # it may have been left out
            readings.append((index, tree.follow(number, only[0], tree.state_at(number))[0], 0))
        try:
            after, _ = tree.follow(number, tree.legal_move(number, listed[index]), tree.state_at(number))
            readings.append((index + 1, after, 0))
        except IllegalMove as error:
            mistakes.setdefault(index, error)
    return None


def _forced_by_stand_ins(tree: Tree, number: int) -> tuple[Any, ...]:
    """The one option that would be left at a node if the stand-ins for its guesses were true."""
    if not tree.engine.has_guesses(tree.start):
        return ()
    state = tree.state_at(number)
    tree.engine.settle(state)
    options = tree.engine.options(state)
    return options if len(options) == 1 else ()


def _meaning(tree: Tree, number: int, text: str) -> Any:
    """The move that `text` stands for, if it is one of those that were forced at a node."""
    try:
        move = tree.engine.read_move(text, tree.narrator.names)
        return (
            move if move in tree.nodes[number].forced else tree.engine.completed(tree.state_at(number), move)
        )
    except Error:
        return None
