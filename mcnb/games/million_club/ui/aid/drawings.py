"""The aid's pictures. Shapes tell the types apart, so that they need no colour."""

from math import atan2, degrees, hypot

from mcnb.core.text import Text
from mcnb.games.million_club.engine.components import SECTOR_DISCS, TYPES, HouseRules
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.aid import say
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS
from mcnb.ui.html import Content, Element, el

_RADIUS = 12
# By type: its node, and the middle of the two lines that name it and its margin.
_NODES = dict(zip(TYPES, [(150, 42), (184, 92), (116, 92)], strict=True))
_LABELS = dict(zip(TYPES, [(150, 11), (250, 89), (50, 89)], strict=True))
_SECTOR_MARKS = dict(zip(TYPES, [(20, 11), (28, 25), (12, 25)], strict=True))


def disc(name: str) -> Element:
    """With three sectors, or with numbered seats."""
    face: Content
    if name in SECTOR_DISCS:
        face = [
            el("path", d="M20 20V39M20 20L3.5 10.5M20 20L36.5 10.5"),
            [_symbol(type, x, y, 10) for type, (x, y) in _SECTOR_MARKS.items()],
        ]
    else:
        face = [
            [el("circle", cx=x, cy=20, r=5), el("text", number, x=x, y=20, font_size=8)]
            for number, x in enumerate((9, 20, 31), start=1)
        ]
    return el("svg", el("circle", cx=20, cy=20, r=19), face, viewBox="0 0 40 40", aria_hidden="true")


def cycle(rules: HouseRules, in_words: Text) -> Element:
    """An arrow from each supplier to its customer, and beside each type what a pawn there earns."""
    parts = []
    for type, (x, y) in _NODES.items():
        supplier, (left, top) = rules.supplier(type), _LABELS[type]
        parts += [
            _arrow(_NODES[supplier], (x, y)),
            el("circle", cx=x, cy=y, r=_RADIUS),
            _symbol(type, x, y, 15),
            el("text.aid-type", word(type), x=left, y=top - 5),
            el("text", say("earns", type=SYMBOLS[type], supplier=SYMBOLS[supplier]), x=left, y=top + 9),
        ]
    return el("svg.aid-cycle", parts, viewBox="0 0 300 107", role="img", aria_label=in_words)


def _symbol(type: str, x: int, y: int, size: int) -> Element:
    return el("text", SYMBOLS[type], x=x, y=y, font_size=size, fill=COLOURS[type])


def _arrow(start: tuple[int, int], end: tuple[int, int]) -> Element:
    across, down = end[0] - start[0], end[1] - start[1]
    tip = hypot(across, down) - _RADIUS - 2
    return el(
        "path.aid-arrow",
        d=f"M{_RADIUS + 2} 0H{tip - 7:.1f}v-3l7 3-7 3v-3",
        transform=f"translate({start[0]} {start[1]}) rotate({degrees(atan2(down, across)):.1f})",
    )
