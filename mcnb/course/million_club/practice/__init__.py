"""Million Club's practice: four kinds of task."""

from mcnb.course.million_club.lessons import CORE, EXTRA
from mcnb.course.million_club.practice import best_move, exchange, privilege, scoring
from mcnb.course.million_club.practice.words import say
from mcnb.course.practice import Kind, Practice

_DRILLS = {
    "exchange": exchange.DRILLS,
    "privilege": privilege.DRILLS,
    "scoring": scoring.DRILLS,
    "best-move": best_move.DRILLS,
}

PRACTICE = Practice(
    {name: Kind(say(f"{name}.title"), say(f"{name}.about"), drills) for name, drills in _DRILLS.items()},
    (*CORE, *EXTRA),
)
