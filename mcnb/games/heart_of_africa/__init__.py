"""Heart of Africa, by Andreas Steding, with components of our own."""

from pathlib import Path

from mcnb.core.spec import GameSpec
from mcnb.core.text import Catalog

_FOLDER = Path(__file__).parent
_WORDING = Catalog(_FOLDER / "wording.toml")

SPEC = GameSpec(
    "heart-of-africa",
    "Heart of Africa",
    engine="mcnb.games.heart_of_africa.engine.interface:HeartOfAfrica",
    view="mcnb.games.heart_of_africa.view:HeartOfAfricaView",
    encoding="mcnb.games.heart_of_africa.encoding:HeartOfAfricaEncoding",
    levels="mcnb.games.heart_of_africa.bots.levels:LEVELS",
    board="mcnb.games.heart_of_africa.ui.board:HeartOfAfricaBoard",
    tabs=["mcnb.games.heart_of_africa.ui.what_if.editor:HeartOfAfricaEditor"],
    syllabus="mcnb.games.heart_of_africa.syllabus:SYLLABUS",
    coached_game="mcnb.games.heart_of_africa.coach:COACHED_GAME",
    labs={"auctions": "mcnb.games.heart_of_africa.labs.auctions:LAB"},
    about=_WORDING("about"),
    order=3,
    wording=_WORDING,
    folder=_FOLDER,
)
