"""The wording of the What if page itself. Each tab has a catalog of its own."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("what-if", Path(__file__).with_name("texts.toml"))
