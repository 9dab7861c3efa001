"""The pages of the course: lessons, practice, labs and what there is to print."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
