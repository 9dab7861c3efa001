"""What teaches Imperial 2030."""

from mcnb.course.syllabus import Syllabus
from mcnb.games.imperial.coach import COACHED_GAME
from mcnb.games.imperial.lessons import CORE, EXTRA
from mcnb.games.imperial.lessons.primer import PRIMER

_SKILLS = {
    "rondel": {"rondel": "imperial-rondel"},
    "bonds": {"invest": "imperial-bonds", "draft": "imperial-setup"},
    "swiss-bank": {"forced-stop": "imperial-bonds"},
}

SYLLABUS = Syllabus(core=CORE, extra=EXTRA, coached_game=COACHED_GAME, primer=PRIMER, skills=_SKILLS)
