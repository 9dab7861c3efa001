"""Lessons for any game: their steps as data, and the runner that takes a learner through them."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
