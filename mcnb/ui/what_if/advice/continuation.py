"""A typical playout of a move, to step through on the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mcnb.core.events import Event
from mcnb.core.game import Game, View
from mcnb.core.tree import ROOT
from mcnb.ui.actions import Action, action
from mcnb.ui.board import Scene
from mcnb.ui.history import EVERYTHING, History, MaskedStep
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, token
from mcnb.ui.what_if.advice.words import percent, say, title_of
from mcnb.ui.what_if.lines.words import move_text
from mcnb.ui.what_if.steps import stepper, told
from mcnb.ui.what_if.tab import TemporaryView, Workspace

if TYPE_CHECKING:
    from mcnb.analysis.advice import Advice, Option
    from mcnb.core.text import Text
    from mcnb.ui.what_if.tab import Canvas


class Continuation(TemporaryView):
    """It begins with the move made. The line of the move `beside`, if any, is offered on the same cards."""

    def __init__(
        self, page: Workspace, advice: Advice, option: Option, beside: Option | None, way_back: Text
    ) -> None:
        super().__init__(page)
        self._view, self._game = advice.view, option.continuation(beside)
        self.note = say.of(advice.view.engine, "line.cards", name=self._view.spoken_names[advice.search.seat])
        self.way_back, self._playout_runner = way_back, advice.search.playout_runner
        tree = self._game.tree
        self._lines = {
            each.move: tree.line(tree.line_end(tree.child(ROOT, self._view.moves[each.move]) or ROOT))
            for each in ([option, beside] if beside else [option])
        }
        self._move, self._step = option.move, 1
        self._past = page.study.cursor + 1
        self._history = History(Game(tree), page.study.masked_steps()[: self._past])

    @property
    def _line(self) -> list[int]:
        return self._lines[self._move]

    @property
    def _node(self) -> int:
        return self._line[self._step]

    @action("back")
    def _back(self, action: Action) -> None:
        self._step = max(self._step - 1, 0) if action.value == "move" else 0

    @action("forward")
    def _forward(self, action: Action) -> None:
        self._go_to(self._step + 1 if action.value == "move" else len(self._line))

    @action("view:step")
    def _show_step(self, action: Action) -> None:
        self._go_to(int(action.value))

    def _go_to(self, step: int) -> None:
        self._step = min(step, len(self._line) - 1)

    @action("view:look")
    def _look(self, action: Action) -> None:
        (masked_steps, _), index = self.history(), int(action.value)
        self._step = (
            self._line.index(masked_steps[index].node) if self._past <= index < len(masked_steps) else 0
        )

    @action("view:line")
    def _switch_line(self, action: Action) -> None:
        if line := self._lines.get(action.value):  # the two ends are what one compares
            self._move, self._step = action.value, len(line) - 1 if self._node == self._line[-1] else 1

    def scene(self, selected: str) -> Scene:
        tree = self._game.tree
        view, events = View(tree.engine, tree.names, None, tree.state_at(self._node), []), self._events()
        return Scene(self.page.board, view, events[-1] if events else None, all_cash=True, face_up=True)

    def _events(self) -> Sequence[Event]:
        return self._game.tree.nodes[self._node].events

    def history(self) -> tuple[Sequence[MaskedStep], int]:
        self._history.game.go_to(self._node)
        masked_steps = self._history.masked_steps(EVERYTHING)
        return masked_steps, len(masked_steps) - 1

    def title(self, scene: Scene) -> Content:
        return say("line.title", step=self._step, steps=len(self._line) - 1)

    def story(self) -> Content:
        return told(self._events()) if self._step else el("p", say("line.start"))

    def controls(self) -> Content:
        return stepper(self._view.engine, self._step > 0, self._step < len(self._line) - 1, ("line", "move"))

    def side(self, canvas: Canvas) -> Content:
        moves = [self._entry(canvas.scene, step) for step in range(1, len(self._line))]
        about = "line.about" if len(self._lines) == 1 else "line.about-both"
        return [
            el(".line-choice", [self._line_button(move) for move in self._lines]),
            el("ol.moves.scrolls", moves, data_key=self._move),
            el("p.note", say.of(self._view.engine, about)),
        ]

    def _line_button(self, move: str) -> Element:
        tree, seat = self._game.tree, self._view.seat or 0
        end = tree.state_at(self._lines[move][-1])
        (outcome,) = self._playout_runner.outcomes([end], seat)
        score, is_later = tree.engine.scores(end)[seat], end.round > self._view.state.round + 1
        key = "line.final" if not end.agenda else "line.result.later" if is_later else "line.result"
        result = say(key, points=score.total, rank=score.rank, win=percent(outcome.win), round=end.round - 1)
        label = [el("strong", title_of(self._view, move)), el("small", result)]
        return button("", label, "view:line", move, aria_pressed=str(move == self._move).lower())

    def _entry(self, scene: Scene, step: int) -> Element:
        tree, node, is_here = self._game.tree, self._line[step], step == self._step
        seat = tree.nodes[node].seat or 0
        label: Content = [token(seat, scene.initials[seat]), move_text(tree, node)]
        move = button("", label, "view:step", step, aria_current=is_here and "step")
        return el("li", move, data_reveal=is_here and node)
