"""The colours of players and nations, and the table's own wording."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from mcnb.core.text import Catalog
from mcnb.games.imperial.engine.words import word
from mcnb.ui import theme
from mcnb.ui.html import Element, el

say = Catalog(Path(__file__).with_name("texts.toml"))

# By seat, and none is a nation's. table.css has the pawns' colours too.
PAWNS = ("#f5a55e", "#6fd3cc", "#f3a6cf", "#f4f1ea", "#c4dc62", "#c9a98a")
SEAT_LINES = ("#c45f08", "#0c8580", "#c23d8a", "#6f6a60", "#66830f", "#7d5230")


class Livery(NamedTuple):
    letter: str  # the same in both languages
    colour: str  # of its pieces
    ink: str  # on that colour
    line: str  # shows on paper
    home: str  # of its provinces
    sphere: str  # of the lands under its flag


LIVERIES = {
    "russia": Livery("R", "#71439b", "#fff", "#71439b", "#c9b2de", "#e6dbe6"),
    "china": Livery("C", "#f2c230", theme.INK, "#a87a00", "#efd272", "#f5e8b4"),
    "india": Livery("I", "#33343a", "#fff", "#33343a", "#b4b3b4", "#dcd9d0"),
    "brazil": Livery("B", "#2a7a3f", "#fff", "#2a7a3f", "#a3cd94", "#d9e6c2"),
    "usa": Livery("U", "#bd3430", "#fff", "#bd3430", "#eba79b", "#f3d9c8"),
    "europe": Livery("E", "#2557a7", "#fff", "#2557a7", "#97b3e6", "#d6dfe8"),
}


@cache
def badge(nation: str) -> Element:
    """A nation in a line of text. It is square, and a player is round."""
    livery = LIVERIES[nation]
    style = f"background:{livery.colour};color:{livery.ink}"
    return el("b.imperial-badge", livery.letter, style=style, title=word(nation)).reused()
