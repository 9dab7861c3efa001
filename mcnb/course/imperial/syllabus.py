"""What teaches Imperial 2030."""

from mcnb.course.imperial.coach import COACHED_GAME
from mcnb.course.imperial.lessons import CORE, EXTRA
from mcnb.course.imperial.lessons.primer import PRIMER
from mcnb.course.syllabus import Syllabus

SYLLABUS = Syllabus(core=CORE, extra=EXTRA, coached_game=COACHED_GAME, primer=PRIMER)
