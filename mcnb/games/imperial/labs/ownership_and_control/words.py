"""The wording of the lab."""

from pathlib import Path

from mcnb.core.text import Catalog

say = Catalog(*sorted(Path(__file__).parent.glob("*.toml")))
