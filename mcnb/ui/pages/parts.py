"""Each part of the table as a page of its own, for a notebook to arrange."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from typing import Any

from mcnb.core.errors import Error, quoted
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.text import Text
from mcnb.core.typed import fold
from mcnb.ui import say
from mcnb.ui.actions import Action, action
from mcnb.ui.app import SOON, App, Frame, Page
from mcnb.ui.board import ChartCard
from mcnb.ui.html import Content, el, render
from mcnb.ui.model import TableModel
from mcnb.ui.pages.table import ModelPage
from mcnb.ui.parts import log, scores, table, turn
from mcnb.ui.what_if.advice.job import AdviceJob
from mcnb.ui.what_if.advice.panel import advice_panel


class PartApp(App):
    """One page without a header."""

    css_class = "bare part"

    def __init__(self, page: ModelPage, lang: str) -> None:
        super().__init__(lang, lambda _name, _content: None)
        self._page = page

    @property
    def page(self) -> Page:
        return self._page

    def show_page(self, name: str) -> None:
        """There is no other."""

    def header(self) -> Content:
        return None

    def attributes(self) -> dict[str, object]:
        return super().attributes() | {"data_model": self._page.model.key, "data_shared": True}


class BoardPage(ModelPage):
    """Whatever else a move needs comes below it, unless `others` says that another widget shows that page."""

    def __init__(self, model: TableModel, others: Callable[[], Container[type]]) -> None:
        super().__init__(model)
        self._others = others

    def draw(self, frame: Frame) -> Content:
        scene, playback, others = self.model.shown().scene, self.playback, self._others()
        players = bool(scene.view.moves) and PlayersPage not in others and scene.board.players(scene)
        has_choice = players and any(
            f'data-act="{act}"' in render(el("div", players), frame.lang) for act in ("move", "select")
        )
        needs_turn = (
            TurnPage not in others and bool(playback.humans) and playback.game.seat_to_move is not None
        )
        return el(
            "main",
            el(".desk", scene.board.playing_area(scene), has_choice and players),
            needs_turn and turn.turn_panel(scene, playback, self.model.hint),
            tabindex=-1,
        )


class PlayersPage(ModelPage):
    def draw(self, frame: Frame) -> Content:
        scene = self.model.shown().scene
        return el("main", el(".desk", scene.board.players(scene)))


class TurnPage(ModelPage):
    def draw(self, frame: Frame) -> Content:
        return el("main", turn.turn_panel(self.model.shown().scene, self.playback, self.model.hint))


class StepperPage(ModelPage):
    def draw(self, frame: Frame) -> Content:
        return el("main.panel", log.stepper(self.playback, self.model.pace))


class LogPage(ModelPage):
    def draw(self, frame: Frame) -> Content:
        scene, masked_steps, cursor = self.model.shown()
        return el("main", log.recent_log(scene, masked_steps[: cursor + 1]))


class ScoresPage(ModelPage):
    def draw(self, frame: Frame) -> Content:
        scene = self.model.shown().scene
        if self.playback.shows_all_scores:
            sheet = scores.explained_sheet(scene)
        elif scene.view.seat is None:
            sheet = el("p.note", say("part.no-viewer"))
        else:
            sheet = scores.own_score(scene, scene.view.seat)
        return el("main.panel", el("h2", self.score_title), sheet)


class AdvicePage(ModelPage):
    """It searches while the table stands still."""

    def __init__(self, model: TableModel) -> None:
        super().__init__(model)
        self._search: tuple[object, AdviceJob | None] = None, None
        self._failure: Text | None = None  # of an own rule, in the search

    @property
    def _job(self) -> AdviceJob | None:
        playback = self.playback
        is_moving = playback.is_running and playback.can_advance
        moment = self.turn, playback.viewer, is_moving
        if self._search[0] != moment:
            view = None if is_moving else playback.decision_view()
            self._search, self._failure = (moment, None), None
            with self._reporting():
                self._search = moment, AdviceJob(view, self.model.hint_playouts) if view else None
        return self._search[1]

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            self._search, self._failure = (self._search[0], None), error.message

    @property
    def delay(self) -> int | None:
        return SOON if self._job and not self._job.is_done else super().delay

    def handle(self, action: Action) -> None:
        if action.act == "tick" and self._job and not self._job.is_done:
            with self._reporting():
                self._job.tick()
        else:
            super().handle(action)

    def draw(self, frame: Frame) -> Content:
        if job := self._job:
            return el("main", advice_panel(job.advice))
        return el(
            "main", el(".panel.note", self._failure or self.playback.hindrance or say("part.no-decision"))
        )


class ChartPage(ModelPage):
    """`name` is that of one of the game's charts, or of one of a chart's tabs. Raises `Error` otherwise."""

    def __init__(self, model: TableModel, name: Any) -> None:
        super().__init__(model)
        cards = table.chart_cards(model.shown(), Frame("en", {}))
        known = {key: place for place, card in enumerate(cards) for key in _names(card)}
        self._tab = next((key for key in known if fold(key) == fold(str(name))), "")
        if not self._tab:
            title = self.playback.game.tree.engine.spec.title
            raise Error(say("part.no-chart", game=title, name=quoted(name), known=[*map(quoted, known)]))
        self._place = known[self._tab]

    @action("tab")
    def _choose_tab(self, action: Action) -> None:
        self._tab = action.value

    def draw(self, frame: Frame) -> Content:
        frame = frame._replace(tab=self._tab)
        return el("main", table.charts([table.chart_cards(self.model.shown(), frame)[self._place]], frame))


def _names(card: ChartCard) -> list[str]:
    return [key for key, _ in card.tabs] or [card.name]
