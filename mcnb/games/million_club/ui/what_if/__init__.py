"""Million Club's own tabs of the What if page: its position editor and the Exchange sandbox."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
