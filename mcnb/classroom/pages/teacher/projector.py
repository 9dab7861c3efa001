"""What the whole room sees. It is drawn from an onlooker's view, and so holds no secret."""

from mcnb.classroom.pages import parts
from mcnb.classroom.pages.teacher import tally
from mcnb.classroom.pages.teacher.debriefing import Debriefing
from mcnb.classroom.pages.teacher.invitation import invitation
from mcnb.classroom.pages.teacher.page import TeacherPage, table_title
from mcnb.classroom.room import Room
from mcnb.classroom.table import Table
from mcnb.classroom.words import say
from mcnb.core.text import joined
from mcnb.serve.plain.visitor import Action
from mcnb.ui.board import Scene
from mcnb.ui.boards import BOARDS
from mcnb.ui.course.page import Frame
from mcnb.ui.history import Glimpse
from mcnb.ui.html import Content, Element, el
from mcnb.ui.pages import turn
from mcnb.ui.pages.parts import button, select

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
        quotes = BOARDS[room.settings.game].prices(room.tables[0].game.state) if is_all else []
        return [
            [el("span.where", f"{each.symbol} ", each.name) for each in quotes],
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
        tables = room.tables[int(chosen.removeprefix("all-")) :][:_AT_ONCE]
        return el(
            "main.side-by-side", [self._small(table, frame) for table in tables], data_count=len(tables)
        )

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

    def _small(self, table: Table, frame: Frame) -> Element:
        scene, glimpses = _onlooker(self.room, table)
        cards = [
            (f"{card.name}{tab}-{table.number}", card)
            for tab in scene.board.projected_tabs
            for card in scene.board.charts(scene, glimpses, len(glimpses) - 1, tab, frame.lang)
        ][:2]
        frame.specs.update({key: card.small or card.spec for key, card in cards})
        charts = [el(".chart", data_chart=key, role="img", aria_label=card.title) for key, card in cards]
        status = say("hold.over") if table.is_over else parts.round_of(table)
        heading = button(
            ".heading",
            [el("strong", table_title(self.room, table)), el("span", status)],
            "project",
            table.number,
        )
        winners = [name for name, score in table.game.scores().items() if score.rank == 1 and table.is_over]
        names = say("project.winner", names=winners) if winners else joined(", ", *table.names)
        return el(
            "section.panel",
            heading,
            el("p.names", names),
            el(".pair-of-charts", charts),
            data_key=table.number,
        )


def _onlooker(room: Room, table: Table) -> tuple[Scene, list[Glimpse]]:
    """On one deal, the cards that the scoring turns up are secrets of the tables that are still playing."""
    glimpses = table.history.glimpses(None)
    if table.is_over and room.settings.same_deal and not room.is_over:
        glimpses = [each for each in glimpses if each.node != table.game.current]
    view = glimpses[-1].view()
    return Scene(BOARDS[view.engine.name], view, glimpses[-1].event, recent=table.history.recent), glimpses
