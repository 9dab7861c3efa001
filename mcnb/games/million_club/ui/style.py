"""One colour and one symbol for each industry type, and the table's own wording."""

from pathlib import Path

from mcnb.core.text import Catalog, Text, joined
from mcnb.games.million_club.engine.words import word

say = Catalog(Path(__file__).with_name("texts.toml"))

COLOURS = {"factories": "#b5432a", "raw-materials": "#277667", "transport": "#3a5fa8"}
TINTS = {"factories": "#efd8c3", "raw-materials": "#dbe1cb", "transport": "#dddbd9"}
SYMBOLS = {"factories": "■", "raw-materials": "◆", "transport": "▲"}


def type_name(type: str) -> Text:
    return joined(" ", SYMBOLS[type], word(type))
