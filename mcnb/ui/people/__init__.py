"""Who is at the computer: the button in the header, and the dialog that it opens."""

from collections.abc import Callable
from pathlib import Path

from mcnb.core.errors import Error
from mcnb.core.names import MAX_LENGTH
from mcnb.core.text import Catalog, Text
from mcnb.course.people import People, Person
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import App, Dialog
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button

say = Catalog(Path(__file__).with_name("texts.toml"))

DIALOG = "people"

_FIGURE = el(
    "svg",
    el("circle", cx=8, cy=4.5, r=3.2),
    el("path", d="M1.5 15.5a6.5 6.3 0 0 1 13 0z"),
    viewBox="0 0 16 16",
    aria_hidden="true",
)


class Chooser(Responder):
    """`person` is the id of this tab's. `on_change` is called when that has become another."""

    prefix = "person-"

    def __init__(self, app: App, on_change: Callable[[], None]) -> None:
        self._app, self._on_change = app, on_change
        self.person = People().last
        self._renamed = ""  # whose name is being typed
        self._problem: Text | None = None

    def recall(self, id: str) -> None:
        """From an address, which may be that of another computer."""
        if id in People().everyone:
            self.person = id

    def handle(self, action: Action) -> None:
        """A mistake is said in the dialog, which stays open."""
        try:
            super().handle(action)
        except Error as error:
            self._problem = error.message

    def clear(self) -> None:
        self._problem = None
        if self._app.dialog != DIALOG:
            self._renamed = ""

    @action("choose")
    def _choose(self, action: Action) -> None:
        self._change_to(action.value)
        self._app.dialog = ""

    @action("add", once=True)
    def _add(self, action: Action) -> None:
        self._change_to(People().add(action.form.get("new-person", "")))
        self._app.dialog = ""

    @action("rename")
    def _ask_for_name(self, action: Action) -> None:
        self._renamed = action.value

    @action("name", once=True)
    def _rename(self, action: Action) -> None:
        if self._renamed:
            People().rename(self._renamed, action.form.get("person-name", ""))
            self._renamed = ""

    @action("remove", once=True)
    def _remove(self, action: Action) -> None:
        people = People()
        people.remove(action.value)
        if action.value == self.person:
            self._change_to(people.last)
            self._app.dialog = DIALOG

    def _change_to(self, id: str) -> None:
        People().choose(id)
        if id != self.person:
            self.person = id
            self._on_change()

    def button(self, *, even_alone: bool) -> Content:
        name = People().named(self.person)
        if not (name or even_alone):
            return None
        label = say("of", name=name) if name else say("title")
        content = [_FIGURE, name and el("span", name)]
        return button(".person", content, "dialog", DIALOG, title=label, aria_label=label)

    def draw(self, name: str) -> Dialog | None:
        if name != DIALOG:
            return None
        people = People()
        everyone, problem = people.everyone.values(), self._problem or people.problem
        present = [each for each in everyone if not each.is_removed]
        removed = [
            el("li", el("span", each.label), self._button("", say("bring-back"), "choose", each))
            for each in everyone
            if each.is_removed
        ]
        new = _name_field("new-person", "", placeholder=say("new"), aria_label=say("new"))
        return say("title"), el(
            ".people",
            el("p.note", say("about")),
            el("ul", [self._row(each, is_alone=len(present) == 1) for each in present]),
            el(".typed", new, button("", say("add"), "person-add"), data_enter="person-add"),
            problem and el("p.caution", problem, role="alert"),
            bool(removed)
            and el(
                "details",
                el("summary", say("removed", count=len(removed))),
                el("p.note", say("removed.about")),
                el("ul", removed),
            ),
        )

    def _row(self, person: Person, *, is_alone: bool) -> Element:
        if person.id == self._renamed:
            typed = _name_field("person-name", person.name, placeholder=person.label, aria_label=say("name"))
            buttons = [
                button(".primary", say("keep"), "person-name"),
                button("", say("cancel"), "person-rename"),
            ]
            return el("li.typed", typed, buttons, data_enter="person-name", data_key=f"{person.id}/name")
        is_here = person.id == self.person
        return el(
            "li",
            button(".who", person.label, "person-choose", person.id, aria_pressed=str(is_here).lower()),
            self._button(".quiet", say("rename"), "rename", person),
            not is_alone and self._button(".quiet", say("remove"), "remove", person),
            data_key=person.id,
        )

    def _button(self, selector: str, label: Text, act: str, person: Person) -> Element:
        spoken = say("for", what=label, name=person.label)
        return button(selector, label, self.prefix + act, person.id, aria_label=spoken)


def _name_field(name: str, value: str, **attributes: object) -> Element:
    return el("input", name=name, value=value, maxlength=MAX_LENGTH, autocomplete="off", **attributes)
