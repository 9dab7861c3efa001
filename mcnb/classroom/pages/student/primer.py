"""The rules in five minutes. How a student does in it is not stored."""

from typing import get_args

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.student.membership import Membership
from mcnb.classroom.pages.student.page import reminder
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
        self.about, index = game, int(step) - 1 if step.isdecimal() and len(step) < 4 else 0
        self.run = Run(catalogue.syllabus(game).primer, index=index)

    @action("move", "answer", "help", timely=True, once=True)
    @action("take-back", "next", "previous", timely=True)
    def _go_on(self, action: Action) -> None:
        super()._go_on(action)
        self._tell_teacher()
        if action.act == "move":
            self.app.selected = ""

    def _tell_teacher(self) -> None:
        if self._member.student and self.run.is_finished:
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
        return [reminder(self._member), super().draw(frame)]

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        return parts.rule_dialog(frame.dialog, board_of(self.about), ENGINES[self.about].printed_rules)

    @property
    def address(self) -> str:
        return str(self.run.index + 1)

    @property
    def turn(self) -> str:
        return f"{self.NAME}/{super().turn}"

    def kicker(self) -> Text:
        return say("page.primer")

    def ending(self) -> Content:
        return [
            el("p.done", say("primer.done")),
            button(".quiet", say("primer.rules"), "page", "rules"),
        ]
