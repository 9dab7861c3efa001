"""Colours that drawings and charts share with the style sheets."""

import gzip
import re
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

_PLOTLY_WRAPPERS = re.compile(rb'(?s)this, \(\) => \{(\s*"use strict";var Plotly=)\(\(\)=>\{(.*)\}\)\);\s*\Z')


@cache
def stylesheet() -> str:
    shared = sorted(STATIC.glob("*.css"))
    files = shared + sorted(set(STATIC.parent.rglob("*.css")) - set(shared))
    files += [file for spec in GAMES.values() if spec.folder for file in sorted(spec.folder.rglob("*.css"))]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def plotly_source() -> bytes:
    """Plotly's script, with its two outer arrow functions made plain ones in brackets.

    Chrome reads the 5 MB once more for each arrow function around them, but compiles these as it reads.
    """
    script = (resources.files("plotly") / "package_data" / "plotly.min.js").read_bytes()
    return _PLOTLY_WRAPPERS.sub(rb"this, (function () {\1(function(){\2})));", script)


@cache
def plotly_script() -> bytes:
    """Compressed with gzip."""
    return gzip.compress(plotly_source(), compresslevel=4)
