"""The dashboard as static files. Python runs in the visitor's browser, so a host only hands out files."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
