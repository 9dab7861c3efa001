"""What teaches Imperial 2030."""

from mcnb.course.syllabus import Syllabus
from mcnb.games.imperial.coach import COACHED_GAME
from mcnb.games.imperial.lessons import CORE, EXTRA
from mcnb.games.imperial.lessons.primer import PRIMER

SYLLABUS = Syllabus(core=CORE, extra=EXTRA, coached_game=COACHED_GAME, primer=PRIMER)
