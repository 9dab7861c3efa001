"""For any game: search, advice, review and simulations."""

from pathlib import Path

from mcnb.core.wording import Wording

say = Wording("analysis", *sorted(Path(__file__).with_name("texts").glob("*.toml")))
