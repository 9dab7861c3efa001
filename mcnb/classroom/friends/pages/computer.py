"""The computer's page: the QR code, who is there, and earlier evenings. It shows no secret."""

from collections.abc import Mapping, Sequence

from mcnb.classroom.friends import say
from mcnb.classroom.friends.pages import games
from mcnb.classroom.friends.pages.people import People, state_of
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.invitation import invitation, reaching
from mcnb.classroom.repository import Entry
from mcnb.classroom.state import ServerState
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import Dialog, Frame, Page
from mcnb.ui.autosave import time_text
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import header
from mcnb.ui.parts.controls import button, notice


class ComputerPage(Page):
    def __init__(self, app: ClassApp) -> None:
        self._app, self._state, self._people = app, state_of(app), People(app, None)

    @property
    def inner(self) -> Sequence[Responder]:
        return [self._people]

    @action("address")
    def _choose_address(self, action: Action) -> None:
        self._state.join_address.preferred = str(action.form.get("address"))
        self._state.changes.note_for_all()

    @action("take-up", once=True)
    def _take_up(self, action: Action) -> None:
        self._app.dialog = ""
        self._state.take_up(action.value)

    @action("delete", once=True)
    def _delete(self, action: Action) -> None:
        self._app.dialog = ""
        if action.value != self._state.evening.id:
            self._state.classes.delete(action.value)

    def draw(self, frame: Frame) -> Content:
        state, people = self._state, self._people
        column = [self._game(), people.panel(), games.earlier(state.evening, people, None), self._earlier()]
        network = el("section.panel.setup", reaching(state))
        main = el("main.lobby.evening", invitation(state, state.evening), el(".column", column, network))
        return [people.prompts(), main]

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        kind, _, id = frame.dialog.partition("/")
        if kind in ("delete", "take-up"):
            words = say(f"{kind}.question"), say(f"{kind}.consequence"), say(f"{kind}.yes")
            return parts.confirmation(*words, kind, id)
        return self._people.dialog(frame.dialog)

    def _game(self) -> Element:
        evening = self._state.evening
        if table := evening.in_play:
            heading, (trouble, helping) = parts.round_of(table), self._people.trouble(table)
            body = [games.summary(evening.settings), el("p", parts.standing(evening, table)), trouble]
        elif chooser := evening.chooser:
            heading, helping = say("choice.theirs", name=chooser.name), None
            body = [games.summary(evening.settings), self._people.rematch_status()]
        else:
            heading, helping, body = say("computer.title"), None, [el("p", say("computer.about"))]
        address = f"join?code={evening.code}&lang={self._app.lang}"
        seat = el("a.button", say("computer.seat"), href=address, target="seat")
        return el("section.panel.setup", el("h2", heading), body, el(".buttons", helping, seat))

    def _earlier(self) -> Content:
        entries = [
            self._entry(each) for each in self._state.classes.entries if each.id != self._state.evening.id
        ]
        return bool(entries) and el(
            "section.panel.resume", el("h2", say("evenings.title")), el("ul", entries)
        )

    def _entry(self, entry: Entry) -> Element:
        about = say(
            "evenings.about", time=time_text(entry.created), friends=entry.students, games=entry.tables
        )
        act, value = (
            ("dialog", f"take-up/{entry.id}") if self._state.evening.in_play else ("take-up", entry.id)
        )
        buttons = [
            button("", say("take-up.yes"), act, value),
            button("", say("delete.yes"), "dialog", f"delete/{entry.id}"),
        ]
        words = el("span", el("strong", entry.title), el("small", entry.problem or about))
        return el("li", words, el(".buttons", buttons), data_key=entry.id)


class ComputerApp(ClassApp):
    def __init__(self, server: ServerState, address: Mapping[str, str]) -> None:
        super().__init__(server, address)
        self._page = ComputerPage(self)

    @property
    def page(self) -> Page:
        return self._page

    def clear_notices(self) -> None:
        self.notice = self.server.problem = None

    def notices(self) -> Content:
        return notice(self.server.problem) if self.server.problem else super().notices()

    def header(self) -> Content:
        return header.header(say("title"), {}, "", self.lang, None, None)
