"""The pages of the economics labs: one for the class, and one for the teacher to print."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
