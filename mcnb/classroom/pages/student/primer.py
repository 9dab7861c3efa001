"""The rules in five minutes. How a student does in it is not stored."""

from mcnb.classroom.words import say
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.lessons.runner import Run
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.html import Content, el
from mcnb.ui.pages.parts import button


class Primer(RunPage):
    NAME = "primer"

    def __init__(self, game: str, step: str) -> None:
        super().__init__(self.NAME, lambda name, content: None)
        self.game, index = game, int(step) - 1 if step.isdecimal() and len(step) < 4 else 0
        self.run = Run(catalogue.syllabus(game).primer, index=index)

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
