"""Stepping along a line: the buttons, and what a move set off."""

from collections.abc import Sequence
from typing import Any

from mcnb.core.engine import Engine
from mcnb.core.events import Event
from mcnb.ui.html import Element, el
from mcnb.ui.parts.controls import button, rule_link
from mcnb.ui.parts.log import icon
from mcnb.ui.what_if import say

# By unit: the icon, and the keys that go back and forward.
_STEPS = {
    "line": ("round", "Home", "End"),
    "round": ("phase", "PageUp", "PageDown"),
    "move": ("event", "ArrowLeft", "ArrowRight"),
}


def stepper(
    engine: Engine[Any, Any], can_go_back: bool, can_go_on: bool, units: Sequence[str] = tuple(_STEPS)
) -> Element:
    def step(unit: str, way: str, possible: bool) -> Element:
        picture, *keys = _STEPS[unit]
        label, key = say.of(engine, f"step.{way}.{unit}"), keys[way == "forward"]
        about = {"title": label, "aria_label": label, "aria_keyshortcuts": key}
        return button(f".{way}", icon(picture), way, unit, disabled=not possible, **about)

    return el(
        ".stepper",
        [step(unit, "back", can_go_back) for unit in units],
        [step(unit, "forward", can_go_on) for unit in reversed(units)],
    )


def told(events: Sequence[Event]) -> list[Element]:
    return [
        el("p", el("strong", event.story.headline, ". "), event.story.detail, " ", rule_link(event.rule))
        for event in events
    ]
