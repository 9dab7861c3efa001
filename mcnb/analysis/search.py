"""The search of one decision: each option is played out on the same imagined deals."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import ceil, log2
from operator import attrgetter
from statistics import fmean
from typing import Any

from mcnb.analysis import planning, statistics
from mcnb.analysis.openings import Openings
from mcnb.analysis.playouts import (
    Answers,
    Deal,
    Outcome,
    Plan,
    PlayoutRunner,
    playout_runner,
    standard_rivals,
)
from mcnb.analysis.statistics import Estimate
from mcnb.core.bots import Steps, finished
from mcnb.core.game import View
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.scores import win_shares
from mcnb.core.search_model import LongGameModel

KEPT_DEALS = 200  # whose tables are kept, to explain the result
BATCH = 64  # playouts between two looks at the clock or at the standings, at a cost of 1
MIN_DEALS = 2

_NEGLIGIBLE = 0.002  # a gain in merit that isn't worth more playouts


@dataclass(eq=False)
class Line:
    """One option and its playouts, by deal. A new plan starts new lists."""

    notation: str
    move: Any
    plan: Plan = field(default_factory=dict)
    outcomes: list[Outcome] = field(default_factory=list)
    ends: list[Any] = field(default_factory=list)

    @property
    def merit(self) -> float:
        return fmean([outcome.merit for outcome in self.outcomes])

    def gain_over(self, other: "Line") -> Estimate:
        """In merit, on the deals that both have met."""
        pairs = zip(self.outcomes, other.outcomes, strict=False)
        return statistics.mean([mine.merit - theirs.merit for mine, theirs in pairs])


class Search:
    """It gets a view, so it can't know more than the seat. The same seed gives the same deals."""

    standard_every = 2  # deals: real rivals differ, and a move should stand up to more than one kind
    deals_to_drop = 16  # an option stays in the race for so many at least
    planning_deals = 8  # a plan must serve so many alike
    rehearsed = 0  # playouts that came before those of the `lines`

    def __init__(self, view: View, seed: int, sight: PlayoutRunner | None = None, blur: float = 1) -> None:
        """The rivals get `blur` times the usual noise."""
        assert view.seat is not None
        self.view, self.seat, self.seed, self._blur = view, view.seat, seed, blur
        self.playout_runner = sight or playout_runner(view.engine)
        self.lines = [Line(notation, move) for notation, move in view.moves.items()]
        self.deals: list[Deal] = []
        search_model = view.engine.search_model
        is_long = isinstance(search_model, LongGameModel)
        self._standard = None if is_long else standard_rivals(self.playout_runner.policy)
        self._openings = None
        if isinstance(search_model, LongGameModel) and search_model.is_open and not own_of(view.rules):
            self._openings = Openings(self.playout_runner, search_model)
        self.batch = max(BATCH // search_model.playout_cost, 4)
        self.is_last_round = search_model.is_last_round(self.deal(0).state)

    @property
    def playouts(self) -> int:
        """Those that the estimates rest on; planning takes more."""
        return sum(len(line.outcomes) for line in self.lines)

    def deal(self, number: int) -> Deal:
        if number < len(self.deals):
            return self.deals[number]
        deal = self._imagine("", number)
        if number == len(self.deals) < KEPT_DEALS:
            self.deals.append(deal)
        return deal

    def _imagine(self, purpose: str, number: int) -> Deal:
        deal = Deal.imagined(self.view, f"{self.seed}/{purpose}{number}", self.answers_on(number))
        return deal if self._blur == 1 else deal._replace(noise=[self._blur * each for each in deal.noise])

    def answers_on(self, deal: int) -> Answers | None:
        return None if deal % self.standard_every else self._standard

    def shortlist(self, count: int, keep: Line | None = None) -> None:
        """Drop all but the options that the policy likes best, and `keep`. The best liked comes first."""
        likings = self.playout_runner.policy.likings(self.deal(0).state, [line.move for line in self.lines])
        ranked = [line for _, line in sorted(zip(likings, self.lines, strict=True), key=lambda p: -p[0])]
        self.lines = [line for place, line in enumerate(ranked) if place < count or line is keep]

    def extend(self, lines: Sequence[Line], deals: int) -> None:
        """Play `lines`, which have met the same deals so far, on `deals` more."""
        finished(self._extending(lines, deals))

    def _extending(self, lines: Sequence[Line], deals: int) -> Steps[None]:
        first = len(lines[0].outcomes)
        dealt = [self.deal(number) for number in range(first, first + deals)]
        ends = []
        for deal, line in product(dealt, lines):
            ends.append(self.play_out(deal, line))
            yield
        outcomes = self.playout_runner.outcomes(ends, self.seat)
        for index, line in enumerate(lines):
            line.outcomes += outcomes[index :: len(lines)]
            line.ends += ends[index :: len(lines)][: KEPT_DEALS - len(line.ends)]

    def play_out(self, deal: Deal, line: Line) -> Any:
        if self._openings and not line.plan:
            return self._openings.play_out(deal, line.move)
        return self.playout_runner.play_out(deal, line.move, line.plan)

    def plan(self, playouts: int) -> Iterator[int]:
        """In the last round, plan for each option in turn. Yields the playouts spent, now and then."""
        if not self.is_last_round:
            return
        deals = [self._imagine("plan/", number) for number in range(self.planning_deals)]
        planners = {line: planning.Planner(self.playout_runner, deals, line.move) for line in self.lines}
        turns, spent = deque((line, planner.steps()) for line, planner in planners.items()), 0
        while turns and spent < playouts:
            line, steps = turns.popleft()
            planner, before = planners[line], planners[line].playouts
            if any(planner.playouts >= before + self.batch // 4 for _ in steps):
                turns.append((line, steps))
            spent += planner.playouts - before
            if planner.plan != line.plan:
                met, line.plan, line.outcomes, line.ends = len(line.outcomes), planner.plan, [], []
                self.extend([line], met)
            yield spent

    def win_at_once(self, line: Line, deals: int) -> Steps[int | None]:
        """The moves, this one and at most one more of the seat's own, in which `line` wins on all `deals`.

        None if the game goes on, or isn't won alone. Without secrets, one deal stands for all.
        """
        engine, most = self.view.engine, 0
        for number in range(deals if engine.has_secrets else 1):
            state, moves = self.deal(number).state.copy(), 1
            options = engine.play(state, line.move)
            if options and state.agenda[-1].seat == self.seat:
                options, moves = engine.play(state, self.playout_runner.policy.choose(state, options)), 2
            yield
            if options or win_shares(engine.scores(state))[self.seat] < 1:
                return None
            most = max(most, moves)
        return most

    def narrowing(self, playouts: int, keep: Line | None = None) -> Iterator[Sequence[Line]]:
        """Yields the options still in the race, now and then, and at last the best one alone.

        The field is halved at even intervals, and an option leaves early once it surely can't gain much.
        `keep` meets every deal all the same. It spends `playouts` at most, and half as many on planning.
        """
        contenders, stages = self.lines, ceil(log2(len(self.lines)))
        yield from (contenders for _ in self.plan(playouts // 2))
        yield from (contenders for _ in self._extending(contenders, MIN_DEALS))
        for stage in range(1, stages + 1):
            while len(contenders) > 1 and (left := playouts * stage // stages - self.playouts) > 0:
                running = contenders if keep is None or keep in contenders else [*contenders, keep]
                deals = max(min(left, self.batch // 2) // len(running), 1)
                yield from (contenders for _ in self._extending(running, deals))
                leader = max(contenders, key=_merit)
                contenders = [
                    line for line in contenders if line is leader or self._may_overtake(line, leader)
                ]
                yield contenders
            contenders = sorted(contenders, key=_merit, reverse=True)[: ceil(len(self.lines) / 2**stage)]
        yield contenders

    def _may_overtake(self, line: Line, leader: Line) -> bool:
        return len(line.outcomes) < self.deals_to_drop or line.gain_over(leader).high > _NEGLIGIBLE


_merit = attrgetter("merit")
