"""The field for one house rule."""

from mcnb.core.house_rules import MAX_FILE_BYTES, RuleFile
from mcnb.ui import say
from mcnb.ui.board import Board
from mcnb.ui.html import Element, el
from mcnb.ui.parts.controls import button, field, open_button


def rule_field(board: Board, key: str, printed: object, value: object, **attributes: object) -> Element:
    """A box to tick or a text to type, as the `printed` rule's kind asks for."""
    label = board.say(f"house.{key}")
    if isinstance(printed, bool):
        return el("label.check", el("input", type="checkbox", checked=bool(value), **attributes), label)
    control = el("input", value=as_typed(value), placeholder=as_typed(printed), **attributes)
    return field(label, control, wide=isinstance(printed, list))


def file_field(board: Board, key: str, chosen: RuleFile | None) -> Element:
    """Its actions are "rule-file/KEY" with a file, and "no-rule-file" with the key."""
    control = open_button("", say("setup.file"), MAX_FILE_BYTES, f"rule-file/{key}")
    if chosen:
        name = el("span", say("setup.file.chosen"), " ", el("bdi", chosen.title))
        control = [name, button("", say("setup.file.ours"), "no-rule-file", key)]
    return el(".field.wide", el("span", board.say(f"house.{key}")), el(".check", control))


def as_typed(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
