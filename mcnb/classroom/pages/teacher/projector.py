"""What the whole room sees. It is drawn from an onlooker's view, and so holds no secret."""

from mcnb.classroom.pages import parts
from mcnb.classroom.pages.teacher import markets, tally
from mcnb.classroom.pages.teacher.debriefing import Debriefing
from mcnb.classroom.pages.teacher.invitation import invitation
from mcnb.classroom.pages.teacher.page import TeacherPage, table_title
from mcnb.classroom.room import Room
from mcnb.classroom.table import Table
from mcnb.classroom.words import say
from mcnb.ui.actions import Action
from mcnb.ui.app import Frame
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.history import Glimpse
from mcnb.ui.html import Content, el
from mcnb.ui.parts import turn
from mcnb.ui.parts.controls import button, select

_AT_ONCE = 8  # tables side by side


class Projector(TeacherPage):
    needs_room = False

    def act(self, action: Action) -> None:
        if action.act == "choose":
            self.school.projected = str(action.form.get("projected"))
        elif self.room.question:
            tally.act(self.school, self.room, action)
        else:
            Debriefing(self.visitor).act(action)

    @property
    def _choices(self) -> dict[str, Content]:
        count = len(self.room.tables)
        groups: dict[str, Content] = {
            f"all-{first}": say("project.some", first=first + 1, last=min(first + _AT_ONCE, count))
            for first in range(0, count, _AT_ONCE)
        }
        if len(groups) == 1:
            groups = {"all-0": say("project.all")}
        each = {str(table.number): say("table.title", number=table.number) for table in self.room.tables}
        return {**groups, "join": say("project.join"), "debrief": say("page.debrief"), **each}

    @property
    def _chosen(self) -> str:
        choices = self._choices
        return self.school.projected if self.school.projected in choices else next(iter(choices))

    def tools(self) -> Content:
        if not (room := self.school.room):
            return None
        is_all = self._chosen.startswith("all") and not room.question
        return [
            is_all and el("span.where", say.of(room.settings.engine, "project.key")),
            room.is_paused and el("strong.where", say("hold.paused")),
            not room.question
            and select(
                "projected",
                self._choices,
                self._chosen,
                data_change="choose",
                aria_label=say("page.projector"),
            ),
        ]

    def draw(self, frame: Frame) -> Content:
        if not self.school.room:
            return el("main.joining", el("p.panel", say("join.no-class")))
        room, chosen = self.room, self._chosen
        if room.question:
            return tally.page(self.school, room, room.question, frame, self.visitor.dialog, is_public=True)
        if chosen == "join":
            names = [el("span.chip", el("bdi", student.name), data_key=student.id) for student in room.roster]
            arrivals = el(
                "section.panel.arrivals", el("h2", say("teach.joined", count=len(names))), el(".chips", names)
            )
            return el("main.lobby.large", invitation(self.school, room), arrivals)
        if chosen == "debrief":
            return Debriefing(self.visitor).draw(frame)
        if chosen.isdecimal():
            return self._one(room.tables[int(chosen) - 1], frame)
        return markets.side_by_side(room, room.tables[int(chosen.removeprefix("all-")) :][:_AT_ONCE])

    def _one(self, table: Table, frame: Frame) -> Content:
        room, (scene, glimpses) = self.room, _onlooker(self.room, table)
        title = [table_title(room, table), el("span.note", parts.round_of(table))]
        standing: Content = [parts.standing(room, table), " ", parts.countdown(room, table)]
        box = turn.story_box(glimpses[-1].event)
        panel = turn.panel(
            "", title, el("span", standing), box, button("", say("project.all"), "project", "")
        )
        main = el("main.play", parts.desk(scene, glimpses, frame), panel, data_key=table.number)
        return [main, parts.reading(self.visitor.dialog, scene, glimpses)]


def _onlooker(room: Room, table: Table) -> tuple[Scene, list[Glimpse]]:
    """On one deal, the cards that the scoring turns up are secrets of the tables that are still playing."""
    glimpses = table.history.glimpses(None)
    if table.is_over and room.settings.same_deal and not room.is_over:
        glimpses = [each for each in glimpses if each.node != table.game.current]
    view = glimpses[-1].view()
    return Scene(board_of(view.engine.name), view, glimpses[-1].event, recent=table.history.recent), glimpses
