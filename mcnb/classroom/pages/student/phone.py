"""A student's page: who it is, what it shows, and what each action does."""

from collections.abc import Mapping

from mcnb.classroom import ahead
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.student import asked, joining, seat
from mcnb.classroom.pages.student.primer import Primer
from mcnb.classroom.pages.visitor import Visitor
from mcnb.classroom.room import Room
from mcnb.classroom.roster import Student
from mcnb.classroom.school import School
from mcnb.classroom.settings import Settings
from mcnb.classroom.store import StoreError
from mcnb.classroom.table import Table
from mcnb.classroom.words import say
from mcnb.core.errors import Error
from mcnb.core.game import View
from mcnb.serve.plain.visitor import Fields
from mcnb.ui.actions import Action
from mcnb.ui.app import Frame
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, el
from mcnb.ui.parts import header, rules
from mcnb.ui.parts.controls import button
from mcnb.ui.words import say as ui_say

_AHEAD = "ahead/"
_LONGEST = 100  # letters of a field that are kept


class Phone(Visitor):
    """`key` is the one that the browser has kept, and `origin` its address on the network."""

    def __init__(self, school: School, address: Mapping[str, str], key: str, origin: str) -> None:
        super().__init__(school, address)
        self._key, self._origin = key, origin
        self.code = address.get("code", "")
        self.student: Student | None = None
        self._room: Room | None = None
        self._primer: Primer | None = None
        self._primer_step = address.get("step", "")
        self._is_choosing_ahead = False
        self._seen = ""  # what the page has last been called to
        self.find_student()

    def find_student(self) -> None:
        """Again whenever the class or its students have changed."""
        room, before = self.school.room, self.student
        if room is self._room and (not before or (room and room.roster.get(before.id))):
            return
        self._become(room.roster.with_key(self._key) if room else None)
        if self.student:
            self.notice = None
        elif before:
            self.notice = say("join.removed" if room is self._room else "join.ended")
        if self._room and room is not self._room:
            self.code = ""
        self._room, self.dialog = room, ""

    def _become(self, student: Student | None) -> None:
        for each, step in ((self.student, -1), (student, 1)):
            if each:
                each.phones += step
                self.school.changes.note()
        self.student = student
        self._is_back()

    def _is_back(self) -> None:
        if self.student and self.student.missed:
            self.student.missed, self.student.is_away = 0, False
            self.school.changes.note(*(self.place[0].seats if self.place else ()))

    def leave(self) -> None:
        self._become(None)

    @property
    def place(self) -> tuple[Table, int] | None:
        return self._room.places.get(self.student) if self._room and self.student else None

    @property
    def primer(self) -> Primer:
        game = self._room.settings.game if self._room else Settings.game
        if not self._primer or self._primer.game != game:
            self._primer = Primer(game, "" if self._primer else self._primer_step)
        return self._primer

    @property
    def showing(self) -> str:
        if not (self._room and self.student):
            return "join"
        if self.page == "rules":
            return "rules"
        if self._room.question:
            return "question"
        if not self._has_primer:
            return "table" if self.place else "rules"
        return "table" if self.place and self.page != "primer" else "primer"

    @property
    def _has_primer(self) -> bool:
        return bool(self._room and self._room.settings.engine.spec.syllabus)

    def _choice_ahead(self) -> View | None:
        if not (self._is_choosing_ahead and self.place):
            return None
        table, number = self.place
        return table.outlook(number).next

    @property
    def turn(self) -> str:
        """It stays the same while others move, so that a half-made choice stands."""
        room, showing = self._room, self.showing
        if room and room.question and showing == "question":
            return room.turn_of_question(room.question)
        if room and self.place and showing == "table":
            if self.place[0].awaited is self.student and not room.hold(self.place[0]):
                return room.turn_of(self.place[0])
            if view := self._choice_ahead():
                return _AHEAD + ahead.slot(view.state)
        return self.primer.turn if showing == "primer" else showing

    @property
    def delay(self) -> int | None:
        return self.primer.delay if self.showing == "primer" and not self.dialog else None

    @property
    def address(self) -> dict[str, str]:
        step = self._primer.address if self._primer else self._primer_step
        return {"code": self.code, "page": self.page, "step": step}

    def note(self, form: Fields) -> None:
        if self.showing == "join":
            self.fields |= {name: str(form[name])[:_LONGEST] for name in ("code", "name") if name in form}
        elif self.showing == "primer":
            self.primer.note(form)

    @property
    def memo(self) -> Fields:
        primer = self._primer.memo if self._primer else {}
        return {**super().memo, **primer, "seen": self._seen, "ahead": self._is_choosing_ahead}

    def recall(self, memo: Fields) -> None:
        super().recall(memo)
        self._seen, self._is_choosing_ahead = str(memo.get("seen", "")), bool(memo.get("ahead"))
        if self.student and self._has_primer and "primer" in memo:
            self.primer.recall(memo)
            self.student.is_ready |= self.primer.run.is_finished

    def act(self, action: Action) -> None:
        self.find_student()
        if action.act != "tick":
            self._is_back()
        super().act(action)

    def _act(self, action: Action) -> None:
        try:
            self._take_part(action)
        except StoreError as error:
            self.school.halt(error.message)
            raise Error(say("store.for-students")) from error

    def _take_part(self, action: Action) -> None:
        room, student, (act, value, turn, form, *_) = self._room, self.student, action
        if not (room and student):
            if act == "join":
                self._join(str(form.get("code", self.code)), str(form.get("name", "")))
        elif turn.startswith(Primer.NAME):
            if turn == self.turn:
                self.primer.handle(action)
                student.is_ready |= self.primer.run.is_finished
                self.school.changes.note()
        elif act in ("move", "answer") and "/question/" in turn:
            room.answer(student, turn, value)
        elif act == "move" and turn.startswith(_AHEAD):
            room.settle(student, turn.removeprefix(_AHEAD), value)
        elif act == "move":
            room.move(student, turn, value)
        elif act in ("ahead", "not-ahead"):
            self._is_choosing_ahead = act == "ahead"
        elif act == "unsettle":
            room.unsettle(student)
        if act == "move":
            self.selected = ""

    def _join(self, code: str, name: str) -> None:
        self.code = ""
        self._room = self.school.room_with(code, self._origin)
        self.code = self._room.code
        student, self._key = self._room.join(name, self._key)
        self.extras["key"], self.page = self._key, ""
        self.fields.pop("code", None)
        self._become(student)

    def _follow_the_class(self, room: Room) -> None:
        """A new seat, a question or the student's turn ends whatever else the page was showing."""
        table = self.place and self.place[0]
        is_due = table and table.awaited is self.student and not room.hold(table)
        call = ""
        if room.question:
            call = room.turn_of_question(room.question)
        elif table:
            call = room.turn_of(table) if is_due else f"{room.id}/{table.number}/{table.is_over}"
        if call != self._seen and (room.question or (table and (is_due or table.is_over or not self._seen))):
            self.page, self.selected, self._is_choosing_ahead = "", "", False
            self.dialog = "score" if table and table.is_over and not room.question else ""
        self._seen = call

    def _draw(self, frame: Frame) -> tuple[Content, Content]:
        self.find_student()
        room, student = self._room, self.student
        if not (room and student):
            title = room.settings.engine.title if room else "mcnb"
            return header.header(title, {}, "", self.lang, None, None), joining.page(
                room, self.code, self.fields
            )
        self._follow_the_class(room)
        showing, place = self.showing, self.place
        links = {"primer": say("page.primer"), "rules": ui_say("page.rules")}
        where = None
        if not self._has_primer:
            del links["primer"]
        if room.question:
            links = {"table": say("page.question"), "rules": links["rules"]}
        elif place:
            links = {"table": say("table.title", number=place[0].number), **links}
            where = el("span.where", parts.round_of(place[0]))
        current = "table" if showing == "question" else showing
        return header.header(None, links, current, self.lang, None, where), self._body(room, student, frame)

    def _body(self, room: Room, student: Student, frame: Frame) -> Content:
        engine, place = room.settings.engine, self.place
        board = board_of(engine.name)
        if self.showing == "question" and room.question:
            return asked.page(self.school, room.question, student, frame, self.dialog)
        if self.showing == "table" and place:
            view = self._choice_ahead()
            self._is_choosing_ahead = view is not None
            return seat.page(room, *place, view, frame, self.dialog)
        if self.showing == "rules":
            own = place[0].game.state.rules if place else room.settings.common_rules
            page: Content = rules.rules_page(board.rulebook(own), board.overview(own), board.say("credit"))
        else:
            page = [self.primer.draw(frame), parts.rule_dialog(self.dialog, board, engine.printed_rules)]
        return [self._reminder(room, student), page]

    def _reminder(self, room: Room, student: Student) -> Content:
        """Above the rules and the primer."""
        if not self.place:
            return el("p.welcome-line", say("join.late" if room.tables else "join.in", name=student.name))
        table = self.place[0]
        label: Content = [say("seat.due"), parts.countdown(room, table)]
        return (
            table.awaited is student and not room.hold(table) and button(".your-turn", label, "page", "table")
        )
