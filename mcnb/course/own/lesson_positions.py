"""The table of a step in a lesson file: written out, dealt afresh, or in a file beside the lesson."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mcnb.core import files, positions, saves, toml, typed
from mcnb.core.errors import Error, IllegalMove, at, quoted
from mcnb.core.game import Game
from mcnb.core.house_rules import read_rules, written_rules
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.registry import ENGINES
from mcnb.core.text import say as core_say
from mcnb.course.lessons.steps import Position, prepare
from mcnb.course.lessons.writing import after
from mcnb.course.own import say

MAX_MOVES = 200


def read_position(value: object, folder: Path | None) -> Position:
    """Checked, and whole: it names no other file. Only with a `folder` may `value` be a file's name."""
    if isinstance(value, str):
        with at(quoted(value)):
            file = _beside(value, folder)
            text = files.decode(content := files.read(file, saves.MAX_BYTES))
            is_save = text.lstrip().startswith("{")
            files.check_size(len(content), saves.MAX_BYTES if is_save else positions.MAX_BYTES)
            return read_position({"save": text} if is_save else toml.parse(text), file.parent)
    if not isinstance(value, Mapping):
        raise Error(say("not-a-position", value=quoted(value)))
    data = {typed.fold(str(key)).replace("-", "_"): each for key, each in value.items()}
    if "save" in data:
        data = {"save": str(typed.table(value, ("game", "save"))["save"])}
        return {**data, "game": prepare(data).tree.engine.name}
    if isinstance(data.get("players"), int):
        data = typed.table(value, ("game", "players", "seed", "rules", "moves"), required=["game"])
        with at("game"):
            data["game"] = typed.one_of(data["game"], ENGINES).name
        deal = with_rules({**data, "rules": {}, "moves": ()}, data.get("rules", {}), folder)
        with at("moves"):
            return with_moves(deal, data.get("moves", ()))
    tree = positions.read(value, ENGINES, folder)[0]
    return _under(tree.start.rules, {**data, "game": tree.engine.name})


def _beside(name: str, folder: Path | None) -> Path:
    """A lesson that came from someone else can't have any other file of this computer read."""
    if folder is None:
        raise Error(say("no-folder"))
    file = folder / files.path_of(name.replace("\\", "/"))
    if not file.resolve().is_relative_to(folder.resolve()):
        raise Error(say("outside"))
    return file


def _under(rules: Any, position: Position) -> Position:
    """With the content of each house rule that is a file, and with each own rule itself."""
    return {**position, "rules": written_rules(rules) | dict(own_of(rules))}


def with_rules(position: Position, changes: object, folder: Path | None) -> Position:
    """The `changes` go before the position's own house rules."""
    if "save" in position:
        with at("rules"):
            raise Error(say("rules-of-save"))
    engine = ENGINES[position["game"]]
    changed = _under(
        read_rules(engine, changes, folder, base=read_rules(engine, position["rules"])), position
    )
    with at("rules"):
        prepare(changed)  # they may forbid one of its moves
    return changed


def with_moves(position: Position, moves: object) -> Position:
    listed = read_moves(moves)
    later = after({**position, "moves": read_moves(position.get("moves", ()), limit=10_000)}, *listed)
    try:
        prepare(later)
    except IllegalMove:
        _name_the_mistake(prepare(position), listed)
        raise
    return later


def _name_the_mistake(game: Game, moves: tuple[str, ...]) -> None:
    """By its number in this list, which the position's own moves don't count in."""
    for number, move in enumerate(moves, start=1):
        with at(core_say("move-number-text", number=number, move=quoted(move))):
            game.play(move)


def read_moves(value: object, limit: int = MAX_MOVES) -> tuple[str, ...]:
    if len(moves := typed.listing(value)) > limit:
        raise Error(say("too-many", count=len(moves), limit=limit))
    return tuple(str(move).strip() for move in moves)
