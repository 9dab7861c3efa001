"""The aid's own wording. The rules on it are those of the rules page."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(Path(__file__).with_name("texts.toml"))
