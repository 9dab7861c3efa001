"""`expert`'s search in a game with habits: it first rehearses the round, to learn how the seats reply."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from mcnb.analysis.playout_policy import Noise, noise
from mcnb.analysis.playouts import POINT, Answers, playout_runner
from mcnb.analysis.replies import POINTS, Replies, Try
from mcnb.analysis.search import Line, Search
from mcnb.core.bots import Steps
from mcnb.core.features import Array, lead
from mcnb.core.game import View
from mcnb.core.own_rules.in_play import own_of

FEWEST_PLAYOUTS = 200  # fewer teach too little
_PLAIN = 100  # playouts that settle a decision without replies, unless a sixth of all is more
_RACE = 0.09  # the share of the playouts that is kept for the race between the best options


class _Stage(NamedTuple):
    share: float  # of the playouts
    options: int  # that may go on from it
    stakes: float  # the next stage is played only if the seat's merit has so large a standard deviation


_STAGES = (
    _Stage(0.07, 6, 0.025),
    _Stage(0.1, 4, 0.045),
    _Stage(0.14, 3, 0.08),
    _Stage(0.18, 3, 0.15),
    _Stage(0.3, 2, 0),
)
_PLAYOUTS_A_DEAL = 9
_JUDGED_AT_ONCE = 48
_HABIT_PLAYOUTS = 5  # an option's liking counts like so many
_FADING = 0.6  # the weight that earlier stages keep, whose replies were worse
_DOUBT = 0.45  # standard deviations that an option may yet gain from better replies


class RehearsedSearch(Search):
    deals_to_drop = 10
    planning_deals = 16  # a plan's luck stays with its option through all stages

    def __init__(self, view: View, seed: int) -> None:
        self.replies = Replies(playout_runner(view.engine).policy.for_whole_games)  # it keeps likings itself
        super().__init__(view, seed)

    def answers_on(self, deal: int) -> Answers:
        return self.replies

    def prepare(self, playouts: int) -> Steps[int]:
        """Rehearses, if there are replies to learn. Returns the playouts that the race should get."""
        replies = self._replies_to_come()
        yield
        if not replies:
            return playouts if self.is_last_round else max(playouts // 6, _PLAIN)
        for _ in self.plan(playouts // 2):  # or an option that needs a plan would drop out
            yield
        best = yield from self._rehearse(playouts, _STAGES[: replies + 1])
        if not own_of(self.view.state.rules):  # under which the evaluator's favourites may be the wrong ones
            self.lines = best
        return int(_RACE * playouts)

    def plan(self, playouts: int) -> Iterator[int]:
        """The plans that were rehearsed stand."""
        return iter(()) if self.rehearsed else super().plan(playouts)

    def _replies_to_come(self) -> int:
        """If playouts vary in this decision: how many more such follow before their horizon."""
        if self.deal(0).state.agenda[-1].kind not in self.view.engine.search_model.varied_kinds:
            return 0
        return len(self._tried(0, self.lines[0], "probe")[0])

    def _rehearse(self, playouts: int, stages: Sequence[_Stage]) -> Steps[list[Line]]:
        """Teaches the `replies`, and returns the best options, two at least."""
        lines, weight = self.lines, 0.0
        habits = self.playout_runner.policy.likings(self.deal(0).state, [line.move for line in lines])
        priors, totals = np.array(habits) * _HABIT_PLAYOUTS / POINTS, np.zeros(len(lines))
        dealt = 0
        for share, most, stakes in stages:
            repeats = max(_PLAYOUTS_A_DEAL // len(lines), 1)
            deals = range(dealt, dealt + int(share * playouts) // (repeats * len(lines)))
            if len(deals) < 2:  # too few to tell an option's worth from a deal's
                continue
            merits, spread = yield from self._stage(lines, deals, repeats)
            dealt, weight = deals.stop, _FADING * weight + repeats * len(deals)
            totals = _FADING * totals + merits * repeats * len(deals) / spread
            values = ((totals + priors) / (weight + _HABIT_PLAYOUTS)).round(6)
            in_reach = int((values >= values.max() - _DOUBT - 2 / weight**0.5).sum())
            kept = np.argsort(-values, kind="stable")[: max(min(in_reach, most), 2)]
            lines, priors, totals = [lines[each] for each in kept], priors[kept], totals[kept]
            if in_reach == 1 or spread < stakes:
                break
        return lines

    def _stage(self, lines: Sequence[Line], deals: range, repeats: int) -> Steps[tuple[Array, float]]:
        """The seat's mean merit by option, and how widely a playout's scatters."""
        tries, ends, merits = [], list[Any](), []
        for deal, line, _ in product(deals, lines, range(repeats)):
            if len(ends) == _JUDGED_AT_ONCE:
                merits.append(self._merits(ends))
                ends = []
            tried, end = self._tried(deal, line, str(self.rehearsed))
            tries.append(tried)
            ends.append(end)
            self.rehearsed += 1
            yield
        merit = np.concatenate([*merits, self._merits(ends)]).reshape(len(deals), len(lines), repeats, -1)
        by_line = merit.mean(axis=(0, 2), keepdims=True)
        results = merit - by_line
        results = (results - results.mean(axis=(1, 2), keepdims=True)).reshape(len(tries), -1)
        spreads = results.std(axis=0) + POINT / 10
        self.replies.learn(tries, results / spreads)
        return by_line[0, :, 0, self.seat], spreads[self.seat]

    def _tried(self, number: int, line: Line, key: str) -> tuple[list[Try], Any]:
        """A playout in which every seat tries things out, this one too."""
        tries, own_noise = list[Try](), noise(f"{self.seed}/rehearsal/{key}")

        def answers(moves: Sequence[Any], state: Any, options: Sequence[Any], _: Noise | None) -> Any:
            return self.replies.trying(tries, moves, state, options, own_noise)

        deal = self.deal(number)._replace(answers=answers)
        return tries, self.playout_runner.play_out(deal, line.move, line.plan)

    def _merits(self, ends: Sequence[Any]) -> Array:
        """By table and seat."""
        wins, points = np.array(self.playout_runner.outlooks(ends)).transpose(1, 0, 2)
        merits: Array = wins + POINT * lead(points) / self.view.engine.search_model.point_unit
        return merits
