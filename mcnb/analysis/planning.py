"""In the last round, the seat's own later decisions are searched too.

A plan must serve all deals alike, so it can't use cards that the seat hasn't seen. It is chosen on deals
of its own, so that its luck there doesn't flatter the estimate.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from mcnb.analysis.playouts import Choice, Deal, Outcome, Plan, Playout, PlayoutRunner

WITHIN_REACH = 6  # points behind, up to which two changes at once are worth trying


class Trial(NamedTuple):
    outcome: Outcome
    choices: list[Choice]  # the seat's own


class _Fork:
    """A playout that waits at a decision of the seat, or has ended. Plans that agree so far share it."""

    def __init__(self, playout: Playout, move: Any) -> None:
        playout.make(move)
        self.playout, self.after = playout, dict[Any, _Fork]()
        if playout.options:
            self.slot, self.habit = playout.slot, playout.habit()
        else:
            (self.outcome,) = playout.runner.outcomes([playout.state], playout.seat)


class Planner:
    """Improves the plan that follows one move, by changing it where a playout went badly."""

    def __init__(self, playout_runner: PlayoutRunner, deals: Sequence[Deal], move: Any) -> None:
        self.playout_runner, self.deals, self.move = playout_runner, deals, move
        self._numbers = range(len(deals))
        self.plan: Plan = {}
        self.playouts = 0
        self._trials: list[Trial] = []  # of the plan, by deal
        self._first_forks: dict[int, _Fork] = {}  # by deal

    def steps(self) -> Iterator[None]:
        """Yields after each change that it tries."""
        self._trials = [self._try(self.plan, deal) for deal in self._numbers]
        probed: set[int] = set()
        while len(probed) < 3:
            before, probe = self.plan, min(set(self._numbers) - probed, key=self._interest)
            probed.add(probe)
            yield from self._single_changes(probe)
            if self.plan is before:
                break
        before = {}
        while before is not self.plan:
            before, probe = self.plan, min(self._numbers, key=self._interest)
            outcome = self._trials[probe].outcome
            if outcome.win < 1 and outcome.lead >= -WITHIN_REACH:
                yield from self._double_changes(probe)

    def _interest(self, number: int) -> tuple[bool, float, int]:
        """The narrowest loss comes first, then the narrowest win."""
        outcome = self._trials[number].outcome
        return outcome.win == 1, abs(outcome.lead), number

    def _single_changes(self, probe: int) -> Iterator[None]:
        index = 0
        while index < len(self._trials[probe].choices):
            for plan in _changes(self.plan, self._trials[probe].choices[index]):
                self._consider(plan, probe)
                yield
            index += 1

    def _double_changes(self, probe: int) -> Iterator[None]:
        """For a gain that needs a sacrifice first. Stops at the first pair that helps."""
        for index, first in enumerate(self._trials[probe].choices[:-1]):
            for halfway in _changes(self.plan, first):
                for second in self._try(halfway, probe).choices[index + 1 :]:
                    for plan in _changes(halfway, second):
                        if self._consider(plan, probe):
                            return
                        yield

    def _consider(self, plan: Plan, probe: int) -> bool:
        """Adopt `plan` if it gains on the probed deal, and on all deals by its standard error or more."""
        first = self._try(plan, probe)
        if first.outcome.merit <= self._trials[probe].outcome.merit:
            return False
        trials = [first if deal == probe else self._try(plan, deal) for deal in self._numbers]
        gains = [new.outcome.merit - old.outcome.merit for new, old in zip(trials, self._trials, strict=True)]
        if fmean(gains) < stdev(gains) / sqrt(len(gains)) - 1e-9:
            return False
        self.plan, self._trials = plan, trials
        return True

    def _try(self, plan: Plan, deal: int) -> Trial:
        """Only the part that no earlier plan has met is played."""
        self.playouts += 1
        if deal not in self._first_forks:
            self._first_forks[deal] = _Fork(Playout(self.playout_runner, self.deals[deal]), self.move)
        fork, choices = self._first_forks[deal], []
        while options := fork.playout.options:
            move = plan[fork.slot] if plan.get(fork.slot) in options else fork.habit
            choices.append(Choice(move, options, fork.slot))
            if move not in fork.after:
                fork.after[move] = _Fork(fork.playout.copy(), move)
            fork = fork.after[move]
        return Trial(fork.outcome, choices)


def _changes(plan: Plan, choice: Choice) -> list[Plan]:
    assert choice.slot
    return [{**plan, choice.slot: move} for move in choice.options if move != choice.move]
