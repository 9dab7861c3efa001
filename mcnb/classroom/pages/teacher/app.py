"""The teacher's window: its pages, and what the projector follows."""

from collections.abc import Mapping

from mcnb.classroom import say
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.teacher.asking import AskingPage
from mcnb.classroom.pages.teacher.debriefing import DebriefPage
from mcnb.classroom.pages.teacher.overview import OverviewPage
from mcnb.classroom.pages.teacher.page import TeacherPage, link
from mcnb.classroom.pages.teacher.plan import PlanPage
from mcnb.classroom.pages.teacher.projector import ProjectorPage
from mcnb.classroom.pages.teacher.setup import SetupPage
from mcnb.classroom.pages.teacher.tally import TallyPage
from mcnb.classroom.state import ServerState
from mcnb.serve.plain.app import Memo
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Page
from mcnb.ui.html import Content, el
from mcnb.ui.parts import header


class TeacherApp(ClassApp):
    """None of its pages shows a secret of a game in play, since many a laptop's screen is mirrored."""

    def __init__(self, server: ServerState, address: Mapping[str, str]) -> None:
        super().__init__(server, address)
        server.projected = address.get("show") or server.projected
        if self.chosen == "projector":
            server.projectors.add(self)
            server.changes.note()
        self._setup = SetupPage(self)
        self._pages: dict[str, TeacherPage] = {
            "tables": OverviewPage(self),
            "ask": AskingPage(self),
            "debrief": DebriefPage(self),
            "classes": self._setup,
            "plan": PlanPage(self),
            "projector": ProjectorPage(self),
        }

    def leave(self) -> None:
        self.server.projectors.discard(self)
        self.server.changes.note()

    @property
    def showing(self) -> str:
        return next(name for name in (self.chosen, *self._pages) if self._offers(name))

    def _offers(self, name: str) -> bool:
        return name in self._pages and self._pages[name].is_offered

    @property
    def page(self) -> Page:
        room, showing = self.server.room, self.showing
        if showing == "ask" and room and room.question:
            return TallyPage(self, room.question, is_public=False)
        return self._pages[showing]

    @property
    def turn(self) -> str:
        """So a `timely` click on another class or page than the present one is dropped."""
        return f"{self.server.room.id if self.server.room else ''}/{self.showing}"

    @property
    def address(self) -> dict[str, str]:
        return super().address | {"show": ""}

    def recall(self, memo: Memo) -> None:
        super().recall(memo)
        if "position" in self.fields and self.fields["position"] not in self.server.positions:
            del self.fields["position"]
            self.notice = say("setup.position.gone") if self.showing == "classes" else None

    def act(self, action: Action) -> None:
        """The projector follows the teacher's language, and into the debrief and out of it."""
        server, before, dialog = self.server, self.showing, self.dialog
        if self.notice is server.problem:
            server.problem = None
        super().act(action)
        if self.dialog != dialog:
            self.fields.pop("new-name", None)
        if self.showing == "debrief" not in (before, server.projected):
            server.projected_before, server.projected = server.projected, "debrief"
        elif before == server.projected == "debrief" != self.showing:
            server.projected, server.projected_before = server.projected_before, ""
        if action.act == "lang" and self not in server.projectors:
            for projector in server.projectors:
                projector.lang = self.lang
        server.changes.note()

    @action("page")
    def _follow_header_or_rule_link(self, action: Action) -> None:
        """From one rule, all rules open over the same table."""
        if action.value == "rules":
            self.dialog = "rules"
        else:
            self._follow_link(action)

    @action("project", timely=True)
    def _project(self, action: Action) -> None:
        self.server.projected = action.value

    @action("again", timely=True, once=True)
    def _set_up_again(self, action: Action) -> None:
        self.chosen = "classes"
        self._setup.fill_in_the_open_class()

    @action("retry", timely=True)
    def _retry(self, action: Action) -> None:
        self.server.background.retry()

    def notices(self) -> Content:
        if self.showing != "projector":
            self.notice = self.server.problem or self.notice
        return super().notices()

    def header(self) -> Content:
        room = self.server.room
        title = el("span", (room and room.title) or say("title"))
        if self.showing == "projector":
            return header.header(title, {}, "", self.lang, None, self.page.tools())
        pages = {
            name: say(f"page.{name}") for name in self._pages if name != "projector" and self._offers(name)
        }
        tools = [
            link(say("page.projector"), f"/class?page=projector&lang={self.lang}", "projector"),
            link(say("page.dashboard"), f"/?lang={self.lang}"),
        ]
        return header.header(title, pages, self.showing, self.lang, None, tools)
