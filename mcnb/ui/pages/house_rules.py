"""The field for one house rule."""

from mcnb.ui.board import Board
from mcnb.ui.html import Element, el
from mcnb.ui.pages.parts import field


def rule_field(board: Board, key: str, printed: object, value: object, **attributes: object) -> Element:
    """A box to tick or a text to type, as the `printed` rule's kind asks for."""
    label = board.say(f"house.{key}")
    if isinstance(printed, bool):
        return el("label.check", el("input", type="checkbox", checked=bool(value), **attributes), label)
    control = el("input", value=_typed(value), placeholder=_typed(printed), **attributes)
    return field(label, control, wide=isinstance(printed, list))


def _typed(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
