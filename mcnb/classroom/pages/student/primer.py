"""The rules in five minutes. How a student does in it is not stored."""

from mcnb.classroom.words import say
from mcnb.core.text import Text
from mcnb.course.lessons.runner import Run
from mcnb.course.million_club.lessons.primer import PRIMER
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.html import Content, el
from mcnb.ui.pages.parts import button


class Primer(RunPage):
    NAME = PRIMER.name

    def __init__(self, step: str) -> None:
        super().__init__(self.NAME, lambda name, content: None)
        self.run = Run(PRIMER, index=int(step) - 1 if step.isdecimal() and len(step) < 4 else 0)

    @property
    def address(self) -> str:
        return str(self.run.index + 1)

    def kicker(self) -> Text:
        return say("page.primer")

    def ending(self) -> Content:
        return [
            el("p.done", say("primer.done")),
            button(".quiet", say("primer.rules"), "page", "rules"),
        ]
