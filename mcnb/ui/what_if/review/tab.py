"""The Review tab's state and actions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mcnb.core.game import Game
from mcnb.core.tree import ROOT
from mcnb.course.progress import Progress
from mcnb.ui.actions import Action, action
from mcnb.ui.board import ChartCard
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button
from mcnb.ui.what_if.advice.continuation import Continuation
from mcnb.ui.what_if.advice.options import best_moves
from mcnb.ui.what_if.parts import seat_picker
from mcnb.ui.what_if.review import charts, findings, say
from mcnb.ui.what_if.review.retry import Retry
from mcnb.ui.what_if.tab import Canvas, Tab, Workspace

if TYPE_CHECKING:
    from mcnb.analysis.review import Mistake, Review


class ReviewTab(Tab):
    """It keeps to one line while others are tried: the game as played, unless another is asked for."""

    name = "review"
    title = say("title")
    comes_forward = True

    def __init__(self, page: Workspace) -> None:
        super().__init__(page)
        origin = self.study.origin
        bots = (origin.game if origin else self.study.game).bots or ()
        self._seat = bots.index(None) if None in bots else 0
        self._end = ROOT  # of the line that is reviewed
        self._played: int | None = None  # where the played game ended when that line was chosen
        self._reviews: dict[int, Review] = {}  # by seat
        self._opened: int | None = None  # the node of the decision whose solution is shown
        self._sent: set[int] = set()  # the nodes of those that were sent to the person's puzzles

    @property
    def _review(self) -> Review | None:
        return self._reviews.get(self._seat)

    @property
    def complete(self) -> Review | None:
        """The one on the screen, once nothing is left to search."""
        return self._review if self._review and self._review.is_done else None

    def arrive(self) -> None:
        study = self.study
        if self._end == ROOT or study.played != self._played:
            self._played = study.played
            self._choose_line(study.played or study.end)
        if not self._review:
            self._go_on()

    def _choose_line(self, end: int) -> None:
        self.stop()
        self._end, self._reviews, self._opened = end, {}, None

    def _go_on(self) -> None:
        from mcnb.analysis.review import Review  # NumPy is slow to import

        self.stop()
        if self._end != ROOT:
            review = self._review or Review(Game(self.study.tree, self._end), self._seat, seed=0)
            self._reviews[self._seat] = review
            if not review.is_done:
                self.start(review)

    @action("seat")
    def _choose_seat(self, action: Action) -> None:
        if int(action.value) in range(len(self.study.game.players)):
            self._seat, self._opened = int(action.value), None
            self._go_on()

    @action("line", "go-on")
    def _search(self, action: Action) -> None:
        if action.act == "line":
            self._choose_line(self.study.end)
        self._go_on()

    @action("close")
    def _close(self, action: Action) -> None:
        self._opened = None

    @action("open", "retry", "continue")
    def _turn_to_mistake(self, action: Action) -> None:
        verb, node = action.act, int(action.value)
        if not (self._review and (mistake := self._mistake_at(node))):
            return
        self.study.end, self.page.temporary_view = self.study.tree.line_end(self._end), None
        self.study.go_to(node)
        self._opened = None if verb == "retry" else node
        if verb == "retry":
            self.page.temporary_view = Retry(self.page, self._review, mistake)
        elif verb == "continue":
            played = mistake.played
            self.page.temporary_view = Continuation(
                self.page, mistake.advice, played, played.compared_with, say("back")
            )

    @action("puzzle")
    def _send_to_puzzles(self, action: Action) -> None:
        from mcnb.course.puzzles.own import keep_costly  # the first page needs no puzzles

        if self._review and (mistake := self._mistake_at(int(action.value))):
            keep_costly(Progress(), self._review, [mistake])
            self._sent.add(mistake.node)

    def _mistake_at(self, node: int | None) -> Mistake | None:
        return (
            next((each for each in self._review.mistakes if each.node == node), None)
            if self._review
            else None
        )

    def dump(self) -> Any:
        return [self._seat, self._end, self._played]

    def restore(self, data: Any) -> None:
        seat, end, played = data
        if seat in range(len(self.study.game.players)) and end in range(len(self.study.tree.nodes)):
            self._seat, self._end, self._played = seat, end, played

    def marked_moves(self) -> tuple[str, ...]:
        mistake = self._mistake_at(self._opened)
        return best_moves(mistake.advice) if mistake and mistake.node == self.study.node else ()

    def charts(self, canvas: Canvas) -> list[ChartCard]:
        review = self._review
        return charts.cards(review, canvas.lang, self.study.node) if review and review.standings else []

    def draw(self, canvas: Canvas) -> Content:
        if not (review := self._review):
            key = "empty.imagined" if self.study.is_imagined and self.study.origin else "empty"
            return el("p", say.of(self.study.tree.engine, key))
        is_elsewhere = self.study.end not in (self._end, ROOT)
        is_stopped = not (review.is_done or self.work)
        buttons = [
            is_stopped and self.button(".primary", say("go-on"), "go-on"),
            is_elsewhere and self.button("", say("this-line"), "line"),
        ]
        found = [
            findings.caution(review),
            findings.luck_in_words(review),
            findings.decision_list(review, self._entry),
            el(".buttons", buttons),
        ]
        return [
            seat_picker(self, canvas.scene.names, self._seat, say("whose")),
            el(".findings.scrolls", found),
        ]

    def _entry(self, mistake: Mistake, number: int) -> Element:
        node, is_open = mistake.node, mistake.node == self._opened
        verb = "close" if is_open else "open"
        buttons = [
            self.button(".primary", say("retry"), "retry", node),
            self.button("", say(verb), verb, node, aria_expanded=str(is_open).lower()),
            is_open and self.button("", say("continue"), "continue", node),
            self._puzzle_button(node),
        ]
        solution = is_open and el(".solution", findings.solution(mistake))
        headline = findings.headline(mistake, number)
        return el("li", headline, el(".buttons", buttons), solution, data_reveal=is_open and node)

    def _puzzle_button(self, node: int) -> Element:
        if node in self._sent:
            return button("", say("puzzle.go"), "course", f"puzzles/{self.study.tree.engine.name}/own")
        return self.button("", say("puzzle"), "puzzle", node, title=say("puzzle.about"))
