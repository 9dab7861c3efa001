"""Colours that drawings and charts share with the style sheets."""

import gzip
from functools import cache
from importlib import resources
from pathlib import Path

from mcnb.core.registry import GAMES

STATIC = Path(__file__).with_name("static")

INK = "#2b2823"
MUTED = "#6b6455"
PAPER = "#fffdf8"
GRID = "#ebe5d6"
ZERO = "#444"  # the line from which lying bars start
GOLD = "#c9a544"
FONT = '"Segoe UI", system-ui, "DejaVu Sans", sans-serif'

# By seat: the pawn's colour, the letter on it, and a line that shows on paper.
PAWNS = ("#e6b335", "#5b9bd8", "#c8474e", "#f4f1ea", "#2f2f33", "#57a862")
PAWN_INKS = (INK, INK, "#fff", INK, "#fff", INK)
SEAT_LINES = ("#a87a00", "#2f74b8", "#c8474e", "#857d6d", "#2f2f33", "#36853f")


@cache
def stylesheet() -> str:
    shared = sorted(STATIC.glob("*.css"))
    files = shared + sorted(set(STATIC.parent.rglob("*.css")) - set(shared))
    files += [file for spec in GAMES.values() if spec.folder for file in sorted(spec.folder.rglob("*.css"))]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@cache
def plotly_script() -> bytes:
    """Compressed with gzip."""
    script = resources.files("plotly") / "package_data" / "plotly.min.js"
    return gzip.compress(script.read_bytes(), compresslevel=4)
