"""What teaches Imperial 2030."""

from mcnb.course.imperial.coach import COACHED_GAME
from mcnb.course.imperial.lessons import CORE
from mcnb.course.imperial.lessons.primer import PRIMER
from mcnb.course.syllabus import Syllabus

SYLLABUS = Syllabus(core=CORE, coached_game=COACHED_GAME, primer=PRIMER)
