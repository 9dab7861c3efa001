"""A position as it is being edited: the tables of a position file, possible or not."""

from typing import Any

from mcnb.core import positions
from mcnb.core.engine import Engine
from mcnb.core.errors import at
from mcnb.core.game import Game
from mcnb.core.house_rules import all_rules, read_rule
from mcnb.core.own_rules.in_play import OwnRules
from mcnb.core.own_rules.reading import written
from mcnb.core.own_rules.rule import Rule
from mcnb.core.tree import Tree
from mcnb.ui.board import Board
from mcnb.ui.parts.rule_fields import RuleFields

Draft = dict[str, Any]

TYPED_NAMES = "typed-names"  # the key under which a draft holds names that the players can't have


def round_start(tree: Tree, node: int) -> int | None:
    """The node from which a position file would state the table at `node`, if there is one."""
    for number in reversed(tree.line(node)):
        each = tree.nodes[number]
        if not each.options and not each.gap:
            return number
        if each.checkpoint:
            return number if tree.engine.at_round_start(each.checkpoint) and not each.gap else None
    return None


def moves_since(tree: Tree, start: int, node: int) -> list[str]:
    line = tree.line(node)
    return [
        tree.engine.write_move(tree.nodes[each].move, tree.names) for each in line[line.index(start) + 1 :]
    ]


def own_rules_of(draft: Draft, fields: RuleFields) -> dict[str, dict[str, Any]]:
    """Each with its parameters as typed."""
    return {key: value for key, value in draft.get("rules", {}).items() if key in fields.kinds}


def classes_of(draft: Draft, fields: RuleFields) -> dict[str, type[Rule]]:
    return {key: fields.kinds[key] for key in own_rules_of(draft, fields)}


def tidied(draft: Draft, engine: Engine[Any, Any], board: Board, fields: RuleFields) -> Draft:
    """With the house rules read, and only those that differ. Raises `Error` for one that can't be read."""
    printed, rules = all_rules(engine.printed_rules), dict[str, Any]()
    for key, typed_value in draft.get("rules", {}).items():
        if key in fields.kinds:
            rules |= written(OwnRules({key: fields.rule(key, typed_value)}, engine))
            continue
        if key not in printed:  # it came from a file, and can't be edited
            rules[key] = typed_value
            continue
        with at(board.say(f"house.{key}")):
            value = read_rule(engine.printed_rules, key, typed_value)
        if (plain := list(value) if isinstance(value, tuple) else value) != printed[key]:
            rules[key] = plain
    return {key: value for key, value in (draft | {"rules": rules}).items() if value not in ([], {})}


def game_of(draft: Draft, engine: Engine[Any, Any], board: Board, fields: RuleFields) -> Game:
    """Raises `Error`, with the cause, if the position is impossible."""
    if TYPED_NAMES in draft:
        engine.player_names(draft[TYPED_NAMES])
    position = tidied(draft, engine, board, fields)
    return Game(*positions.read(position, {engine.name: engine}, None, classes_of(draft, fields)))


def number_or_text(typed: object) -> int | str:
    """What was typed into a field, as a position file would have it."""
    text = str(typed).strip()[:200]
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else text
