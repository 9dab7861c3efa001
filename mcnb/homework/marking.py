"""Marking a hand-in by doing all its answers and moves again on the engine."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from functools import partial
from typing import Any, Literal, NamedTuple

from mcnb.analysis.indicators import Gauge, Readings
from mcnb.core.errors import Error, IllegalMove, quoted
from mcnb.core.moments import moments_of
from mcnb.core.text import Text
from mcnb.course.lessons.runner import Attempt
from mcnb.course.lessons.steps import Step
from mcnb.homework import say
from mcnb.homework.assignment import Assignment
from mcnb.homework.hand_in import Answer, HandIn, guess_in
from mcnb.homework.tasks import SEAT, Match, Prediction, Steps, table_check

MAX_TRIES = 500  # that are marked at one step

_LONGEST_ANSWER = 200  # letters


class StepMark(NamedTuple):
    """The result "right" is at the first try, and "other" belongs to another table."""

    result: Literal["", "tried", "right", "later", "shown", "other"] = ""
    rules: tuple[str, ...] = ()  # that the first answer counts for
    first: str = ""  # answer, or moves
    wrong: int = 0
    had_hint: bool = False  # before the first answer

    @property
    def is_solved(self) -> bool:
        return self.result in ("right", "later", "shown")


class Move(NamedTuple):
    round: int
    kind: str
    move: str


class Played(NamedTuple):
    """A game so far, with the student's `moves`. Unless `is_confirmed`, the bots' are merely legal."""

    state: Any
    readings: Readings
    moves: list[Move]
    is_confirmed: bool


class Mark(NamedTuple):
    """Of one task. What is "refused" doesn't count, and the `remark` says why."""

    state: Literal["", "begun", "done", "refused"] = ""
    steps: tuple[StepMark, ...] = ()
    guess: str = ""
    played: Played | None = None
    remark: Text | None = None

    @property
    def right(self) -> int:
        return sum(step.result == "right" for step in self.steps)


class Marker:
    """For one assignment. Each step's solutions are worked out once, for all hand-ins."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self._tasks = assignment.tasks
        self._fresh: dict[
            int, tuple[Attempt, str]
        ] = {}  # by the id of the step, which the attempt holds on to

    def marks(self, hand_in: HandIn) -> Iterator[Mark]:
        """Task by task."""
        for index, task in enumerate(self._tasks):
            answers = [hand_in.answer(index, step) for step in range(task.size)]
            deal = self.assignment.deal(hand_in.name, index)
            try:
                if not any(each.tries for each in answers):
                    yield Mark()
                elif isinstance(task, Steps):
                    yield self._steps(task, deal, answers)
                elif isinstance(task, Prediction):
                    yield _prediction(task, answers[0])
                else:
                    yield _game(task, deal, answers[0])
            except Error as error:
                yield Mark("refused", remark=error.message)

    def _steps(self, task: Steps, deal: int, answers: list[Answer]) -> Mark:
        lesson, is_tallied = task.dealt(deal)
        steps = tuple(
            self._step(step, answer, is_tallied) for step, answer in zip(lesson.steps, answers, strict=True)
        )
        if any(each.result == "other" for each in steps):
            return Mark("refused", steps, remark=say("other-table"))
        return Mark("done" if all(each.is_solved for each in steps) else "begun", steps)

    def _step(self, step: Step, answer: Answer, is_tallied: bool) -> StepMark:
        if not answer.tries:
            return StepMark()
        if id(step) not in self._fresh:
            fresh = Attempt(step)
            self._fresh[id(step)] = fresh, table_check(fresh)
        fresh, check = self._fresh[id(step)]
        if answer.check != check:
            return StepMark("other")
        attempt, first, wrong, had_hint = copy(fresh), list[str](), 0, False
        for act, value in answer.tries[:MAX_TRIES]:
            is_first, before, moves = attempt.first_try is None, attempt.verdict, attempt.step_run.moves
            with suppress(Error):
                attempt.act(act, value[:_LONGEST_ANSWER])
            verdict = attempt.verdict.kind if attempt.verdict and attempt.verdict is not before else ""
            wrong += verdict == "wrong"
            had_hint |= is_first and act == "help" and not verdict
            if is_first and verdict in ("right", "wrong"):
                first = [*moves, value[:_LONGEST_ANSWER]]
        if attempt.first_try is None:
            return StepMark(had_hint=had_hint)
        mark = StepMark("tried", step.rules if is_tallied else (), ", ".join(first), wrong, had_hint)
        if attempt.verdict and attempt.verdict.kind == "shown":
            return mark._replace(result="shown")
        return mark._replace(result="right" if attempt.first_try else "later") if attempt.is_solved else mark


def _prediction(task: Prediction, answer: Answer) -> Mark:
    if (guess := guess_in(answer)) not in task.lab.prediction.options:
        raise Error(say("no-option", value=quoted(guess)))
    return Mark("done", guess=guess)


def _game(task: Match, deal: int, answer: Answer) -> Mark:
    """Other moves of the bots are let pass only if this release's own play differs from the assignment's.

    What the hand-in says of its release changes the remark, and nothing else.
    """
    game = task.deal(deal)
    rival, gauge = task.rival(game), Gauge(task.engine, game.tree.start)
    moves, is_confirmed = [], True
    for number, (_, move) in enumerate(answer.tries, start=1):
        seat, state = game.seat_to_move, game.state
        try:
            legal = game.tree.legal_move(game.current, move[:_LONGEST_ANSWER])
        except IllegalMove:
            raise _refusal(task, answer, say("illegal", number=number)) from None
        if seat == SEAT:
            moves.append(Move(state.round, state.agenda[-1].kind, move[:_LONGEST_ANSWER]))
        elif is_confirmed and game.node.options[rival(game.view())] != legal:
            if task.probe == task.set_with:
                raise _refusal(task, answer, say("not-the-bots", number=number))
            is_confirmed = False
        game.play(move[:_LONGEST_ANSWER])
        gauge.see(legal, game.state, partial(moments_of, game.tree, game.current))
    played = Played(game.state, gauge.finish(game.state), moves, is_confirmed)
    remark = None if is_confirmed else say("unconfirmed")
    return Mark("done" if game.seat_to_move is None else "begun", played=played, remark=remark)


def _refusal(task: Match, answer: Answer, fault: Text) -> Error:
    return Error(say("changed" if answer.check == task.probe else "other-release", fault=fault))
