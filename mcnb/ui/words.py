"""The wording that all games' pages share."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("pages", Path(__file__).with_name("texts.toml"))
