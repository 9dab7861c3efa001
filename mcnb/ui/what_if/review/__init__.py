"""The Review tab, and how a review is drawn."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("review", Path(__file__).with_name("texts.toml"))
