"""The wording of a comparison of house rules."""

from pathlib import Path

from mcnb.analysis.words import Wording

say = Wording(Path(__file__).with_name("texts.toml"))
