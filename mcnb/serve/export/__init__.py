"""`mcnb export`: runs a notebook, and writes one HTML file that shows all of it without the internet."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
