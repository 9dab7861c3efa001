"""Million Club at a real table, as one player sees it."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
