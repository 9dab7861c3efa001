"""What teaches Million Club."""

from mcnb.course.syllabus import Syllabus
from mcnb.games.million_club.coach import COACHED_GAME
from mcnb.games.million_club.lessons import CORE, EXTRA
from mcnb.games.million_club.lessons.primer import PRIMER
from mcnb.games.million_club.practice import PRACTICE

SYLLABUS = Syllabus(
    core=CORE,
    coached_game=COACHED_GAME,
    primer=PRIMER,
    extra=EXTRA,
    practice=PRACTICE,
    aid="mcnb.games.million_club.ui.aid.page:AidPage",
)
