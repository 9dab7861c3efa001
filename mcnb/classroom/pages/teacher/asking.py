"""Ask the class: choosing the question."""

from collections.abc import Sequence

from mcnb.classroom import say
from mcnb.classroom.pages.teacher import sources
from mcnb.classroom.pages.teacher.page import TeacherPage
from mcnb.course import catalogue
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import Frame
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button


class AskingPage(TeacherPage):
    @property
    def inner(self) -> Sequence[Responder]:
        return [sources.PositionSources(self.room.ask_about)]

    @action("ask-lab", timely=True, once=True)
    def _ask_for_a_prediction(self, action: Action) -> None:
        self.room.ask("lab", catalogue.lab(action.value).name)

    def draw(self, frame: Frame) -> Content:
        room = self.room
        predictions = [
            el(
                "li",
                el("span", el("strong", lab.say("title")), el("small", lab.say("predict"))),
                button("", say("ask.send"), "ask-lab", lab.name),
            )
            for lab in catalogue.labs(self.room.settings.game)
            if lab.prediction.options
        ]
        position = [
            el("h2", say("ask.a-position")),
            el("p", say("ask.a-position.about")),
            sources.choices(room.settings.game),
        ]
        return el(
            "main.home.choosing",
            bool(predictions)
            and el("section.panel.resume", el("h2", say("ask.a-prediction")), el("ul", predictions)),
            el("section.panel.setup", position),
        )
