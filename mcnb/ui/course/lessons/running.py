"""A page on which a learner goes through steps: a lesson's, or a task's for practice."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import is_not
from typing import Any

from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.course.lessons.runner import Attempt, Run
from mcnb.ui.course.lessons import desk, panel
from mcnb.ui.course.page import CoursePage, Frame
from mcnb.ui.html import Content, classes, el

_PACE, _LONGEST = 650, 4000  # milliseconds for an event, and for all that an answer sets off
_TRIES = ("move", "answer", "take-back", "help")

Tries = Sequence[tuple[str, str]]


class RunPage(CoursePage):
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

    def draw(self, frame: Frame) -> Content:
        attempt, aid = self.run.attempt, self.run.attempt.step.aid
        count = max(len(attempt.take.moments) - self._behind, attempt.take.asked)
        scene = desk.scene_of(attempt, count, frame.selected)
        return el(
            "main.lesson",
            panel.side_panel(self.run, scene, self.kicker(), self.ending() if self.run.is_finished else None),
            desk.desk(attempt, scene, count, frame),
            cls=classes(with_sheet=aid == "sheet", with_chart=aid not in ("", "sheet")),
            tabindex=-1,
        )

    def act(self, act: str, value: str, form: Mapping[str, Any], lang: str) -> None:
        if act == "tick":
            self._behind = max(self._behind - 1, 0)
            return
        attempt, before = self.run.attempt, self.run.attempt.take
        self._do(act, value or str(form.get("answer", "")))
        self._acts += 1
        after = self.run.attempt.take
        is_played_out = self.run.attempt is attempt and not after.is_open
        self._behind = max(len(after.moments) - len(before.moments) - 1, 0) if is_played_out else 0

    def _do(self, act: str, value: str) -> None:
        attempt, tries = self.run.attempt, self.tries
        before = attempt.verdict, attempt.take, attempt.has_hint
        self.run.act(act, value)
        if act in _TRIES and any(map(is_not, before, (attempt.verdict, attempt.take, attempt.has_hint))):
            self._tries = attempt, (*tries, (act, value if act in ("move", "answer") else ""))

    @property
    def tries(self) -> Tries:
        """What the learner has done at this step, each action with its value."""
        attempt, tries = self._tries
        return tries if attempt is self.run.attempt else ()

    def repeat(self, tries: Tries) -> None:
        """After a reload. The progress has counted them already."""
        progress, self.run.progress = self.run.progress, None
        for act, value in tries:
            if act in _TRIES:
                with suppress(Error):
                    self._do(act, value)
        self.run.progress = progress

    @property
    def turn(self) -> str:
        return f"{self.run.lesson.name}/{self._acts}"

    @property
    def delay(self) -> int | None:
        take = self.run.attempt.take
        return min(_PACE, _LONGEST // (len(take.moments) - take.asked)) if self._behind else None
