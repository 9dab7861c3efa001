"""What teaches Million Club."""

from mcnb.course.million_club.coach import COACHED_GAME
from mcnb.course.million_club.lessons import CORE, EXTRA
from mcnb.course.million_club.lessons.primer import PRIMER
from mcnb.course.million_club.practice import PRACTICE
from mcnb.course.syllabus import Syllabus

SYLLABUS = Syllabus(
    core=CORE, coached_game=COACHED_GAME, primer=PRIMER, extra=EXTRA, practice=PRACTICE, has_aid=True
)
