"""The classroom's wording."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(*sorted(Path(__file__).with_name("texts").glob("*.toml")))
