"""Who is at the computer: the button in the header, and the dialogs that it opens."""

from collections.abc import Callable, Collection
from pathlib import Path

from mcnb.core.errors import Error
from mcnb.core.names import MAX_LENGTH
from mcnb.core.text import Catalog, Text
from mcnb.course.people import People, Person
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import App, Dialog
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button
from mcnb.ui.people import belongings

say = Catalog(Path(__file__).with_name("texts.toml"))

DIALOG, _RENAME, _ERASE = "people", "people-rename", "people-erase"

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
        self._subject = ""  # who is being renamed or erased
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

    def leave_if_erased(self) -> bool:
        """Another tab may have erased this one's person, for whom nothing more must be stored."""
        people = People()
        if not people.is_erased(self.person):
            return False
        self._change_to(people.last)
        self._app.notice = say("erased", name=people.everyone[self.person].label)
        return True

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
        self._subject, self._app.dialog = action.value, _RENAME

    @action("name", once=True)
    def _rename(self, action: Action) -> None:
        if self._app.dialog == _RENAME:
            People().rename(self._subject, action.form.get("person-name", ""))
            self._app.dialog = DIALOG

    @action("remove", once=True)
    def _remove(self, action: Action) -> None:
        people = People()
        people.remove(action.value)
        if action.value == self.person:
            self._change_to(people.last)
            self._app.dialog = DIALOG

    @action("ask-erase")
    def _ask_before_erasing(self, action: Action) -> None:
        self._subject, self._app.dialog = action.value, _ERASE

    @action("erase", once=True)
    def _erase(self, action: Action) -> None:
        if (self._app.dialog, self._subject) == (_ERASE, action.value):
            belongings.erase(action.value)
            self.leave_if_erased()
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
        if name not in (DIALOG, _RENAME, _ERASE):
            return None
        people = People()
        everyone, problem = people.everyone, self._problem or people.problem
        caution = problem and el("p.caution", problem, role="alert")
        if name != DIALOG and (person := everyone.get(self._subject)):
            return (_renaming if name == _RENAME else _erasing)(person, caution)
        return say("title"), self._list(everyone.values(), caution)

    def _list(self, everyone: Collection[Person], caution: Content) -> Element:
        present = [each for each in everyone if not each.is_removed]
        removed = [self._removed_row(each) for each in everyone if each.is_removed]
        new = _name_field("new-person", "", placeholder=say("new"), aria_label=say("new"))
        return el(
            ".people",
            el("p.note", say("about")),
            el("ul", [self._row(each, is_alone=len(present) == 1) for each in present]),
            el(".typed", new, button("", say("add"), "person-add"), data_enter="person-add"),
            caution,
            bool(removed)
            and el(
                "details",
                el("summary", say("removed", count=len(removed))),
                el("p.note", say("removed.about")),
                el("ul", removed),
            ),
        )

    def _row(self, person: Person, *, is_alone: bool) -> Element:
        is_here = person.id == self.person
        return el(
            "li",
            button(".who", person.label, "person-choose", person.id, aria_pressed=str(is_here).lower()),
            self._button(".quiet", say("rename"), "rename", person),
            not is_alone and self._button(".quiet", say("remove"), "remove", person),
            data_key=person.id,
        )

    def _removed_row(self, person: Person) -> Element:
        return el(
            "li",
            el("span", person.label),
            self._button("", say("bring-back"), "choose", person),
            self._button(".quiet", say("erase"), "ask-erase", person),
            data_key=person.id,
        )

    def _button(self, selector: str, label: Text, act: str, person: Person) -> Element:
        spoken = say("for", what=label, name=person.label)
        return button(selector, label, self.prefix + act, person.id, aria_label=spoken)


def _renaming(person: Person, caution: Content) -> Dialog:
    typed = _name_field(
        "person-name", person.name, placeholder=person.label, aria_label=say("name"), autofocus=True
    )
    buttons = button(".primary", say("keep"), "person-name"), button("", say("cancel"), "dialog", DIALOG)
    form = el(".typed", typed, buttons, data_enter="person-name")
    return say("rename.title", name=person.label), el(".people", form, caution)


def _erasing(person: Person, caution: Content) -> Dialog:
    buttons = [
        button(".primary", say("cancel"), "dialog", DIALOG, autofocus=True),
        button(".final", say("erase.yes"), "person-erase", person.id),
    ]
    about = el("p", say("erase.about", name=person.label)), el("p.note", say("erase.stays"))
    return say("erase.title", name=person.label), el(".people", about, caution, el(".buttons", buttons))


def _name_field(name: str, value: str, **attributes: object) -> Element:
    return el("input", name=name, value=value, maxlength=MAX_LENGTH, autocomplete="off", **attributes)
