"""What teaches Million Club."""

from mcnb.course.syllabus import Syllabus
from mcnb.games.million_club.coach import COACHED_GAME
from mcnb.games.million_club.lessons import CORE, EXTRA
from mcnb.games.million_club.lessons.primer import PRIMER
from mcnb.games.million_club.practice import PRACTICE

_SKILLS = {
    "pawns": {"place": "lobby", "lobbyist": "lobby", "start-player": "first-round"},
    "buying": dict.fromkeys(
        ("colonies", "industries", "acquisition", "opportunity", "choose-colony", "choose-industry"), "drafts"
    ),
    "rotations": {"rotation": "industries", "expansion": "expansion"},
    "takeovers": {"takeover": "lobby"},
    "intrigues": {
        "intrigue": "intrigue-draft",
        "capital-increase": "capital-increase",
        "colonial-unrest": "colonial-unrest",
        "swap-colony": "colonial-unrest",
        "colonial-contract": "colonial-contract",
        "buy-contract": "colonial-contract",
        "unfair-competition": "unfair-competition",
        "lower": "unfair-competition",
        "dumping": "dumping",
    },
}

SYLLABUS = Syllabus(
    core=CORE,
    coached_game=COACHED_GAME,
    primer=PRIMER,
    extra=EXTRA,
    practice=PRACTICE,
    aid="mcnb.games.million_club.ui.aid.page:AidPage",
    skills=_SKILLS,
)
