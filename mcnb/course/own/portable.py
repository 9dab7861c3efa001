"""A lesson file as data that needs no other file, for a link."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mcnb.core import game_links, typed
from mcnb.core.house_rules import file_rules, read_rule, written_rules
from mcnb.core.own_rules import reading
from mcnb.core.own_rules.in_play import OwnRules
from mcnb.core.own_rules.rule import Rule
from mcnb.core.registry import ENGINES
from mcnb.course.lessons.steps import Lesson, prepare
from mcnb.course.own.lesson_positions import read_position


def tables_of(lesson: Lesson) -> dict[str, Any]:
    """Of one that has a `source`."""
    assert lesson.source
    tables, folder = lesson.source
    whole = _whole(tables, lesson.game, folder)
    return whole | {"steps": [_whole(step, lesson.game, folder) for step in whole["steps"]]}


def _whole(table: Mapping[str, Any], game: str, folder: Path | None) -> dict[str, Any]:
    """The lesson's own keys, or a step's."""
    data = {typed.fold(str(key)): value for key, value in table.items()}
    if "position" in data:
        position = read_position(data["position"], folder)
        prepared = prepare(position)
        if "save" in position:  # a link's word is far shorter, and opens as a save does
            data["position"] = {"save": game_links.pack(game_links.Shared(prepared, all_cards=True))}
        else:
            data["position"] = {**position, "rules": written_rules(prepared.state.rules)}
    if "rules" in data:
        data["rules"] = _rules(data["rules"], game, folder)
    return data


def _rules(changes: Mapping[str, Any], game: str, folder: Path | None) -> dict[str, Any]:
    """With the content of each that is a file, and the name and parameters of each own rule."""
    engine, plain = ENGINES[game], dict(changes)
    for key, value in changes.items():
        if isinstance(value, Rule):
            plain |= reading.written(OwnRules({key: value}, engine))
        for name in file_rules(engine.printed_rules):
            if typed.fold(name) == typed.fold(key):
                file: Any = read_rule(engine.printed_rules, name, value, folder)
                plain[key] = file.data
    return plain
