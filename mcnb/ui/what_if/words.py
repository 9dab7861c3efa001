"""The wording of the What if page itself. Each tab has a catalog of its own."""

from pathlib import Path

from mcnb.analysis.words import Wording

say = Wording(Path(__file__).with_name("texts.toml"))
