"""The rules in five minutes. How a student does in it is not stored."""

from contextlib import suppress
from typing import get_args

from mcnb.classroom.words import say
from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.lessons.playing import Jump
from mcnb.course.lessons.runner import Run
from mcnb.serve.plain.visitor import Fields
from mcnb.ui.actions import Action
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button

_DEEDS, _LONGEST = 20, 80  # how many are remembered, and the letters of each, since a message is small


class Primer(RunPage):
    NAME = "primer"

    def __init__(self, game: str, step: str) -> None:
        self.name = self.NAME
        self.about, index = game, int(step) - 1 if step.isdecimal() and len(step) < 4 else 0
        self.run = Run(catalogue.syllabus(game).primer, index=index)
        self._deeds: list[str] = []  # the actions at this step

    def handle(self, action: Action) -> None:
        attempt, (act, value, _, form, *_) = self.run.attempt, action
        super().handle(action)
        if self.run.attempt is not attempt:
            self._deeds = []
        elif act in ("move", "answer", "take-back", "help"):
            self._deeds = [*self._deeds, f"{act} {value or form.get('answer', '')}"[:_LONGEST]][-_DEEDS:]

    @property
    def memo(self) -> Fields:
        return {
            "primer": f"{self.game}/{self.address}",
            "deeds": "\n".join(self._deeds),
            "answer": self.run.attempt.typed,
            "jump": self.run.jump or "",
            "acts": str(self._acts),
        }

    def recall(self, memo: Fields) -> None:
        """Do again what was done at this step."""
        if memo["primer"] != self.memo["primer"]:
            return
        self.run.jump = next((each for each in get_args(Jump) if each == memo.get("jump")), None)
        for deed in str(memo.get("deeds", "")).splitlines()[:_DEEDS]:
            act, _, value = deed.partition(" ")
            with suppress(Error):
                self.handle(Action(act, value))
        acts = str(memo.get("acts"))
        self.run.attempt.typed, self._acts, self._behind = (
            str(memo.get("answer", "")),
            int(acts) if acts.isdecimal() else 0,
            0,
        )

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
