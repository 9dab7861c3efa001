"""Getting better: the rating at the table, and the page that looks back on a person's games."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
