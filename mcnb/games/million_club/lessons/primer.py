"""Five minutes on a phone: those steps of the core lessons without which a first game makes no sense."""

from dataclasses import replace

from mcnb.games.million_club.lessons import CORE
from mcnb.games.million_club.lessons.words import lesson, say

_first_round, _industries, _exchange, _drafts, _lobby, _scoring = (each.steps for each in CORE)

PRIMER = lesson(
    "primer",
    replace(_first_round[0], text=say("primer.goal")),
    *_first_round[1:5],
    *_industries[:3],
    _exchange[0],
    _exchange[2],
    replace(_drafts[1], text=say("primer.colonies")),
    *_lobby[:2],
    replace(_scoring[5], text=say("primer.scoring")),
)
