"""Five minutes on a phone: those steps of the lessons without which a first game makes no sense."""

from dataclasses import replace

from mcnb.games.heart_of_africa.lessons import CORE
from mcnb.games.heart_of_africa.lessons.words import lesson, say

_auction, _actions, _rivals, _neutrals, _scoring = (each.steps for each in CORE)

PRIMER = lesson(
    "africa-primer",
    *_auction[:3],
    replace(_actions[0], text=say("africa-primer.neutral")),
    _actions[1],
    _scoring[0],
    replace(_scoring[1], text=say("africa-primer.heart")),
    replace(_rivals[0], text=say("africa-primer.rivals")),
    _rivals[1],
    replace(_neutrals[0], text=say("africa-primer.neutrals")),
)
