"""Million Club, by Arnaud Ladagnous."""

from pathlib import Path

from mcnb.core.spec import GameSpec
from mcnb.core.text import Catalog

_FOLDER = Path(__file__).parent
_WORDING = Catalog(_FOLDER / "wording.toml")

SPEC = GameSpec(
    "million-club",
    "Million Club",
    engine="mcnb.games.million_club.engine:MillionClub",
    board="mcnb.ui.million_club.board:MillionClubBoard",
    tabs=[
        "mcnb.ui.million_club.what_if.editor:MillionClubEditor",
        "mcnb.ui.million_club.what_if.sandbox:ExchangeSandbox",
    ],
    syllabus="mcnb.course.million_club.syllabus:SYLLABUS",
    coached_game="mcnb.course.million_club.coach:COACHED_GAME",
    labs={
        "supply-chains": "mcnb.course.million_club.labs.supply_chains:LAB",
        "coordination": "mcnb.course.million_club.labs.coordination:LAB",
        "invest-or-pay-out": "mcnb.course.million_club.labs.invest_or_pay_out:LAB",
        "merger-review": "mcnb.course.million_club.labs.merger_review:LAB",
        "limited-liability": "mcnb.course.million_club.labs.limited_liability:LAB",
        "inequality": "mcnb.course.million_club.labs.inequality:LAB",
        "your-own-strategy": "mcnb.course.million_club.labs.your_own_strategy:LAB",
    },
    about=_WORDING("about"),
    order=1,
    wording=_WORDING,
    folder=_FOLDER,
)
