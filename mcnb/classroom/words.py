"""The classroom's wording."""

from pathlib import Path

from mcnb.analysis.words import Wording

say = Wording(*sorted(Path(__file__).with_name("texts").glob("*.toml")))
