"""The first page on a phone: a name, and the code unless the QR code has brought it."""

from mcnb.classroom.room import Room
from mcnb.classroom.roster import MAX_NAME
from mcnb.classroom.words import say
from mcnb.serve.plain.visitor import Fields
from mcnb.ui.html import Element, el
from mcnb.ui.parts.controls import button, field


def page(room: Room | None, code: str, fields: Fields) -> Element:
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
        None if code else field(say("join.code"), code_field),
        field(say("join.name"), name_field),
        button(".primary", say("join.go"), "join"),
        el("p.note", say("join.privacy")),
    ]
    content = form if room else el("p", say("join.no-class"))
    return el("main.joining", el("section.panel", el("h2", say("join.title")), content))
