"""A game at a screen, with all that its viewer has chosen. Pages and widgets draw it, and observe it."""

import secrets
from collections.abc import Callable

from mcnb.core.caches import forget_tables
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import SOON
from mcnb.ui.board import Board, Scene
from mcnb.ui.boards import board_of
from mcnb.ui.course.coach.playback import CoachedPlayback
from mcnb.ui.history import EVERYTHING
from mcnb.ui.parts.log import PACES
from mcnb.ui.parts.table import Shown
from mcnb.ui.playback import Playback
from mcnb.ui.setup_form import read_options
from mcnb.ui.what_if.advice.job import AdviceJob
from mcnb.ui.what_if.advice.options import best_moves


class TableModel(Responder):
    """It answers the clicks on any of its parts. Its pace and the counting of cash last from game to game."""

    playback: Playback  # once it `has_game`
    hint_playouts = 1500

    def __init__(self) -> None:
        self.has_game = False
        self.key = ""  # another for each game that is shown
        self.selected = ""  # the first half of a choice that takes two clicks, perhaps on two parts
        self.pace, self.counting = "normal", False
        self.hint: AdviceJob | None = None
        self._observers: list[Callable[[], None]] = []
        self._moment: object = None

    def observe(self, observer: Callable[[], None]) -> None:
        """Call `observer` whenever another moment has come on the screen, by a click or by code."""
        self._observers.append(observer)

    def _notify(self) -> None:
        playback = self.playback
        moment = playback, playback.game.current, playback.cursor, playback.fixed_viewer
        if self._moment != moment:
            self._moment, self.hint, self.selected = moment, None, ""
            for observer in self._observers:
                observer()

    def show(self, playback: Playback) -> None:
        if self.has_game:
            forget_tables()
        self.playback, self.has_game, self.key = playback, True, secrets.token_hex(4)
        self._notify()

    def sync(self) -> None:
        """Follow what code has done to the game or the playback."""
        if self.has_game:
            self.playback.sync()
            self._notify()

    @property
    def turn(self) -> str:
        return f"{self.key}/{self.playback.game.current}/{self.playback.cursor}"

    @property
    def board(self) -> Board:
        return board_of(self.playback.game.tree.engine.name)

    def shown(self) -> Shown:
        playback, masked_steps = self.playback, self.playback.masked_steps()
        hinted, *also_hinted = best_moves(self.hint.advice) if self.hint else ("",)
        scene = Scene(
            self.board,
            playback.view(),
            None if playback.curtain else masked_steps[playback.cursor].event,
            playback.bots,
            all_cash=self.counting or playback.shows_all,
            face_up=playback.fixed_viewer == EVERYTHING,
            selected=self.selected,
            hinted=hinted,
            also_hinted=also_hinted,
            cached=playback.history.cached,
        )
        return Shown(scene, masked_steps, playback.cursor)

    @property
    def delay(self) -> int | None:
        """Milliseconds until autoplay shows the next event. One's own moves need little time to sink in."""
        playback, pace = self.playback, PACES[self.pace]
        if self.hint and not self.hint.is_done:
            return SOON
        if not (playback.is_running and playback.can_advance):
            return None
        if playback.is_hurrying:
            return SOON
        if self.board.is_slight(playback.masked_steps()[playback.cursor].event):
            return pace // 6
        return pace // (2 if playback.shows_human_move else 1)

    # Actions. At an instant pace, whatever lets the game go on takes it to the next decision.

    def handle(self, action: Action) -> None:
        try:
            super().handle(action)
        finally:
            self._notify()

    @property
    def _is_instant(self) -> bool:
        return not PACES[self.pace]

    @action("move", timely=True, once=True)
    def _move(self, action: Action) -> None:
        self.playback.play(action.value)
        if self._is_instant and self.playback.is_running:
            self.playback.skip()

    @action("select", timely=True)
    def _select(self, action: Action) -> None:
        self.selected = action.value

    @action("tick")
    def _tick(self, action: Action) -> None:
        if hint := self.hint:
            self.hint = None  # one that fails is not tried again
            hint.tick()
            self.hint = hint
        else:
            self._go_on(at_once=self._is_instant)

    def _go_on(self, *, at_once: bool) -> None:
        playback = self.playback
        (playback.hurry if playback.is_hurrying else playback.skip if at_once else playback.forward)()

    @action("skip")
    def _skip(self, action: Action) -> None:
        self.playback.skip()

    @action("back", "forward")
    def _step(self, action: Action) -> None:
        self.playback.step(action.value, -1 if action.act == "back" else +1)

    @action("look")
    def _look(self, action: Action) -> None:
        self.playback.look_at(int(action.value))

    @action("resume")
    def _resume(self, action: Action) -> None:
        self.playback.resume()

    @action("autoplay")
    def _toggle_autoplay(self, action: Action) -> None:
        self.playback.toggle_autoplay()

    @action("undo")
    def _undo(self, action: Action) -> None:
        self.playback.undo()

    @action("lift-curtain", timely=True, once=True)
    def _lift_curtain(self, action: Action) -> None:
        self.playback.lift_curtain()

    @action("hint", timely=True)
    def _ask_for_hint(self, action: Action) -> None:
        self.selected = ""
        if not self.hint and (view := self.playback.decision_view()):
            self.hint = AdviceJob(view, self.hint_playouts)

    @action("pace")
    def _set_pace(self, action: Action) -> None:
        self.pace = action.form["pace"] if action.form["pace"] in PACES else self.pace

    @action("count")
    def _count_cash(self, action: Action) -> None:
        self.counting = bool(action.form["count"])

    @action("seats")
    def _seat_bots(self, action: Action) -> None:
        self.playback.seat_bots(read_options(self.playback, action.form))
        self.hint, self.selected = None, ""

    @action("heard")
    def _hear_coach(self, action: Action) -> None:
        if isinstance(self.playback, CoachedPlayback) and self.playback.hear(action.value):
            self._go_on(at_once=self._is_instant and self.playback.is_running)

    @action("coach")
    def _toggle_coach(self, action: Action) -> None:
        if isinstance(self.playback, CoachedPlayback):
            self.playback.coach.is_on = not self.playback.coach.is_on
