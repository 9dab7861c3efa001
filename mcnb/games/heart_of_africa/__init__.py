"""Heart of Africa, by Andreas Steding, with components of our own."""

from pathlib import Path

from mcnb.core.spec import GameSpec
from mcnb.core.text import Catalog

_FOLDER = Path(__file__).parent
_WORDING = Catalog(_FOLDER / "wording.toml")

SPEC = GameSpec(
    "heart-of-africa",
    "Heart of Africa",
    engine="mcnb.games.heart_of_africa.engine:HeartOfAfrica",
    board="mcnb.ui.heart_of_africa.board:HeartOfAfricaBoard",
    tabs=["mcnb.ui.heart_of_africa.what_if.editor:HeartOfAfricaEditor"],
    syllabus="mcnb.course.heart_of_africa.syllabus:SYLLABUS",
    coached_game="mcnb.course.heart_of_africa.coach:COACHED_GAME",
    labs={"auctions": "mcnb.course.heart_of_africa.labs.auctions:LAB"},
    about=_WORDING("about"),
    order=3,
    wording=_WORDING,
    folder=_FOLDER,
)
