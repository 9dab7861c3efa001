"""One puzzle on the screen: a lesson of one step, whose first answer goes into the person's record."""

from dataclasses import replace
from functools import partial
from math import ceil

from mcnb.core.game import View
from mcnb.core.text import Text, joined
from mcnb.course.lessons.runner import Run
from mcnb.course.lessons.steps import FIRST_CHART, Lesson, Play
from mcnb.course.progress import Progress
from mcnb.course.puzzles.puzzle import OWN, Puzzle
from mcnb.course.puzzles.record import Record
from mcnb.course.puzzles.verdicts import verdict
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action
from mcnb.ui.app import App, Frame
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.course.puzzles import say
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button

_RECAP = 40  # events


class Solving(RunPage):
    """Raises `Error` if the puzzle's table can't be set up."""

    def __init__(self, puzzle: Puzzle, number: int, progress: Progress, app: App) -> None:
        super().__init__(puzzle.id, app)
        view = puzzle.game().view()
        self.puzzle, self._number, self._progress, self._game = puzzle, number, progress, view.engine.name
        self._record = Record(progress, self._game)
        self._is_back = self._record.was_missed(puzzle)
        self.run = Run(_lesson(puzzle, view), keeps_place=False)

    def handle(self, action: Action) -> None:
        attempt, was_tried = self.run.attempt, self.run.attempt.first_try is not None
        super().handle(action)
        if attempt.first_try is not None and not was_tried:
            self._record = Record(self._progress, self._game)
            self._record.count(self.puzzle, is_right=attempt.first_try)

    def scene(self, count: int, frame: Frame) -> Scene:
        """As at the table, with its previews. Rivals' cash is public, and a puzzle is no test of memory."""
        scene = super().scene(count, frame)
        return replace(scene, event=next(reversed(scene.view.events), None), all_cash=True, hidden_parts=())

    def kicker(self) -> Text:
        source = say("from-own") if self.puzzle.level == OWN else say("number", number=self._number)
        return joined(" · ", source, say("again") if self._is_back else None)

    def ending(self) -> Content:
        is_solved = self.puzzle.id in self._record.solved
        comes_back = say("comes-back", wait=time_left(self._record.rest(self.puzzle)))
        return [
            el("p.done", say("solved")) if is_solved else el("p.comes-back", comes_back),
            button("", ui_say("what-if"), "study", title=say("study")),
            button(".primary.onward", say("next"), "another", data_focus=True),
        ]


def time_left(seconds: float) -> Text:
    minutes = max(ceil(seconds / 60), 1)
    return say("minutes", count=minutes) if minutes <= 90 else say("hours", count=round(minutes / 60))


def _lesson(puzzle: Puzzle, view: View) -> Lesson:
    assert view.decision and view.seat is not None
    board, last = board_of(view.engine.name), view.last_round
    where = say("round.of" if last else "round", round=max(view.round, 1), last=last)
    step = Play(
        position={"game": view.engine.name, "compact": puzzle.table},
        seat=view.seat,
        text=joined(" ", where, say("you-are", name=view.spoken_names[view.seat]), view.decision.prompt),
        question=say("question"),
        measure=partial(verdict, puzzle, view),
        aid=FIRST_CHART if board.pictured_charts else "",
        recap=_RECAP,
    )
    title = ui_say("turn.yours", what=board.decision_title(view))
    return Lesson(puzzle.id, title, step.question, (step,))
