"""The page of a lesson, and the drawing that it shares with practice."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
