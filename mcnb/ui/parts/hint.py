"""The advisor's answer in brief, for the turn panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.ui import say
from mcnb.ui.board import Board
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button
from mcnb.ui.what_if.advice.options import listed
from mcnb.ui.what_if.advice.words import chance_of, title_of

if TYPE_CHECKING:
    from mcnb.analysis.advice import Option
    from mcnb.ui.what_if.advice.job import AdviceJob

_NAMED = 2  # of the equally good moves
_GAINS = 2


def hint_box(hint: AdviceJob, board: Board, *, has_what_if: bool = True) -> Content:
    advice = hint.advice
    best, *others = listed(advice)
    equals = [title_of(advice.view, option.move) for option in others if option.is_best]
    also = say("hint.also" if len(equals) <= _NAMED else "hint.many", moves=equals, count=len(equals))
    link = has_what_if and button(".rule-link", say("hint.full"), "what-if", "advice")
    chance = say("hint.chance" if hint.is_done else "hint.so-far", chance=chance_of(best))
    title = say("hint.title", move=title_of(advice.view, best.move))
    effect = board.preview(advice.view, advice.view.moves[best.move]).lines[:1]
    return [
        el(".preview-title.hint", el("strong", title), link),
        [el("p", line) for line in effect],
        el("p.reason", _why(advice.view, best)),
        el("p", chance, " ", bool(equals) and also),
        advice.caution and el("p.caution", say("hint.rough")),
    ]


def _why(view: View, best: Option) -> Text:
    """Only what speaks for the move, beside the one that it is compared with."""
    if best.ending:
        return best.ending
    other, differences, search_model = best.compared_with, best.differences, view.engine.search_model
    own = [(change, search_model.part_name(part)) for part, change in differences.parts.items()]
    gains = [
        say("hint.gain", points=change, part=part)
        for change, part in sorted(own, key=lambda each: -each[0])
        if change > 0
    ]
    gains += [
        search_model.holding_gain(key, change) for key, change in differences.holdings.items() if change > 0
    ]
    gains += [
        say("hint.harm", points=-change, name=view.spoken_names[seat])
        for seat, change in enumerate(differences.totals)
        if change < 0 and seat != view.seat
    ]
    lead = round(best.lead - other.lead, 1)
    key = "hint.why" if gains else "hint.later" if lead > 0 else "hint.close"
    return say(key, other=title_of(view, other.move), gains=gains[:_GAINS], lead=lead)
