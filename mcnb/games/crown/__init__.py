"""The Crown of John Company: an assistant for the physical game, with a page and no engine."""

from pathlib import Path

from mcnb.core.spec import GameSpec
from mcnb.core.text import Catalog

_FOLDER = Path(__file__).parent
_WORDING = Catalog(_FOLDER / "wording.toml")

SPEC = GameSpec(
    "john-company",
    "John Company",
    page="mcnb.games.crown.ui.page:CrownPage",
    page_name="crown",
    rulebook="mcnb.games.crown.assistant.rulebook:rulebook",
    labs={"bargaining": "mcnb.games.crown.labs.bargaining:LAB"},
    about=_WORDING("about"),
    order=4,
    wording=_WORDING,
    folder=_FOLDER,
)
CROWN = SPEC.name
