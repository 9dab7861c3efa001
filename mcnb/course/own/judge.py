"""The advisor as the measure of a move."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from mcnb.core.text import Text, joined
from mcnb.course.lessons.steps import Outcome, Position, Reading, prepare
from mcnb.course.own import say

if TYPE_CHECKING:
    from mcnb.analysis.advice import Advice, Option

PLAYOUTS, MAX_PLAYOUTS = 2000, 20_000  # in the quickest game; a slower one gets fewer


@dataclass(frozen=True, eq=False)
class Judge:
    """Accepts every move that isn't clearly worse than the best, from what the learner is shown.

    It searches once, when it is first asked. The same `seed` always gives the same verdicts.
    """

    position: Position
    playouts: int
    seed: int
    face_up: bool = False

    @cached_property
    def advice(self) -> Advice:
        from mcnb.analysis.advisor import Advisor  # NumPy is slow to import

        game = prepare(self.position)
        view = game.open_view(is_to_move=True) if self.face_up else game.view()
        advisor = Advisor(view, self.playouts, self.seed, planning=self.playouts)
        advisor.run()
        return advisor.advice

    def __call__(self, outcome: Outcome) -> Reading:
        advice = self.advice
        option = advice[outcome.moves[0]]
        other = next((each for each in advice.moves if each.is_best != option.is_best), None)
        if other is None:
            return Reading(True, joined(" ", say("judge.level", own=option.win), advice.caution))
        chances = say("judge.best" if option.is_best else "judge.worse", own=option.win, other=other.win)
        return Reading(option.is_best, joined(" ", chances, _why(advice, option, other), advice.caution))


def _why(advice: Advice, option: Option, other: Option) -> Text:
    """After a wrong move, the better one goes unnamed."""
    if option.is_best:
        return option.why_beside(other)
    differences = option.differences_from(other)
    return differences.wording(
        advice.view, option.title, say("judge.better"), is_last_round=advice.is_last_round
    )
