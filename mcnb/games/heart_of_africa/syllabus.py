"""What teaches Heart of Africa."""

from mcnb.course.syllabus import Syllabus
from mcnb.games.heart_of_africa.coach import COACHED_GAME
from mcnb.games.heart_of_africa.lessons import CORE, EXTRA
from mcnb.games.heart_of_africa.lessons.primer import PRIMER

SYLLABUS = Syllabus(core=CORE, coached_game=COACHED_GAME, primer=PRIMER, extra=EXTRA)
