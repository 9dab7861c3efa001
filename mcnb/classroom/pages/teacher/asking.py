"""Ask the class: choosing the question."""

from mcnb.classroom.pages.teacher import sources, tally
from mcnb.classroom.pages.teacher.page import TeacherPage
from mcnb.classroom.words import say
from mcnb.course import catalogue
from mcnb.ui.actions import Action
from mcnb.ui.app import Frame
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button


class Asking(TeacherPage):
    def act(self, action: Action) -> None:
        if game := sources.chosen(action):
            self.room.ask_about(game)
        elif action.act == "ask-lab":
            self.room.ask("lab", catalogue.lab(action.value).name)
        else:
            tally.act(self.school, self.room, action)

    def draw(self, frame: Frame) -> Content:
        room = self.room
        if room.question:
            return tally.page(self.school, room, room.question, frame, self.visitor.dialog, is_public=False)
        predictions = [
            el(
                "li",
                el("span", el("strong", lab.say("title")), el("small", lab.say("predict"))),
                button("", say("ask.send"), "ask-lab", lab.name),
            )
            for lab in catalogue.labs(self.room.settings.game)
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
