"""Five minutes on a phone: those steps of the lessons without which a first game makes no sense."""

from dataclasses import replace

from mcnb.games.imperial.lessons import CORE
from mcnb.games.imperial.lessons.words import lesson, say

_investor, _rondel, _bonds, _tax, _maneuver = (each.steps for each in CORE)

PRIMER = lesson(
    "imperial-primer",
    *_investor[:3],
    replace(_rondel[0], text=say("imperial-primer.move")),
    _rondel[1],
    replace(_maneuver[0], text=say("imperial-primer.fleet")),
    _maneuver[3],
    replace(_tax[0], text=say("imperial-primer.revenue")),
    replace(_tax[1], text=say("imperial-primer.power")),
    _investor[3],
)
