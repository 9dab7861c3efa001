"""What a review found, in words: the luck, and the decisions that cost most."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mcnb.core.text import Text, joined
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, el
from mcnb.ui.what_if.advice.options import listed
from mcnb.ui.what_if.advice.why import difference_bars, loss_of
from mcnb.ui.what_if.advice.words import chance_of, labelled, title_of
from mcnb.ui.what_if.review import say

if TYPE_CHECKING:
    from mcnb.analysis.advice import Option
    from mcnb.analysis.review import Mistake, Review

_NAMED_MOVES = 3
_LEAST_SWING = 0.1  # points
_VERDICTS = {+1: "luck.good", 0: "luck.even", -1: "luck.bad"}


def luck_in_words(review: Review) -> Element | None:
    engine = review.game.tree.engine
    if not review.has_luck:
        return None
    if not review.progress:  # the luck is worked out first
        return el("p.luck", say.of(engine, "luck.waiting"))
    win, points = review.luck_of(review.seat)
    if not any((*win, *points)):
        return el("p.luck", say.of(engine, "luck.none"))
    verdict = say.of(engine, _VERDICTS[points.sign], name=_name(review))
    total = say.of(engine, "luck.total", **points._asdict())
    return el("p.luck", el("strong", verdict), " ", joined(" ", total, _largest_swing(review)))


def _largest_swing(review: Review) -> Text | None:
    swings = {round: by_seat[review.seat].points for round, by_seat in review.luck_by_round.items()}
    clear = [round for round, swing in swings.items() if swing.sign and abs(swing.value) >= _LEAST_SWING]
    if len(swings) < 2 or not clear:
        return None
    round = max(clear, key=lambda each: abs(swings[each].value))
    return say("luck.swing" if round else "luck.swing.set-up", round=round, value=swings[round].value)


def decision_list(review: Review, entry: Callable[[Mistake, int], Element]) -> Content:
    """`entry` draws a costly decision with its number."""
    if not review.is_done:
        key = "decisions.so-far"
    elif not review.decisions:
        key = "decisions.only-small" if review.passed_over else "decisions.no-choice"
    else:
        key = "decisions.found" if review.mistakes else "decisions.none"
    words = say(key, name=_name(review), count=len(review.decisions))
    if review.is_done and review.decisions and review.passed_over:
        words = joined(" ", words, say("decisions.passed-over", count=review.passed_over))
    return [
        el("h3", say("decisions")),
        el("ol.mistakes", [entry(mistake, number) for number, mistake in enumerate(review.mistakes, 1)]),
        el("p", words, cls=bool(review.mistakes) and "note"),
    ]


def caution(review: Review) -> Content:
    board = board_of(review.game.tree.engine.name)
    caution = review.caution and el("p.note.caution", labelled(review.caution, board))
    return [caution, review.assumes and el("p.note.assumes", review.assumes)]


def headline(mistake: Mistake, number: int) -> Content:
    """What was played and what it cost. It gives the better move no hint."""
    view, played = mistake.advice.view, mistake.played
    return [
        el("span.number", number),
        el("p", el("strong", moment(mistake), ": "), title_of(view, played.move)),
        el("p.cost", say("cost", loss=loss_of(played))),
        bool(mistake.comment) and el("p.note", mistake.comment),
    ]


def moment(mistake: Mistake) -> Text:
    view = mistake.advice.view
    return say("moment", round=max(mistake.round, 1), what=board_of(view.engine.name).decision_title(view))


def better_moves(mistake: Mistake) -> Text:
    advice = mistake.advice
    better = [option for option in listed(advice) if mistake.accepts(option.move)]
    named = [
        say("rated", move=title_of(advice.view, option.move), win=chance_of(option))
        for option in better[:_NAMED_MOVES]
    ]
    more = len(better) - len(named)
    return say("better.more" if more else "better", moves=named, more=more)


def verdict(mistake: Mistake, tried: Option) -> Text:
    """On a second try. It gives the better move no hint."""
    if mistake.accepts(tried.move):
        key = "right" if tried.is_best else "close"
    elif tried is mistake.played:
        key = "same"
    else:
        key = {+1: "better", 0: "level", -1: "worse"}[tried.gain_over(mistake.played).sign]
    return say(f"retry.{key}", move=title_of(mistake.advice.view, tried.move))


def solution(mistake: Mistake) -> Content:
    view, played = mistake.advice.view, mistake.played
    left = say("played", move=title_of(view, played.move), win=chance_of(played))
    return [
        el("p", el("strong", better_moves(mistake)), " ", left),
        el("p", played.why),
        difference_bars(view, played),
    ]


def _name(review: Review) -> Text:
    return review.game.tree.narrator.names[review.seat]
