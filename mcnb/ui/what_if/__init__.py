"""The What if page: a table on which the user moves for every seat, and a side panel of tabs."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("what-if", Path(__file__).with_name("texts.toml"))
