"""For those who write bots: tournaments with ratings, and environments to train in."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
