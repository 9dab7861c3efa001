"""The page of puzzles."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
