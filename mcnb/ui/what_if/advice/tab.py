"""The Advice tab's state and actions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mcnb.ui.actions import Action, action
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button
from mcnb.ui.what_if import say as what_if_say
from mcnb.ui.what_if.advice.continuation import Continuation
from mcnb.ui.what_if.advice.job import AdviceJob
from mcnb.ui.what_if.advice.options import best_moves, option_list, small_print
from mcnb.ui.what_if.advice.why import difference_bars, explanation
from mcnb.ui.what_if.advice.words import say, title_of
from mcnb.ui.what_if.tab import Canvas, Tab, Workspace

if TYPE_CHECKING:
    from mcnb.analysis.advice import Advice, Option

PLAYOUTS = 3000  # at first, and for each "Search more"

_REMEMBERED = 6  # decisions; a search keeps some thousand tables


class AdviceTab(Tab):
    name = "advice"
    title = say("title")
    comes_forward = True

    def __init__(self, page: Workspace) -> None:
        super().__init__(page)
        self._advice_jobs: dict[int, AdviceJob] = {}  # by node, the latest last
        self._chosen = ""  # the option that is explained, if not the best

    @property
    def _advice_job(self) -> AdviceJob | None:
        return self._advice_jobs.get(self.study.node)

    def arrive(self) -> None:
        self.stop()
        self._chosen = ""
        game = self.study.game
        if game.seat_to_move is None:
            return
        advice_job = self._advice_jobs.pop(game.current, None) or AdviceJob(game.view(), PLAYOUTS)
        self._advice_jobs = dict([*self._advice_jobs.items(), (game.current, advice_job)][-_REMEMBERED:])
        if not advice_job.is_done:
            self.start(advice_job)

    @action("choose", "continue")
    def _choose(self, action: Action) -> None:
        if self._advice_job and action.value in (advice := self._advice_job.advice).view.moves:
            self._chosen, option = action.value, advice[action.value]
            if action.act == "continue":
                self.page.temporary_view = Continuation(
                    self.page, advice, option, option.compared_with, say("back")
                )

    @action("more")
    def _search_more(self, action: Action) -> None:
        if advice_job := self._advice_job:
            advice_job.go_on()
            self.start(advice_job)

    @action("play")
    def _play(self, action: Action) -> None:
        node, _, move = action.value.partition(" ")
        if node == str(self.study.node):  # else it is a click on the decision before
            self.study.play(move)

    def marked_moves(self) -> tuple[str, ...]:
        return best_moves(self._advice_job.advice) if self._advice_job else ()

    def _explained(self, advice: Advice) -> Option:
        return advice[self._chosen or advice.best]

    def draw(self, canvas: Canvas) -> Content:
        if not self._advice_job:
            return el("p", say("over" if self.study.game.seat_to_move is None else "waiting"))
        advice = self._advice_job.advice
        explained = self._explained(advice)

        def row(option: Option, cells: Content) -> Element:
            is_pressed = str(option is explained).lower()
            return self.button(".option", cells, "choose", option.move, aria_pressed=is_pressed)

        more = self.button("", say("more"), "more", disabled=self.work is not None)
        footer = el(".heading", el("span.note", say("playouts", playouts=advice.playouts)), more)
        if not self._explains_beside:
            return [option_list(advice, row), small_print(advice), footer]
        caution, assumes = small_print(advice)
        return [option_list(advice, row), caution, el(".why.beside", self._words(advice, assumes)), footer]

    @property
    def _explains_beside(self) -> bool:
        return self.page.board.is_tall

    def under_table(self, canvas: Canvas) -> Content:
        if not self._advice_job:
            return None
        advice = self._advice_job.advice
        bars = difference_bars(advice.view, self._explained(advice))
        if self._explains_beside:
            return el("section.panel.why.bars", bars, el(".buttons", _question_button()))
        return el("section.panel.why", self._words(advice), bars)

    def _words(self, advice: Advice, afterword: Content = None) -> Element:
        option = self._explained(advice)
        buttons = [
            self.button(".primary", say("play"), "play", f"{self.study.node} {option.move}"),
            self.button("", say("continue"), "continue", option.move),
            not self._explains_beside and _question_button(),
        ]
        return el(
            ".words",
            el("h2", say("why", move=title_of(advice.view, option.move))),
            el(".scrolls", explanation(advice, option), afterword),
            el(".buttons", buttons),
        )


def _question_button() -> Element:
    return button("", what_if_say("question"), "dialog", "question")
