"""The House rules tab: one position under two sets of house rules."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("house-rules", Path(__file__).with_name("texts.toml"))
