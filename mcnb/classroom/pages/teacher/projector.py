"""What the whole room sees. It is drawn from an onlooker's view, and so holds no secret."""

from collections.abc import Sequence
from functools import lru_cache

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.invitation import invitation
from mcnb.classroom.pages.teacher import markets
from mcnb.classroom.pages.teacher.debriefing import DebriefPage
from mcnb.classroom.pages.teacher.page import TeacherPage, ranges, table_title
from mcnb.classroom.pages.teacher.tally import TallyPage
from mcnb.classroom.table import Table
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Dialog, Frame, Page
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import turn
from mcnb.ui.parts.controls import button, select

_AT_ONCE = 8  # tables side by side


class ProjectorPage(TeacherPage):
    needs_room = False

    @property
    def inner(self) -> Sequence[Page]:
        """The page that it shows in place of its own, if any."""
        if room := self.server.room:
            if room.question:
                return [TallyPage(self.app, room.question, is_public=True)]
            if self.server.projected == "debrief":
                return [DebriefPage(self.app)]
        return []

    @action("choose", timely=True)
    def _choose(self, action: Action) -> None:
        self.server.projected = str(action.form.get("projected"))

    @property
    def _choices(self) -> dict[str, Content]:
        return _choices(len(self.room.tables))

    @property
    def _chosen(self) -> str:
        choices = self._choices
        return self.server.projected if self.server.projected in choices else next(iter(choices))

    def tools(self) -> Content:
        if not (room := self.server.room):
            return None
        is_all = self._chosen.startswith("all") and not room.question
        return [
            is_all and el("span.where", say.of(room.settings.engine, "project.key")),
            room.is_paused and el("strong.where", say("hold.paused")),
            not room.question and _chooser(len(room.tables), self._chosen),
        ]

    def draw(self, frame: Frame) -> Content:
        if not self.server.room:
            return el("main.joining", el("p.panel", say("join.no-class")))
        if inner := self.inner:
            return inner[0].draw(frame)
        room, chosen = self.room, self._chosen
        if chosen == "join":
            names = [el("span.chip", el("bdi", student.name), data_key=student.id) for student in room.roster]
            arrivals = el(
                "section.panel.arrivals", el("h2", say("teach.joined", count=len(names))), el(".chips", names)
            )
            return el("main.lobby.large", invitation(self.server, room), arrivals)
        if chosen.isdecimal():
            return self._one(room.tables[int(chosen) - 1], frame)
        return markets.side_by_side(room, room.tables[int(chosen.removeprefix("all-")) :][:_AT_ONCE])

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        if inner := self.inner:
            return inner[0].draw_dialog(frame)
        if self.server.room and self._chosen.isdecimal():
            return parts.reading(
                frame.dialog, *parts.onlooker(self.room, self.room.tables[int(self._chosen) - 1])
            )
        return None

    def _one(self, table: Table, frame: Frame) -> Content:
        room, (scene, masked_steps) = self.room, parts.onlooker(self.room, table)
        title = [table_title(room, table), el("span.note", parts.round_of(table))]
        standing: Content = [parts.standing(room, table), " ", parts.countdown(room, table)]
        box = turn.story_box(masked_steps[-1].event, table.game.tree.own_rules)
        panel = turn.panel(
            "", title, el("span", standing), box, button("", say("project.all"), "project", "")
        )
        return el("main.play", parts.desk(scene, masked_steps, frame), panel, data_key=table.number)


@lru_cache(maxsize=1)
def _choices(tables: int) -> dict[str, Content]:
    groups = {f"all-{first}": name for first, name in ranges(tables, _AT_ONCE).items()}
    if len(groups) == 1:
        groups = {"all-0": say("project.all")}
    each = {str(number): say("table.title", number=number) for number in range(1, tables + 1)}
    return {**groups, "join": say("project.join"), "debrief": say("page.debrief"), **each}


@lru_cache(maxsize=1)
def _chooser(tables: int, chosen: str) -> Element:
    label = say("page.projector")
    return select("projected", _choices(tables), chosen, data_change="choose", aria_label=label).reused()
