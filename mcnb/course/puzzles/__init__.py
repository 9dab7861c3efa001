"""Puzzles: single decisions with a clear answer, from a game's own set and from a person's games."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
