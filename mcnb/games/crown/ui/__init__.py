"""The page of the Crown assistant, for a tablet or a phone beside the game."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"), Path(__file__).with_name("guide.toml"))
