"""The class at a glance, from the joining to the last table, and the teacher's say in it."""

from collections.abc import Sequence

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.invitation import invitation, reaching
from mcnb.classroom.pages.parts import confirmation
from mcnb.classroom.pages.teacher import people
from mcnb.classroom.pages.teacher.page import TeacherPage, link, ranges, table_title
from mcnb.classroom.table import Table
from mcnb.core import typed
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button, select

_AT_ONCE = 30  # tables, so that a lecture hall's page costs no more than a large class's


class OverviewPage(TeacherPage):
    @property
    def inner(self) -> Sequence[Responder]:
        return [people.People(self.app, self.room)]

    @action("start", timely=True, once=True)
    def _start(self, action: Action) -> None:
        self.room.seat_the_waiting()
        self.server.projected = ""

    @action("pause", timely=True, once=True)
    def _pause(self, action: Action) -> None:
        self.room.pause(typed.flag(action.value))

    @action("lock", timely=True)
    def _lock(self, action: Action) -> None:
        self.room.lock(bool(action.form.get("lock")))

    @action("reviews", timely=True)
    def _allow_reviews(self, action: Action) -> None:
        self.room.allow_reviews(bool(action.form.get("reviews")))

    @action("address", timely=True)
    def _choose_address(self, action: Action) -> None:
        self.server.join_address.preferred = str(action.form.get("address"))

    @action("together", timely=True)
    def _go_together(self, action: Action) -> None:
        self.room.go_together(bool(action.form.get("together")))

    @action("open-round", timely=True, once=True)
    def _open_round(self, action: Action) -> None:
        self.room.open_round(typed.whole_number(action.value, 1, 1000))

    @action("finish", timely=True, once=True)
    def _finish(self, action: Action) -> None:
        self.room.finish()
        self.app.dialog = ""

    @action("bots-finish", timely=True, once=True)
    def _let_bots_finish(self, action: Action) -> None:
        self.room.let_bots_finish()
        self.app.dialog = ""

    @action("move-on", timely=True, once=True)
    def _move_on(self, action: Action) -> None:
        self.room.move_on(people.table_numbered(self.room, action.value.partition("/")[0]), action.value)

    @action("try-again", timely=True, once=True)
    def _try_again(self, action: Action) -> None:
        self.room.try_again(people.table_numbered(self.room, action.value))

    def draw(self, frame: Frame) -> Content:
        room = self.room
        if not room.tables:
            return el("main.lobby", invitation(self.server, room), self._arrivals())
        cards = el(".table-cards", [self._card(table) for table in self._shown()])
        failed = [table.number for table in room.tables if table.failure]
        alert = bool(failed) and el("p.caution", say("table.failed", tables=failed), role="alert")
        return el("main.overview-page", self._controls(), alert, people.latecomers(room), cards)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        if frame.dialog == "finish":
            words = say("teach.finish.question"), say("teach.finish.consequence"), say("teach.finish.yes")
            return confirmation(
                *words, "finish", more=button(".danger", say("teach.finish.bots"), "bots-finish")
            )
        if frame.dialog == "invitation":
            return say("join.title"), [invitation(self.server, self.room), self._admission()]
        return people.dialog(self.room, frame.dialog, self.app.fields)

    @property
    def _ranges(self) -> dict[str, Content]:
        return ranges(len(self.room.tables), _AT_ONCE)

    @property
    def _range(self) -> str:
        chosen = str(self.app.fields.get("tables"))
        return chosen if chosen in self._ranges else "0"

    def _shown(self) -> list[Table]:
        """The chosen range, and any table that needs the teacher."""
        first = int(self._range)
        return [each for each in self.room.tables if first < each.number <= first + _AT_ONCE or each.failure]

    def _arrivals(self) -> Element:
        room = self.room
        count, settings = len(room.roster), room.settings
        about = say("teach.will-be", tables=settings.tables_for(count), minutes=settings.minutes)
        return el(
            "section.panel.arrivals",
            el(
                ".heading",
                el("h2", say("teach.joined", count=count)),
                button(".primary", say("teach.start"), "start", disabled=not count),
            ),
            el("p.note", about if count else say("teach.nobody")),
            el(".chips", [people.chip(student) for student in room.roster]),
            self._together(),
            self._reviews(),
            self._admission(),
        )

    def _admission(self) -> Content:
        lock = el("input", type="checkbox", name="lock", checked=self.room.is_locked, data_change="lock")
        return [el("label.check", lock, say("teach.lock")), reaching(self.server)]

    def _reviews(self) -> Element:
        box = el(
            "input", type="checkbox", name="reviews", checked=self.room.has_reviews, data_change="reviews"
        )
        return el("label.check", box, say("teach.reviews"), title=say("teach.reviews.about"))

    def _together(self) -> Element:
        box = el(
            "input",
            type="checkbox",
            name="together",
            checked=self.room.gate is not None,
            data_change="together",
        )
        return el("label.check", box, say("teach.together"))

    def _controls(self) -> Element:
        room = self.room
        invite = button("", say("teach.invite", code=room.code), "dialog", "invitation")
        choices = self._ranges
        shown = len(choices) > 1 and select(
            "tables", choices, self._range, data_change="form", aria_label=say("page.tables")
        )
        if room.is_over:
            return el(
                ".controls-bar",
                el("strong", say("teach.all-over")),
                button(".primary", say("page.debrief"), "page", "debrief"),
                button("", say("teach.again"), "again"),
                self._reviews(),
                shown,
                invite,
            )
        playing = [table for table in room.tables if not table.is_over]
        ready = sum(room.gate is not None and table.round > room.gate for table in playing)
        onward = (
            room.gate is not None
            and ready > 0
            and button(
                ".primary" if ready == len(playing) else "",
                say("teach.next-round", round=room.gate + 1, ready=ready, tables=len(playing)),
                "open-round",
                room.gate + 1,
            )
        )
        if room.is_paused:
            pause = button(".primary", say("teach.go-on"), "pause", "no")
        else:
            pause = button("", say("teach.pause"), "pause", "yes")
        asking = room.question is not None and button(".primary", say("teach.asking"), "page", "ask")
        is_last = all(table.round == table.rounds for table in playing)
        finish = button("", say("teach.last-round" if is_last else "teach.finish"), "dialog", "finish")
        reviews = len(playing) < len(room.tables) and self._reviews()
        return el(".controls-bar", pause, finish, self._together(), reviews, onward, asking, shown, invite)

    def _card(self, table: Table) -> Element:
        room, hold = self.room, self.room.hold(table)
        buttons = [
            self._project(str(table.number)),
            table.is_over and link(ui_say("review"), f"/class/review/{table.number}?lang={self.app.lang}"),
            table.failure and button(".primary", say("work.retry"), "try-again", table.number),
            not hold
            and table.awaited is not None
            and button("", say("teach.move-on"), "move-on", table.turn, title=say("teach.move-on.about")),
        ]
        standing = el("p.standing", el("span", parts.standing(room, table)), parts.countdown(room, table))
        return el(
            "section.panel.table-card",
            el(".heading", el("h2", table_title(room, table)), el("span.note", parts.round_of(table))),
            people.seats(room, table),
            table.void_moves > 0 and el("p.caution", say("table.went-back", count=table.void_moves)),
            el("p.caution", table.failure) if table.failure else standing,
            el(".buttons", buttons),
            cls=classes(held=hold),
            data_table=table.number,
        )

    def _project(self, number: str) -> Element:
        """It opens the projector's window, unless there is one."""
        if not self.server.projectors:
            return link(
                say("teach.project"),
                f"/class?page=projector&show={number}&lang={self.app.lang}",
                "projector",
            )
        is_shown = str(self.server.projected == number).lower()
        return button("", say("teach.project"), "project", number, aria_pressed=is_shown)
