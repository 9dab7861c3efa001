"""Imperial 2030, by Mac Gerdts."""

from pathlib import Path

from mcnb.core.spec import GameSpec
from mcnb.core.text import Catalog

_FOLDER = Path(__file__).parent
_WORDING = Catalog(_FOLDER / "wording.toml")

SPEC = GameSpec(
    "imperial-2030",
    "Imperial 2030",
    engine="mcnb.games.imperial.engine.interface:Imperial",
    view="mcnb.games.imperial.view:ImperialView",
    encoding="mcnb.games.imperial.encoding:ImperialEncoding",
    levels="mcnb.games.imperial.bots.levels:LEVELS",
    following="mcnb.games.imperial.following.engine:FollowedImperial",
    board="mcnb.games.imperial.ui.board:ImperialBoard",
    tabs=["mcnb.games.imperial.ui.what_if.editor:ImperialEditor"],
    syllabus="mcnb.games.imperial.syllabus:SYLLABUS",
    coached_game="mcnb.games.imperial.coach:COACHED_GAME",
    labs={"ownership-and-control": "mcnb.games.imperial.labs.ownership_and_control:LAB"},
    about=_WORDING("about"),
    order=2,
    wording=_WORDING,
    folder=_FOLDER,
)
