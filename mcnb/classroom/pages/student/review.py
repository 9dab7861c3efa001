"""A student's review of their own game, and a second try at its costly decisions."""

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.student.membership import Membership
from mcnb.classroom.pages.student.page import StudentPage, reminder
from mcnb.classroom.reviews import Findings, SecondTry
from mcnb.classroom.table import Table
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import turn
from mcnb.ui.parts.controls import button
from mcnb.ui.parts.table import charts
from mcnb.ui.render_cache import RenderCache
from mcnb.ui.what_if.review import say as review_say

NAME = "review/"


def review_button(table: Table, selector: str = ".primary") -> Element:
    return button(selector, ui_say("review"), "page", f"{NAME}{table.number}")


class ReviewPage(StudentPage):
    """It is chosen as "review/TABLE", and a second try as "review/TABLE/NUMBER"."""

    def __init__(self, app: ClassApp, member: Membership) -> None:
        super().__init__(app, member)
        self._tried, self._is_solved = "", False
        self._cached = RenderCache()

    @property
    def table(self) -> Table | None:
        """None unless a review is chosen that the student may see."""
        room, student, chosen = self.member.room, self.member.student, self.app.chosen
        if not (room and student and chosen.startswith(NAME)):
            return None
        table = next((each for each in room.tables if str(each.number) == chosen.split("/")[1]), None)
        return table if table and student in table.seats and room.offers_review(table) else None

    @property
    def game(self) -> str | None:
        return self.table.game.tree.engine.name if self.table else None

    @property
    def turn(self) -> str:
        return self.app.chosen

    def _findings(self, table: Table) -> Findings | None:
        reviews = self.app.server.reviews
        return reviews.result(reviews.ask(table, self.student))

    def _second_try(self, table: Table) -> SecondTry | None:
        try:
            found = self._findings(table)
        except Error:  # the review itself says why
            return None
        by_number = {str(n): each for n, each in enumerate(found.second_tries if found else (), start=1)}
        return by_number.get(self.app.chosen.removeprefix(f"{NAME}{table.number}/"))

    @action("second-try", timely=True)
    def _begin_a_try(self, action: Action) -> None:
        if self.table:
            self.app.chosen = f"{NAME}{self.table.number}/{action.value}"
            self._tried, self._is_solved, self.app.selected = "", False, ""

    @action("move", timely=True, once=True)
    def _try(self, action: Action) -> None:
        if self.table and (decision := self._second_try(self.table)):
            self._tried, self.app.selected = action.value, ""
            self._is_solved |= action.value in decision.accepted

    @action("solve", timely=True)
    def _solve(self, action: Action) -> None:
        self._tried, self._is_solved = "", True

    @action("retry", timely=True)
    def _work_again(self, action: Action) -> None:
        self.app.server.reviews.retry()

    def draw(self, frame: Frame) -> Content:
        table = self.table
        assert table
        if decision := self._second_try(table):
            scene, masked_steps = self._at(table, decision, frame)
            main = el(
                "main.play", parts.desk(scene, masked_steps, frame), self._panel(table, decision, scene)
            )
            return [reminder(self.member), main]
        self._tried, self._is_solved = "", False
        reviews = self.app.server.reviews
        ahead = reviews.ahead_of(reviews.ask(table, self.student))
        meanwhile = say("review.in-line", count=ahead) if ahead else say("review.working")
        words = parts.awaiting(lambda: (found := self._findings(table)) and found.words, meanwhile)
        heading = el("h2", review_say("heading", name=self.student.name))
        main = el("main.own-review", el("section.panel.review", heading, words), self._charts(table, frame))
        return [reminder(self.member), main]

    def _charts(self, table: Table, frame: Frame) -> Content:
        try:
            return (found := self._findings(table)) and charts(found.cards[frame.lang], frame)
        except Error:
            return None

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        if self.table and (decision := self._second_try(self.table)):
            return parts.reading(frame.dialog, *self._at(self.table, decision, frame))
        return None

    def _at(self, table: Table, decision: SecondTry, frame: Frame) -> tuple[Scene, list[MaskedStep]]:
        """As the seat knew it then."""
        seat, node = table.seats.index(self.student), decision.node
        view = self._cached("view", (table.game, node), lambda: Game(table.game.tree, node).seat_view(seat))
        best, *others = decision.accepted if self._is_solved else [""]
        board, bots = board_of(view.engine.name), [None] * len(table.seats)
        scene = Scene(board, view, None, bots, True, frame.selected, best, others, is_live=True)
        return scene, [each for each in table.history.masked_steps(seat) if each.node <= node]

    def _panel(self, table: Table, decision: SecondTry, scene: Scene) -> Element:
        if verdict := decision.verdicts.get(self._tried):
            box = [el("p", el("strong", verdict))]
        elif self._is_solved:
            box = [el("p", el("strong", decision.better)), el("p", review_say("retry.marked"))]
        else:
            box = [el("p.guide", review_say.of(scene.view.engine, "retry.guide"))]
        tools = [
            not self._is_solved and button("", review_say("retry.solve"), "solve"),
            button("", review_say("back"), "page", f"{NAME}{table.number}"),
        ]
        prompt = scene.view.decision.prompt if scene.view.decision else None
        return turn.panel("second-try", decision.title, prompt, box, turn.move_buttons(scene, tools))
