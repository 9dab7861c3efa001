"""The first page on a phone: a name, and the code unless the QR code has brought it."""

from mcnb.classroom.pages.student.page import StudentPage
from mcnb.classroom.roster import MAX_NAME
from mcnb.ui.actions import Action, Form, action
from mcnb.ui.app import Frame
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button, field

_LONGEST = 100  # letters of a field that are kept


class JoiningPage(StudentPage):
    @property
    def turn(self) -> str:
        return "join"

    def note(self, form: Form) -> None:
        self.app.fields |= {name: str(form[name])[:_LONGEST] for name in ("code", "name") if name in form}

    @action("join", once=True)
    def _join(self, action: Action) -> None:
        self.member.join(str(action.form.get("code", self.member.code)), str(action.form.get("name", "")))
        self.app.extras["key"], self.app.chosen = self.member.key, ""
        self.app.fields.pop("code", None)

    def draw(self, frame: Frame) -> Content:
        fields, say = self.app.fields, self.app.server.say
        typed = {"autocomplete": "off", "data_enter": "join", "enterkeyhint": "go"}
        code_field = el(
            "input",
            name="code",
            value=fields.get("code"),
            inputmode="numeric",
            maxlength=12,
            data_focus=True,
            **typed,
        )
        name_field = el(
            "input", name="name", value=fields.get("name", ""), maxlength=MAX_NAME, data_focus=True, **typed
        )
        form = [
            None if self.member.code else field(say("join.code"), code_field),
            field(say("join.name"), name_field),
            button(".primary", say("join.go"), "join"),
            el("p.note", say("join.privacy")),
        ]
        content = form if self.member.room else el("p", say("join.no-class"))
        return el("main.joining", el("section.panel", el("h2", say("join.title")), content))
