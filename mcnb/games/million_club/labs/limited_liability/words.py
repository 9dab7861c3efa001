"""The wording of the lab."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"), Path(__file__).with_name("in_class.toml"))
