"""Links on a page: the Share dialog, opening a link, and the table as a picture."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
