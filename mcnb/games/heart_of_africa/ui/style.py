"""The table's own wording, its colours, and what all its parts ask of a scene."""

from fractions import Fraction
from pathlib import Path
from typing import Any

from mcnb.core.text import Catalog, Text
from mcnb.ui import theme
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, classes

say = Catalog(Path(__file__).with_name("texts.toml"))

PAWNS = (*theme.PAWNS[:3], "#57a862", "#8a5cb8")
SEAT_LINES = (*theme.SEAT_LINES[:3], "#36853f", "#7647a8")
COLOURS = {
    "gold": "#a87a00",
    "diamonds": "#1f6a93",
    "ivory": "#6b4f3a",
    "bananas": "#4f7a1c",
    "africa": "#b5432a",
}
SYMBOLS = {"gold": "■", "diamonds": "◆", "ivory": "▲", "bananas": "●", "africa": "▼"}


def marked(scene: Scene, *marks: str) -> str:
    """The class of something that a lesson may point out by any of these words."""
    return classes(marked=any(mark in scene.marks for mark in marks))


def unless_hidden(scene: Scene, hidden_part: str, figure: Content) -> Content:
    return "?" if hidden_part in scene.hidden_parts else figure


def last_fact(scene: Scene) -> Any:
    return scene.event.fact if scene.event else None


def signed(number: int) -> Text:
    return say("signed", number=number)


def percent(chance: Fraction) -> Text:
    """A risk or a hope is never rounded away."""
    rounded = round(100 * chance)
    return say("percent", percent=rounded if chance in (0, 1) else min(max(rounded, 1), 99))
