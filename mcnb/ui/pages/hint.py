"""The advisor's answer in brief, for the turn panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mcnb.ui.html import Content, el
from mcnb.ui.pages.parts import button
from mcnb.ui.what_if.advice.options import listed
from mcnb.ui.what_if.advice.words import chance_of, title_of
from mcnb.ui.words import say

if TYPE_CHECKING:
    from mcnb.ui.what_if.advice.counsel import Counsel

_NAMED = 2  # of the equally good moves


def hint_box(hint: Counsel) -> Content:
    advice = hint.advice
    best, *others = listed(advice)
    equals = [title_of(advice.view, option.move) for option in others if option.is_best]
    also = say("hint.also" if len(equals) <= _NAMED else "hint.many", moves=equals, count=len(equals))
    link = button(".rule-link", say("hint.full"), "what-if", "advice")
    chance = say("hint.chance" if hint.is_done else "hint.so-far", chance=chance_of(best))
    return [
        el(".preview-title", el("strong", say("hint.title", move=title_of(advice.view, best.move))), link),
        el("p", chance, " ", bool(equals) and also),
        advice.caution and el("p.caution", say("hint.rough")),
        el("p.guide", best.why),
    ]
