"""Students and seats on the teacher's page: their names, and the dialog that changes them."""

from mcnb.classroom import say
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.parts import confirmation
from mcnb.classroom.room import Room
from mcnb.classroom.roster import MAX_NAME, Student
from mcnb.classroom.table import Table
from mcnb.core import typed
from mcnb.core.errors import Error
from mcnb.ui.actions import Action, Form, Responder, action
from mcnb.ui.app import Dialog
from mcnb.ui.board import initials
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button, field, token


def table_numbered(room: Room, number: str) -> Table:
    return room.tables[typed.whole_number(number, 1, len(room.tables)) - 1]


def _student(room: Room, id: str) -> Student:
    if student := room.roster.get(typed.whole_number(id, 1, 10**9)):
        return student
    raise Error(say("teach.gone"))


def _subject(room: Room, dialog: str) -> tuple[Student | None, tuple[Table, int] | None]:
    """A dialog is "student/ID", "remove/ID" or "seat/TABLE/SEAT"."""
    match dialog.split("/"):
        case "student" | "remove", id:
            student = _student(room, id)
            return student, room.places.get(student)
        case "seat", number, seat_number:
            table = table_numbered(room, number)
            seat = typed.whole_number(seat_number, 0, len(table.seats) - 1)
            return table.seats[seat], (table, seat)
    return None, None


class People(Responder):
    """Answers the buttons of `latecomers` and of `dialog`."""

    def __init__(self, app: ClassApp, room: Room) -> None:
        self._app, self._room = app, room

    @action("seat", timely=True, once=True)
    def _give_a_bots_seat(self, action: Action) -> None:
        if free := self._room.free_seat():
            self._room.hand_over(*free, _student(self._room, action.value))

    @action("welcome-back", timely=True, once=True)
    def _welcome_back(self, action: Action) -> None:
        for each in [_student(self._room, action.value)] if action.value else self._room.returned():
            self._room.welcome_back(each)

    @action("rename", timely=True, once=True)
    def _rename(self, action: Action) -> None:
        if student := _subject(self._room, self._app.dialog)[0]:
            self._room.rename(student, str(action.form.get("new-name", "")))
        self._app.dialog = ""

    @action("remove", timely=True, once=True)
    def _remove(self, action: Action) -> None:
        if student := _subject(self._room, self._app.dialog)[0]:
            self._room.remove(student)
        self._app.dialog = ""

    @action("hand-over", timely=True, once=True)
    def _hand_over(self, action: Action) -> None:
        if place := _subject(self._room, self._app.dialog)[1]:
            self._room.hand_over(*place, _student(self._room, action.value) if action.value else None)
        self._app.dialog = ""


def _presence(student: Student | None) -> Content:
    if student and (student.is_away or not student.is_online):
        return el("small", say("teach.away" if student.is_online else "teach.offline"))
    return None


def chip(student: Student) -> Element:
    ready = student.is_ready and el("b", "✓", role="img", aria_label=say("teach.ready"))
    label = [el("bdi", student.name), _presence(student) or ready]
    return button(".chip", label, "dialog", f"student/{student.id}", data_key=student.id)


def latecomers(room: Room) -> Element:
    waiting, returned, is_free = room.waiting, room.returned(), room.free_seat() is not None

    def offer(student: Student) -> Content:
        if earlier := returned.get(student):
            return button(".primary", say("teach.is-back", name=earlier.name), "welcome-back", student.id)
        return is_free and student.is_online and button(".primary", say("teach.seat"), "seat", student.id)

    entries: Content = [
        el("strong", say("teach.waiting")),
        [el("span.latecomer", chip(student), offer(student), data_key=student.id) for student in waiting],
        len(returned) > 1 and button(".primary", say("teach.all-back", count=len(returned)), "welcome-back"),
        button("", say("teach.new-table"), "start", disabled=not any(each.is_online for each in waiting)),
    ]
    return el(".latecomers", bool(waiting) and entries, role="status")


def seats(room: Room, table: Table) -> Element:
    presence = [student and (student.is_online, student.is_away) for student in table.seats]
    inputs = table.game.seat_to_move, room.hold(table), presence
    return table.history.cached("seats", inputs, lambda: el("ul", _seats(room, table)).reused())


def _seats(room: Room, table: Table) -> Content:
    marks, due = (
        initials(table.game.tree.narrator.names),
        None if room.hold(table) else table.game.seat_to_move,
    )
    scores = list(table.game.scores().values()) if table.is_over else []
    return [
        el(
            "li",
            button(
                ".chip",
                [
                    token(seat, marks[seat]),
                    el("bdi", name),
                    el("b", scores[seat].total) if scores else _presence(student),
                ],
                "dialog",
                f"student/{student.id}" if student else f"seat/{table.number}/{seat}",
                cls=classes(due=seat == due, bot=not student),
            ),
        )
        for seat, (student, name) in enumerate(zip(table.seats, table.names, strict=True))
    ]


def dialog(room: Room, key: str, fields: Form) -> Dialog | None:
    try:
        student, place = _subject(room, key)
    except Error:  # removed from another window
        return None
    if student and key.startswith("remove/"):
        question = say("teach.remove.question", name=student.name)
        return confirmation(question, say("teach.remove.about"), say("teach.remove"), "remove")
    content: list[Content] = []
    if student:
        typed_name = fields.get("new-name", student.name)
        name = el("input", name="new-name", value=typed_name, maxlength=MAX_NAME, data_enter="rename")
        content.append(
            el(
                ".buttons.renaming",
                field(say("join.name.of"), name),
                button("", say("teach.rename"), "rename"),
            )
        )
    if place and not place[0].is_over:
        successors = [button("", each.name, "hand-over", each.id) for each in room.waiting]
        choices: Content = [student is not None and button("", say("teach.to-bot"), "hand-over"), successors]
        content += [
            el("h3", say("teach.hand-over")),
            el(".buttons", choices),
            not successors and el("p.note", say("teach.no-heir")),
        ]
    if student:
        content.append(
            el(".buttons", button(".danger", say("teach.remove"), "dialog", f"remove/{student.id}"))
        )
    title = (
        say("teach.seat-title", name=place[0].names[place[1]], table=place[0].number)
        if place
        else say("teach.student")
    )
    return (title, content) if content else None
