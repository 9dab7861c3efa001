"""A real game, entered as one player sees it. docs/follow.md describes it."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
