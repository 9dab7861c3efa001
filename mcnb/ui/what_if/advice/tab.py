"""The Advice tab's state and actions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mcnb.ui.actions import Action, action
from mcnb.ui.html import Content, Element, el
from mcnb.ui.what_if.advice.continuation import Continuation
from mcnb.ui.what_if.advice.counsel import Counsel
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
        self._counsels: dict[int, Counsel] = {}  # by node, the latest last
        self._chosen = ""  # the option that is explained, if not the best

    @property
    def _counsel(self) -> Counsel | None:
        return self._counsels.get(self.study.node)

    def arrive(self) -> None:
        self.stop()
        self._chosen = ""
        game = self.study.game
        if game.seat_to_move is None:
            return
        counsel = self._counsels.pop(game.current, None) or Counsel(game.view(), PLAYOUTS)
        self._counsels = dict([*self._counsels.items(), (game.current, counsel)][-_REMEMBERED:])
        if not counsel.is_done:
            self.start(counsel)

    @action("choose", "continue")
    def _choose(self, action: Action) -> None:
        if self._counsel and action.value in (advice := self._counsel.advice).view.moves:
            self._chosen, option = action.value, advice[action.value]
            if action.act == "continue":
                self.page.detour = Continuation(self.page, advice, option, option.compared_with, say("back"))

    @action("more")
    def _search_more(self, action: Action) -> None:
        if counsel := self._counsel:
            counsel.go_on()
            self.start(counsel)

    @action("play")
    def _play(self, action: Action) -> None:
        node, _, move = action.value.partition(" ")
        if node == str(self.study.node):  # else it is a click on the decision before
            self.study.play(move)

    def marked_moves(self) -> tuple[str, ...]:
        return best_moves(self._counsel.advice) if self._counsel else ()

    def _explained(self, advice: Advice) -> Option:
        return advice[self._chosen or advice.best]

    def draw(self, canvas: Canvas) -> Content:
        if not self._counsel:
            return el("p", say("over" if self.study.game.seat_to_move is None else "waiting"))
        advice = self._counsel.advice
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
        if not self._counsel:
            return None
        advice = self._counsel.advice
        bars = difference_bars(advice.view, self._explained(advice))
        if self._explains_beside:
            return el("section.panel.why.bars", bars)
        return el("section.panel.why", self._words(advice), bars)

    def _words(self, advice: Advice, afterword: Content = None) -> Element:
        option = self._explained(advice)
        buttons = [
            self.button(".primary", say("play"), "play", f"{self.study.node} {option.move}"),
            self.button("", say("continue"), "continue", option.move),
        ]
        return el(
            ".words",
            el("h2", say("why", move=title_of(advice.view, option.move))),
            el(".scrolls", explanation(advice, option), afterword),
            el(".buttons", buttons),
        )
