"""Million Club's practice: four kinds of task."""

from dataclasses import replace

from mcnb.course.lessons.steps import Play
from mcnb.course.practice import Kind, Practice
from mcnb.games.million_club.lessons import CORE, EXTRA
from mcnb.games.million_club.practice import basics, best_move, exchange, privilege, scoring
from mcnb.games.million_club.practice.words import say

_DRILLS = {
    "exchange": exchange.DRILLS,
    "privilege": privilege.DRILLS,
    "scoring": scoring.DRILLS,
    "best-move": best_move.DRILLS,
}

# The moves of the first lesson only teach where to click.
_FIRST = replace(CORE[0], steps=tuple(step for step in CORE[0].steps if not isinstance(step, Play)))

PRACTICE = Practice(
    {name: Kind(say(f"{name}.title"), say(f"{name}.about"), drills) for name, drills in _DRILLS.items()},
    (_FIRST, *CORE[1:], *EXTRA),
    Kind(say("basics.title"), say("basics.about"), basics.DRILLS),
)
