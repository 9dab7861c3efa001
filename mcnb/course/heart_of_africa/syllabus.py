"""What teaches Heart of Africa."""

from mcnb.course.heart_of_africa.coach import COACHED_GAME
from mcnb.course.heart_of_africa.lessons import CORE, EXTRA
from mcnb.course.heart_of_africa.lessons.primer import PRIMER
from mcnb.course.syllabus import Syllabus

SYLLABUS = Syllabus(core=CORE, coached_game=COACHED_GAME, primer=PRIMER, extra=EXTRA)
