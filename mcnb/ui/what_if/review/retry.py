"""A second try at a costly decision, with only what the player could know."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mcnb.core.game import Game
from mcnb.ui.actions import Action, action
from mcnb.ui.board import Scene
from mcnb.ui.history import History, MaskedStep
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button, token
from mcnb.ui.what_if.advice.continuation import Continuation
from mcnb.ui.what_if.advice.words import percent, title_of
from mcnb.ui.what_if.review import findings, say
from mcnb.ui.what_if.tab import TemporaryView, Workspace

if TYPE_CHECKING:
    from mcnb.analysis.advice import Option
    from mcnb.analysis.review import Mistake, Review
    from mcnb.ui.what_if.tab import Canvas


class Retry(TemporaryView):
    """Nothing names or hints at a good move until one is found or the solution is asked for."""

    way_back = say("back")

    def __init__(self, page: Workspace, review: Review, mistake: Mistake) -> None:
        super().__init__(page)
        self._review, self._mistake, self._view = review, mistake, mistake.advice.view
        self.note = say.of(self._view.engine, "retry.cards", name=self._view.spoken_names[review.seat])
        self._masked_steps = History(Game(review.game.tree, mistake.node)).masked_steps(review.seat)
        self._try: Option | None = None  # the latest
        self._is_solved = False

    @action("move", timely=True, once=True)
    def _attempt(self, action: Action) -> None:
        self._try = self._mistake.advice[action.value]
        self._is_solved |= self._mistake.accepts(action.value)

    @action("view:solve")
    def _solve(self, action: Action) -> None:
        self._try, self._is_solved = None, True

    @action("view:continue")
    def _play_out(self, action: Action) -> None:
        played = self._mistake.played
        option = self._try or played
        beside = played if option is not played else played.compared_with if self._is_solved else None
        self.page.temporary_view = Continuation(
            self.page, self._mistake.advice, option, beside, say("retry.back")
        )

    def scene(self, selected: str) -> Scene:
        options = self._mistake.advice.moves if self._is_solved else []
        best, *others = [each.move for each in options if self._mistake.accepts(each.move)] or [""]
        return Scene(
            self.page.board, self._view, all_cash=True, selected=selected, hinted=best, also_hinted=others
        )

    def history(self) -> tuple[Sequence[MaskedStep], int]:
        return self._masked_steps, len(self._masked_steps) - 1

    def title(self, scene: Scene) -> Content:
        seat = self._review.seat
        return [token(seat, scene.initials[seat]), el("span", findings.moment(self._mistake))]

    def story(self) -> Content:
        if self._try:
            return el("p", el("strong", findings.verdict(self._mistake, self._try)))
        if self._is_solved:
            return [el("p", el("strong", findings.better_moves(self._mistake))), el("p", say("retry.marked"))]
        decision, guide = self._view.decision, say.of(self._view.engine, "retry.guide")
        return [el("p", decision.prompt if decision else None), el("p.guide", guide)]

    def controls(self) -> Content:
        nodes = [each.node for each in self._review.mistakes]
        later = nodes[nodes.index(self.start) + 1 :] if self.start in nodes else []
        style = ".primary" if self._is_solved else ""
        return el(
            ".buttons",
            button("", say("retry.solve"), "view:solve", disabled=self._is_solved),
            [button(style, say("retry.next"), "review:retry", node) for node in later[:1]],
        )

    def side(self, canvas: Canvas) -> Content:
        played, tried = self._mistake.played, self._try
        task = say("retry.task", move=title_of(self._view, played.move), win=percent(played.win))
        line = say("retry.continue" if tried else "continue")
        return el(
            ".retry",
            el("h3", say("retry")),
            el("p", task),
            self._account(tried) if tried else None,
            bool(tried or self._is_solved) and button("", line, "view:continue"),
            self._is_solved and el(".solution", findings.solution(self._mistake)),
        )

    def _account(self, option: Option) -> Content:
        """Beside the move that was played: beside the best, the differences would give that away."""
        played, is_accepted = self._mistake.played, self._mistake.accepts(option.move)
        rating = say("retry.rating", move=title_of(self._view, option.move), win=percent(option.win))
        return el(
            ".try",
            el("p", el("strong", "✓ " if is_accepted else "✗ ", rating)),
            option is not played and el("p", option.why_beside(played)),
            cls=is_accepted and "accepted",
        )
