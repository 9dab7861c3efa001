"""The rules in five minutes, and a course's own lessons. How a student does in them is not stored."""

from typing import get_args

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.student.membership import Membership
from mcnb.classroom.pages.student.page import reminder
from mcnb.core import typed
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.lessons.playing import Jump
from mcnb.course.lessons.runner import Run
from mcnb.serve.plain.app import Memo
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.boards import board_of
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button

_TRIES, _LONGEST = 20, 110  # how many are remembered, and the letters of each, since a message is small


class PrimerPage(RunPage):
    NAME = "primer"

    about: str

    def __init__(self, app: ClassApp, member: Membership, game: str, step: str) -> None:
        super().__init__(self.NAME, app)
        self._member, self._changes = member, app.server.changes
        self.about, self._lessons = game, catalogue.class_lessons(game)
        name, _, step = step.rpartition("/")
        lesson = next((each for each in self._lessons[1:] if each.name == name), self._lessons[0])
        self.run = Run(lesson, index=int(step) - 1 if step.isdecimal() and len(step) < 4 else 0)

    @property
    def _number(self) -> int:
        return next(number for number, each in enumerate(self._lessons) if each is self.run.lesson)

    @action("lesson", timely=True)
    def _choose_lesson(self, action: Action) -> None:
        number = typed.whole_number(action.value, 0, len(self._lessons) - 1)
        if number != self._number:
            self.run, self._behind, self.app.selected = Run(self._lessons[number]), 0, ""
            self._acts += 1

    @action("move", "answer", "help", timely=True, once=True)
    @action("take-back", "next", "previous", timely=True)
    def _go_on(self, action: Action) -> None:
        super()._go_on(action)
        self._tell_teacher()
        if action.act == "move":
            self.app.selected = ""

    def _tell_teacher(self) -> None:
        if self._member.student and self.run.is_finished and not self._number:
            self._member.student.is_ready = True
            self._changes.note()

    @property
    def memo(self) -> Memo:
        return {
            "primer": f"{self.game}/{self.address}",
            "tries": "\n".join(f"{act} {value}"[:_LONGEST] for act, value in self.tries[-_TRIES:]),
            "jump": self.run.jump or "",
            "acts": str(self._acts),
        }

    def recall(self, memo: Memo) -> None:
        """Do again what was done at this step."""
        if memo["primer"] != self.memo["primer"]:
            return
        self.run.jump = next((each for each in get_args(Jump) if each == memo.get("jump")), None)
        tries = [each.partition(" ") for each in str(memo.get("tries", "")).splitlines()[:_TRIES]]
        self.repeat([(act, value) for act, _, value in tries])
        acts = str(memo.get("acts"))
        self._acts = int(acts) if acts.isdecimal() else 0
        self._tell_teacher()

    def draw(self, frame: Frame) -> Content:
        return [reminder(self._member), self._choice(), super().draw(frame)]

    def _choice(self) -> Content:
        buttons = [
            button("", each.title, "lesson", str(number), aria_pressed=str(number == self._number).lower())
            for number, each in enumerate(self._lessons)
        ]
        return len(buttons) > 1 and el("nav.class-lessons", buttons, aria_label=say("primer.lessons"))

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        return parts.rule_dialog(frame.dialog, board_of(self.about), ENGINES[self.about].printed_rules)

    @property
    def address(self) -> str:
        step = str(self.run.index + 1)
        return f"{self.run.lesson.name}/{step}" if self._number else step

    @property
    def turn(self) -> str:
        return f"{self.NAME}/{super().turn}"

    def kicker(self) -> Text:
        return say("primer.lessons" if self._number else "page.primer")

    def ending(self) -> Content:
        following = self._lessons[self._number + 1 :][:1]
        onward = [
            button(".primary.onward.wide", say("primer.next", title=each.title), "lesson", self._number + 1)
            for each in following
        ]
        return [
            el("p.done", say("primer.done")),
            button(".quiet", say("primer.rules"), "page", "rules"),
            onward,
        ]
