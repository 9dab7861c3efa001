"""The wording of a comparison of house rules."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("house-rules", Path(__file__).with_name("texts.toml"))
