"""A learner's way through a lesson. It knows nothing of screens."""

import re
from functools import cached_property
from typing import Literal, NamedTuple

from mcnb.core import typed
from mcnb.core.errors import Error, IllegalMove
from mcnb.core.text import Text, joined
from mcnb.course.lessons import playing, say
from mcnb.course.lessons.playing import Jump, StepRun
from mcnb.course.lessons.steps import Choose, Lesson, Play, Reading, Step, Value
from mcnb.course.progress import Progress

_NUMBER = re.compile(r"\s*([-−–+]?)\s*(\d{1,6})\s*[^\d\s]{0,12}\s*")  # perhaps with a unit


class Verdict(NamedTuple):
    """What the learner is told. A move is "refused" if the rules forbid it; a solution is "shown"."""

    kind: Literal["right", "wrong", "refused", "shown"]
    why: Text
    rule: str


class Attempt:
    """A learner at one step. `step_run` is the table to show. What doesn't fit the moment is ignored."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.step_run = self.opening = playing.opening(step)
        self.verdict: Verdict | None = None
        self.has_hint = False
        self.typed = ""  # into the answer's field
        self.first_try: bool | None = None  # whether the first answer was right

    @property
    def is_solved(self) -> bool:
        return self.verdict is not None and self.verdict.kind in ("right", "shown")

    @property
    def offers_solution(self) -> bool:
        return self.has_hint or not self.step.hint

    @cached_property
    def readings(self) -> list[tuple[StepRun, Reading]]:
        """Each way that the step can end; for a prediction there is one."""
        return [(step_run, self.step.measure(step_run.outcome)) for step_run in playing.endings(self.opening)]

    @property
    def solution(self) -> tuple[StepRun, Reading]:
        return self._best_after(())

    def act(self, act: str, value: str = "") -> None:
        """One of "move", "answer", "take-back" and "help". Raises as `answer`."""
        match act:
            case "move":
                self.play(value)
            case "answer":
                self.answer(value)
            case "take-back":
                self.take_back()
            case "help":
                self.help()

    def play(self, move: str) -> None:
        """A move that puts the goal out of reach is played out, and stands until `take_back`."""
        if not (isinstance(self.step, Play) and self.step_run.is_open):
            return
        tree = self.step_run.game.tree
        try:
            legal = tree.engine.write_move(tree.legal_move(self.step_run.game.current, move), tree.names)
        except IllegalMove as refusal:
            self.verdict = Verdict("refused", refusal.reason, refusal.rule)
            return
        moves = (*self.step_run.moves, legal)
        step_run, reading = self._best_after(moves)
        if reading.value != self.solution[1].value:
            is_graded = not isinstance(reading.value, bool)
            self._judge("wrong", joined(" ", reading.why, say("not-best") if is_graded else None), step_run)
        elif step_run.moves == moves:
            self._judge("right", reading.why, step_run)
        else:
            self.step_run, self.verdict = playing.played(self.opening, moves), None

    def take_back(self) -> None:
        if not self.is_solved:
            self.step_run, self.verdict = self.opening, None

    def answer(self, given: Value) -> None:
        """A number, as typed, or a choice's value. Raises `Error` for what is neither."""
        if isinstance(self.step, Play) or self.is_solved:
            return
        value = self._read(str(given))
        step_run, reading = self.solution
        if value == reading.value:
            self._judge("right", reading.why, step_run)
        elif value in reading.slips:
            self._judge("wrong", reading.slips[value], self.step_run)
        else:
            self.has_hint = True
            self._judge("wrong", self._miss(value, reading.value), self.step_run)

    def help(self) -> None:
        """First the hint, then the solution."""
        if self.offers_solution and not self.is_solved:
            step_run, reading = self.solution
            self._judge("shown", reading.why, step_run)
        self.has_hint = True

    def _best_after(self, moves: tuple[str, ...]) -> tuple[StepRun, Reading]:
        possible = [
            (step_run, reading)
            for step_run, reading in self.readings
            if step_run.moves[: len(moves)] == moves
        ]
        return max(possible, key=lambda each: each[1].value)

    def _read(self, given: str) -> Value:
        if isinstance(self.step, Choose):
            return typed.one_of(given, {str(value): value for value in self.step.choices})
        if not (number := _NUMBER.fullmatch(given)):
            raise Error(say("not-a-number"))
        return int(number[2]) * (1 if number[1] in ("", "+") else -1)

    def _miss(self, value: Value, right: Value) -> Text:
        if isinstance(self.step, Choose):
            return say("other-choice", choice=self.step.choices[value])
        return say("too-high" if int(value) > int(right) else "too-low", number=value)

    def _judge(self, kind: Literal["right", "wrong", "shown"], why: Text, step_run: StepRun) -> None:
        if kind != "wrong" and self.step.explanation:
            why = joined(" ", why, self.step.explanation)
        self.step_run, self.verdict = step_run, Verdict(kind, why, next(iter(self.step.rules), ""))
        if self.first_try is None:
            self.first_try = kind == "right"


class Run:
    """A lesson under way. Each step's first answer counts for its rules in `progress`.

    With `keeps_place`, `progress` also holds the step reached, and that the lesson was finished.
    `jump` says how the step's table differs from the one that the learner has just left.
    """

    def __init__(
        self, lesson: Lesson, progress: Progress | None = None, index: int = 0, *, keeps_place: bool = True
    ) -> None:
        self.lesson, self.progress, self._keeps_place = lesson, progress, keeps_place
        self.index = min(max(index, 0), len(lesson.steps) - 1)
        self.attempt = Attempt(lesson.steps[self.index])
        self.jump: Jump | None = None

    @property
    def is_finished(self) -> bool:
        return self.attempt.is_solved and self.index == len(self.lesson.steps) - 1

    def act(self, act: str, value: str = "") -> None:
        """Either "next", "previous" or one of the attempt's. Raises as `Attempt.answer`."""
        attempt = self.attempt
        was_tried, was_solved = attempt.first_try is not None, attempt.is_solved
        match act:
            case "next" if attempt.is_solved and not self.is_finished:
                self.go_to(self.index + 1)
            case "previous" if self.index:
                self.go_to(self.index - 1)
            case _:
                attempt.act(act, value)
        if self.progress and attempt.first_try is not None and not was_tried:
            self.progress.count(attempt.step.rules, is_right=attempt.first_try)
        if self.progress and self._keeps_place and attempt.is_solved and not was_solved:
            if self.is_finished:
                self.progress.finish(self.lesson.name)
            else:
                self.progress.reach(self.lesson.name, self.index + 1)

    def go_to(self, index: int) -> None:
        left = self.attempt.step_run
        self.index, self.attempt = index, Attempt(self.lesson.steps[index])
        self.jump = playing.jump(left, self.attempt.step_run)
