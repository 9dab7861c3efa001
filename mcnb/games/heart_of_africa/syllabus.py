"""What teaches Heart of Africa."""

from mcnb.course.syllabus import Syllabus
from mcnb.games.heart_of_africa.coach import COACHED_GAME
from mcnb.games.heart_of_africa.lessons import CORE, EXTRA
from mcnb.games.heart_of_africa.lessons.primer import PRIMER

_SKILLS = {
    "bids": {"bid": "africa-auction"},
    "actions": {"action": "africa-actions", "start": "africa-actions"},
    "stakes": {"stake-influence": "africa-rivals", "stake-retreat": "africa-rivals"},
    "bonuses": {"bonus": "africa-scoring"},
}

SYLLABUS = Syllabus(core=CORE, coached_game=COACHED_GAME, primer=PRIMER, extra=EXTRA, skills=_SKILLS)
