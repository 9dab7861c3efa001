"""A student's phone: its pages, and which of them the class calls for."""

from collections.abc import Mapping

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.student import review
from mcnb.classroom.pages.student.joining import JoiningPage
from mcnb.classroom.pages.student.membership import Membership
from mcnb.classroom.pages.student.page import RulesPage
from mcnb.classroom.pages.student.primer import PrimerPage
from mcnb.classroom.pages.student.question import QuestionPage
from mcnb.classroom.pages.student.seat import SeatPage
from mcnb.classroom.room import Room
from mcnb.classroom.settings import Settings
from mcnb.classroom.state import ServerState
from mcnb.classroom.table import Table
from mcnb.course import catalogue
from mcnb.serve.plain.app import Memo
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, Responder
from mcnb.ui.app import Page
from mcnb.ui.charts import Spec
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import header
from mcnb.ui.render_cache import RenderCache


class StudentApp(ClassApp):
    SEAT_PAGE, REVIEW_PAGE = SeatPage, review.ReviewPage

    def __init__(self, server: ServerState, address: Mapping[str, str], key: str, origin: str) -> None:
        super().__init__(server, address)
        self.member = Membership(server, key, origin, address.get("code", ""))
        self._joining, self._rules = JoiningPage(self, self.member), RulesPage(self, self.member)
        self._seat, self._question = self.SEAT_PAGE(self, self.member), QuestionPage(self, self.member)
        self._review = self.REVIEW_PAGE(self, self.member)
        self._primer: PrimerPage | None = None
        self._cached = RenderCache()
        self._primer_step = address.get("step", "")
        self._seen = ""  # what the page has last been called to
        self._find_student()

    def _find_student(self) -> None:
        room, student = self.member.room, self.member.student
        if self.member.refresh():
            self.dialog = ""
            if self.member.student:
                self.notice = None
            elif student:
                self.notice = self.server.say("join.removed" if self.member.room is room else "join.ended")

    def leave(self) -> None:
        self.member.leave()

    @property
    def _has_primer(self) -> bool:
        game = self.member.room and self.member.room.settings.game
        return self._cached("primer", game, lambda: bool(game and catalogue.class_lessons(game)))

    @property
    def primer(self) -> PrimerPage:
        game = self.member.room.settings.game if self.member.room else Settings.game
        if not self._primer or self._primer.game != game:
            self._primer = PrimerPage(self, self.member, game, "" if self._primer else self._primer_step)
        return self._primer

    @property
    def page(self) -> Page:
        room, place = self.member.room, self.member.place
        if not (room and self.member.student):
            return self._joining
        if self.chosen == "rules":
            return self._rules
        if room.question:
            return self._question
        if self._review.table:
            return self._review
        if not self._has_primer:
            return self._seat if place else self._rules
        return self._seat if place and self.chosen != "primer" else self.primer

    # Actions

    def act(self, action: Action) -> None:
        self._find_student()
        if action.act != "tick":
            self.member.mark_present()
        super().act(action)

    def responder_for(self, action: Action) -> Responder:
        """A move in the primer or in a question must never count at the table, nor the other way round."""
        page = self._page_at(action.turn) if self.member.student else self._joining
        return page if page.policy(action.act) or self.page.policy(action.act) else self

    def _page_at(self, turn: str) -> Page:
        if turn.startswith(PrimerPage.NAME) and self._has_primer:
            return self.primer
        if turn.startswith(review.NAME):
            return self._review
        return self._question if "/question/" in turn else self._seat

    # Drawing

    def draw(self) -> tuple[str, dict[str, Spec]]:
        self._find_student()
        if self.member.room and self.member.student:
            self._follow_the_class(self.member.room)
        return super().draw()

    def _follow_the_class(self, room: Room) -> None:
        """A new seat, a question or the student's turn ends whatever else the page was showing."""
        table, is_due = self.member.place and self.member.place[0], self.member.is_due
        call = ""
        if room.question:
            call = room.turn_of_question(room.question)
        elif table:
            call = room.turn_of(table) if is_due else f"{room.id}/{table.number}/{table.is_over}"
        if call != self._seen and (room.question or (table and (is_due or table.is_over or not self._seen))):
            self.chosen, self.selected, self._seat.is_choosing_ahead = "", "", False
            self.dialog = "score" if table and table.is_over and not room.question else ""
        self._seen = call

    def header(self) -> Content:
        room, place, page = self.member.room, self.member.place, self.page
        if not (room and self.member.student):
            return header.header(
                room.settings.engine.title if room else "mcnb", {}, "", self.lang, None, None
            )
        current = self._link_to(page)
        table = place[0] if place else None
        inputs = room, room.question, table and (table.number, table.round, table.rounds), current, self.lang
        return self._cached("header", inputs, lambda: self._header(room, table, current).reused())

    def _link_to(self, page: Page) -> str:
        """The one in the header that is marked."""
        if page is self._review:
            return ""
        return "rules" if page is self._rules else "primer" if page is self._primer else "table"

    def _header(self, room: Room, table: Table | None, current: str) -> Element:
        links, where = {}, None
        if room.question:
            links["table"] = say("page.question")
        elif table:
            links["table"] = say("table.title", number=table.number)
            where = el("span.where", parts.round_of(table))
        if self._has_primer and not room.question:
            links["primer"] = say("page.primer")
        links["rules"] = ui_say("page.rules")
        return header.header(None, links, current, self.lang, None, where)

    # Coming back

    @property
    def address(self) -> dict[str, str]:
        step = self._primer.address if self._primer else self._primer_step
        return super().address | {"code": self.member.code, "step": step}

    @property
    def memo(self) -> Memo:
        primer = self._primer.memo if self._primer else {}
        return {**super().memo, **primer, "seen": self._seen, "ahead": self._seat.is_choosing_ahead}

    def recall(self, memo: Memo) -> None:
        super().recall(memo)
        self._seen, self._seat.is_choosing_ahead = str(memo.get("seen", "")), bool(memo.get("ahead"))
        if self.member.student and self._has_primer and "primer" in memo:
            self.primer.recall(memo)
