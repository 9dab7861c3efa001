"""The faces of the cards."""

from functools import lru_cache

from mcnb.games.million_club.engine.components import MAX_LEVEL, HouseRules, Industry
from mcnb.games.million_club.engine.rulebook import numbers
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS, say
from mcnb.ui.html import Element, el, together

# Line drawings in a box of 24 x 24.
_INTRIGUE_ICONS = {
    "capital-increase": "M4 20h16M6 20v-5h3v5M11 20v-9h3v9M16 20V6h3v14M4 9h5M6.5 6.5v5",
    "colonial-unrest": "M6 21V3M6 4h12l-3 4 3 4H6",
    "colonial-contract": "M6 3h9l4 4v14H6zM9 10h7M9 13h7M9 17.5q1.5-2 2.5 0t4.5-.5",
    "unfair-competition": "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
    "dumping": "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
    "expansion": "M6 12l6-6 6 6M6 19l6-6 6 6",
    "capitalisation": "M3 9l9-5 9 5zM5.5 12v6M10 12v6M14 12v6M18.5 12v6M3 20h18",
    "racket": "M2 17q10 4 20 0M6 18l1-13h10l1 13M6.3 14h11.4",
}


def industry_face(card: Industry, *, flat: bool = False) -> Element:
    """Symbol and value above a bar for each level. Coins stand for capital increases."""
    colour, height = COLOURS[card.type], 28 if flat else 54
    y, thickness = (22.5, 3.5) if flat else (44.5, 5)
    bars = [
        el("path.levels", d=f"M5 {y}h{9.4 * count - 2:.1f}", stroke=shade, stroke_width=thickness)
        for count, shade in ((MAX_LEVEL, "#e4ddcc"), (card.level, colour))
    ]
    count = min(card.increases, 4)
    pitch = 4 if flat and count > 2 else 7.5
    coins = [el("circle.coin", cx=40, cy=6 + pitch * i, r=3) for i in range(count)]
    return el(
        "svg.face",
        el("rect.edge", x=1, y=1, width=44, height=height - 2, rx=5, stroke=colour),
        el(
            "text.value",
            f"{SYMBOLS[card.type]}{card.value}",
            x=20 if card.increases else 23,
            y=16.5 if flat else 31,
            fill=colour,
            font_size=13.5 if flat else 16,
        ),
        bars,
        coins,
        viewBox=f"0 0 46 {height}",
        aria_hidden="true",
    )


def colony_face(region: str | None) -> Element:
    """A compass rose in the colour of the region; None is a card face down."""
    rose = el("path", d="M23 8l3.5 12.5L39 24l-12.5 3.5L23 40l-3.5-12.5L7 24l12.5-3.5z")
    return el(
        "svg.face.colony",
        el("rect.edge", x=1, y=1, width=44, height=52, rx=5),
        el("g", el("circle", cx=23, cy=24, r=11), rose, transform="translate(0 3)"),
        cls=region or "down",
        viewBox="0 0 46 54",
        aria_hidden="true",
    )


def intrigue_icon(name: str) -> Element:
    return el("svg.icon", el("path", d=_INTRIGUE_ICONS[name]), viewBox="0 0 24 24", aria_hidden="true")


@lru_cache(maxsize=32)
def intrigue_face(name: str, rules: HouseRules) -> Element:
    effect = say(f"intrigue.{name}", **numbers(rules))
    return together(intrigue_icon(name), el("strong", word(name)), el("small", effect)).reused()
