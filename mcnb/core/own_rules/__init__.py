"""Rules that users write, and the policies that we ship in the same way. docs/own-rules.md describes them."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
