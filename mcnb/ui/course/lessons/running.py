"""A page on which a learner goes through steps: a lesson's, or a task's for practice."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from operator import is_not

from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.course.lessons.runner import Attempt, Run
from mcnb.ui.actions import Action, Form, action
from mcnb.ui.app import Frame
from mcnb.ui.board import Scene
from mcnb.ui.course.lessons import desk, panel
from mcnb.ui.html import Content, classes, el
from mcnb.ui.pages.named import NamedPage

_PACE, _LONGEST = 650, 4000  # milliseconds for an event, and for all that an answer sets off
_LONGEST_ANSWER = 100  # letters
_TRIES = ("move", "answer", "take-back", "help")

Tries = Sequence[tuple[str, str]]


class RunPage(NamedPage):
    """Shows `run`, which a subclass sets and may replace. What an answer sets off is shown event by event."""

    run: Run
    _acts = 0
    _behind = 0  # moments that have yet to be shown
    _tries: tuple[Attempt | None, Tries] = None, ()

    @abstractmethod
    def kicker(self) -> Text:
        """The line above the title."""

    @abstractmethod
    def ending(self) -> Content:
        """The buttons after the last step. One with `data_focus` gets the keyboard."""

    def scene(self, count: int, frame: Frame) -> Scene:
        """The table after `count` moments."""
        return desk.scene_of(self.run.attempt, count, frame.selected)

    def draw(self, frame: Frame) -> Content:
        attempt, aid = self.run.attempt, self.run.attempt.step.aid
        count = max(len(attempt.step_run.moments) - self._behind, attempt.step_run.asked)
        scene = self.scene(count, frame)
        return el(
            "main.lesson",
            panel.side_panel(self.run, scene, self.kicker(), self.ending() if self.run.is_finished else None),
            desk.desk(attempt, scene, count, frame),
            cls=classes(with_sheet=aid == "sheet", with_chart=aid not in ("", "sheet")),
            tabindex=-1,
        )

    def note(self, form: Form) -> None:
        self.run.attempt.typed = str(form.get("answer", self.run.attempt.typed))[:_LONGEST_ANSWER]

    @action("tick")
    def _tick(self, action: Action) -> None:
        self._behind = max(self._behind - 1, 0)

    @action("move", timely=True, once=True)
    @action("take-back", timely=True)
    @action("answer", "help", once=True)
    @action("next", "previous")
    def _go_on(self, action: Action) -> None:
        attempt, before = self.run.attempt, self.run.attempt.step_run
        self._do(action.act, action.value or str(action.form.get("answer", "")))
        self._acts += 1
        after = self.run.attempt.step_run
        is_played_out = self.run.attempt is attempt and not after.is_open
        self._behind = max(len(after.moments) - len(before.moments) - 1, 0) if is_played_out else 0

    def _do(self, act: str, value: str) -> None:
        attempt, tries = self.run.attempt, self._tried
        before = attempt.verdict, attempt.step_run, attempt.has_hint
        self.run.act(act, value)
        if act in _TRIES and any(map(is_not, before, (attempt.verdict, attempt.step_run, attempt.has_hint))):
            self._tries = attempt, (*tries, (act, value if act in ("move", "answer") else ""))

    @property
    def tries(self) -> Tries:
        """What the learner has done at this step, each action with its value, and then what is typed."""
        attempt = self.run.attempt
        return [*self._tried, *[("typed", attempt.typed)] * bool(attempt.typed and not attempt.is_solved)]

    @property
    def _tried(self) -> Tries:
        attempt, tries = self._tries
        return tries if attempt is self.run.attempt else ()

    def repeat(self, tries: Tries) -> None:
        """After a reload. The progress has counted them already."""
        progress, self.run.progress = self.run.progress, None
        for act, value in tries:
            if act == "typed":
                self.note({"answer": value})
            elif act in _TRIES:
                with suppress(Error):
                    self._do(act, value)
        self.run.progress = progress

    @property
    def turn(self) -> str:
        return f"{self.run.lesson.name}/{self._acts}"

    @property
    def delay(self) -> int | None:
        step_run = self.run.attempt.step_run
        return min(_PACE, _LONGEST // (len(step_run.moments) - step_run.asked)) if self._behind else None
