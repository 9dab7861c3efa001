"""The teacher's window: its pages, and which of them an action is for."""

from collections.abc import Mapping

from mcnb.classroom.pages.teacher.asking import Asking
from mcnb.classroom.pages.teacher.debriefing import Debriefing
from mcnb.classroom.pages.teacher.overview import Overview
from mcnb.classroom.pages.teacher.page import TeacherPage, link
from mcnb.classroom.pages.teacher.plan import Plan
from mcnb.classroom.pages.teacher.projector import Projector
from mcnb.classroom.pages.teacher.setup import Setup
from mcnb.classroom.pages.visitor import Visitor
from mcnb.classroom.school import School
from mcnb.classroom.words import say
from mcnb.serve.plain.visitor import Fields
from mcnb.ui.actions import Action
from mcnb.ui.app import Frame
from mcnb.ui.html import Content, el
from mcnb.ui.parts import header


class Desk(Visitor):
    """None of its pages shows a secret of a game in play, since many a laptop's screen is mirrored."""

    def __init__(self, school: School, address: Mapping[str, str]) -> None:
        super().__init__(school, address)
        school.projected = address.get("show") or school.projected
        if self.page == "projector":
            school.projectors.add(self)
            school.changes.note()
        self.pages: dict[str, TeacherPage] = {
            "tables": Overview(self),
            "ask": Asking(self),
            "debrief": Debriefing(self),
            "classes": Setup(self),
            "plan": Plan(self),
            "projector": Projector(self),
        }

    def leave(self) -> None:
        self.school.projectors.discard(self)
        self.school.changes.note()

    @property
    def offered(self) -> list[str]:
        room = self.school.room
        names = [name for name, page in self.pages.items() if room or not page.needs_room]
        has_plan = not room or room.settings.engine.spec.has_course  # which has a primer and a lab in it
        return [name for name in names if name != "plan" or has_plan]

    @property
    def showing(self) -> str:
        return self.page if self.page in self.offered else self.offered[0]

    @property
    def turn(self) -> str:
        return f"{self.school.room.id if self.school.room else ''}/{self.showing}"

    @property
    def address(self) -> dict[str, str]:
        return {"page": self.page, "show": ""}

    def note(self, form: Fields) -> None:
        self.pages[self.showing].note(form)

    def recall(self, memo: Fields) -> None:
        super().recall(memo)
        if "position" in self.fields and self.fields["position"] not in self.school.positions:
            del self.fields["position"]
            self.notice = say("setup.position.gone") if self.showing == "classes" else None

    def act(self, action: Action) -> None:
        """The projector follows the teacher's language, and into the debrief and out of it."""
        school, before, dialog = self.school, self.showing, self.dialog
        if (action.act, action.value) == ("page", "rules"):  # from one rule to all, over the same table
            action = action._replace(act="dialog")
        if self.notice is school.problem:
            school.problem = None
        super().act(action)
        if self.dialog != dialog:
            self.fields.pop("new-name", None)
        if self.showing == "debrief" not in (before, school.projected):
            school.projected_before, school.projected = school.projected, "debrief"
        elif before == school.projected == "debrief" != self.showing:
            school.projected, school.projected_before = school.projected_before, ""
        if action.act == "lang" and self not in school.projectors:
            for projector in school.projectors:
                projector.lang = self.lang
        school.changes.note()

    def _act(self, action: Action) -> None:
        """A click on another class or page than the present one is dropped."""
        if action.turn != self.turn:
            return
        if action.act == "project":
            self.school.projected = action.value
        elif action.act == "again":
            self.page = "classes"
            self.pages[self.page].act(action)
        elif action.act == "retry":
            self.school.background.retry()
        else:
            self.pages[self.showing].act(action)

    def _draw(self, frame: Frame) -> tuple[Content, Content]:
        room, page = self.school.room, self.pages[self.showing]
        title = el("span", (room and room.title) or say("title"))
        if isinstance(page, Projector):
            return header.header(title, {}, "", self.lang, None, page.tools()), page.draw(frame)
        self.notice = self.school.problem or self.notice
        pages = {name: say(f"page.{name}") for name in self.offered if name != "projector"}
        tools = [
            link(say("page.projector"), f"/class?page=projector&lang={self.lang}", "projector"),
            link(say("page.dashboard"), f"/?lang={self.lang}"),
        ]
        return header.header(title, pages, self.showing, self.lang, None, tools), page.draw(frame)
