"""The page on which a game is played."""

import secrets
from collections.abc import Mapping, Sequence

from mcnb.core.explanations import Rule
from mcnb.core.game import Game
from mcnb.course.coach import CoachedGame
from mcnb.ui import export
from mcnb.ui.actions import Action, action
from mcnb.ui.app import SOON, App, Dialog, Frame, Page
from mcnb.ui.autosave import Autosave
from mcnb.ui.board import Board, Scene
from mcnb.ui.boards import board_of
from mcnb.ui.course.coach import drawing as coach
from mcnb.ui.course.coach.playback import CoachedPlayback
from mcnb.ui.history import EVERYTHING
from mcnb.ui.html import Content, el
from mcnb.ui.parts import charts, dialogs, header, log, scores, turn
from mcnb.ui.parts.controls import button
from mcnb.ui.playback import Playback, Seat, usual_seats
from mcnb.ui.setup_form import read_options
from mcnb.ui.what_if.advice.counsel import Counsel
from mcnb.ui.what_if.advice.options import best_moves
from mcnb.ui.what_if.study import Origin
from mcnb.ui.words import say

_HINT_SLICE = 0.1


class TablePage(Page):
    """It lasts from game to game, with its pace and the counting of cash. It autosaves if `is_kept`."""

    playback: Playback  # once it `has_game`
    hint_playouts = 1500
    slice = 0.2  # seconds for which bots may play before the page is drawn again

    def __init__(self, app: App, *, is_kept: bool) -> None:
        self._app, self._is_kept = app, is_kept
        self.has_game = False
        self.autosave: Autosave | None = None
        self.pace, self.counting = "normal", False
        self.hint: Counsel | None = None
        self._key = ""
        self._stored: object = None

    def begin(self, game: Game, bots: Sequence[Seat] | None = None) -> None:
        self._show(Playback(game, bots or usual_seats(game), self.slice))

    def reopen(self, id: str) -> None:
        file, game = Autosave.open(id)
        coached = CoachedPlayback.reopened(game, id, self.slice)
        self._show(coached or Playback(game, usual_seats(game), self.slice), file)

    def coach(self, plan: CoachedGame) -> None:
        """A coached game that is under way goes on."""
        if (
            not (self.game == plan.game and isinstance(self.playback, CoachedPlayback))
            or self.playback.is_over
        ):
            self._show(*CoachedPlayback.latest(plan, self.slice, is_kept=self._is_kept))

    def _show(self, playback: Playback, file: Autosave | None = None) -> None:
        self.playback, self.has_game, self.hint = playback, True, None
        self.autosave = (file or Autosave()) if self._is_kept else None
        self._key, self._stored = secrets.token_hex(4), playback.mark if file else None

    def sync(self) -> bool:
        """Follow moves made on the game by code. Returns whether there were any."""
        moved = self.has_game and self.playback.sync()
        if moved:
            self._app.selected, self.hint = "", None
        return moved

    @property
    def game(self) -> str | None:
        return self.playback.game.tree.engine.name if self.has_game else None

    @property
    def board(self) -> Board:
        return board_of(self.playback.game.tree.engine.name)

    @property
    def turn(self) -> str:
        return f"{self._key}/{self.playback.game.current}/{self.playback.cursor}"

    @property
    def origin(self) -> Origin:
        """The moment of the game that is on the screen."""
        playback = self.playback
        node, key = (
            playback.history.moments[playback.cursor].node,
            self.autosave.id if self.autosave else self._key,
        )
        return Origin(playback.game.copy(), node, EVERYTHING if playback.shows_all else playback.viewer, key)

    # Keeping

    @property
    def address(self) -> dict[str, str]:
        return {
            "game": self.autosave.id if self.autosave else "",
            "pace": self.pace,
            "count": "1" * self.counting,
        }

    def go_to(self, address: Mapping[str, str]) -> None:
        self.pace = address["pace"] if address.get("pace") in log.PACES else self.pace
        self.counting = "count" in address
        if "game" in address:
            self.reopen(address["game"])

    @property
    def is_unsaved(self) -> bool:
        return bool(self.autosave and self._stored != self.playback.mark)

    def store(self) -> None:
        if self.autosave and self.is_unsaved:
            self._stored = self.playback.mark
            self.playback.keep(self.autosave)

    # Actions. At an instant pace, whatever lets the game go on takes it to the next decision.

    def handle(self, action: Action) -> None:
        before, was_over = self.turn, self.playback.is_over
        try:
            super().handle(action)
        finally:
            self.hint = self.hint if self.turn == before else None
        if self.playback.is_over and not was_over:
            self._app.dialog = "score"

    @property
    def _is_instant(self) -> bool:
        return not log.PACES[self.pace]

    @action("move", timely=True, once=True)
    def _move(self, action: Action) -> None:
        self.playback.play(action.value)
        if self._is_instant and self.playback.is_running:
            self.playback.skip()

    @action("tick")
    def _tick(self, action: Action) -> None:
        if self.hint:
            self.hint.run(_HINT_SLICE)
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

    @action("unveil", timely=True, once=True)
    def _lift_curtain(self, action: Action) -> None:
        self.playback.lift_curtain()

    @action("hint", timely=True)
    def _ask_for_hint(self, action: Action) -> None:
        self.hint, self._app.selected = self.hint or Counsel(self.playback.view(), self.hint_playouts), ""

    @action("pace")
    def _set_pace(self, action: Action) -> None:
        self.pace = action.form["pace"] if action.form["pace"] in log.PACES else self.pace

    @action("count")
    def _count_cash(self, action: Action) -> None:
        self.counting = bool(action.form["count"])

    @action("seats")
    def _seat_bots(self, action: Action) -> None:
        self.playback.seat_bots(read_options(self.playback, action.form))
        self._app.selected, self.hint = "", None

    @action("export", once=True)
    def _export(self, action: Action) -> None:
        game, glimpses = self.playback.game, self.playback.glimpses()
        self._app.download(*export.export(action.value, self.board, game, glimpses, self._app.lang))

    @action("heard")
    def _hear_coach(self, action: Action) -> None:
        if isinstance(self.playback, CoachedPlayback) and self.playback.hear(action.value):
            self._go_on(at_once=self._is_instant and self.playback.is_running)

    @action("coach")
    def _toggle_coach(self, action: Action) -> None:
        if isinstance(self.playback, CoachedPlayback):
            self.playback.coach.is_on = not self.playback.coach.is_on

    # Drawing

    @property
    def delay(self) -> int | None:
        """Until autoplay shows the next event. One's own moves need little time to sink in."""
        playback, pace = self.playback, log.PACES[self.pace]
        if self.hint and not self.hint.is_done:
            return SOON
        if not (playback.is_running and playback.can_advance):
            return None
        if playback.is_hurrying:
            return SOON
        if self.board.is_slight(playback.glimpses()[playback.cursor].event):
            return pace // 6
        return pace // (2 if playback.shows_human_move else 1)

    def rounds(self) -> Content:
        game = self.playback.game
        return header.rounds(
            game.tree.engine.rounds(game.state.rules), self.playback.glimpses(), self.playback.cursor
        )

    def tools(self) -> Content:
        return header.game_tools(self.playback.last_human_decision() is not None, self._is_kept)

    def rulebook(self) -> Sequence[Rule]:
        return self.board.rulebook(self.playback.game.state.rules)

    def _scene(self, frame: Frame) -> Scene:
        playback = self.playback
        hinted, *also_hinted = best_moves(self.hint.advice) if self.hint else ("",)
        return Scene(
            self.board,
            playback.view(),
            None if playback.curtain else playback.glimpses()[playback.cursor].event,
            playback.bots,
            all_cash=self.counting or playback.shows_all,
            selected=frame.selected,
            hinted=hinted,
            also_hinted=also_hinted,
            recent=playback.history.recent,
        )

    def draw(self, frame: Frame) -> Content:
        playback, scene = self.playback, self._scene(frame)
        cards = self.board.charts(scene, playback.glimpses(), playback.cursor, frame.tab, frame.lang)
        frame.specs.update({card.name: card.spec for card in cards})
        desk = [
            self.board.table(scene),
            log.log_panel(scene, playback, self.pace),
            charts.chart_panels(cards, frame.tab),
        ]
        panel = turn.turn_panel(scene, playback, self.hint)
        if isinstance(playback, CoachedPlayback):
            return el("main.play", el(".desk", desk), coach.with_coach(playback, panel), tabindex=-1)
        return el("main.play", el(".desk", desk), panel)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        playback, scene = self.playback, self._scene(frame)
        match frame.dialog:
            case "save":
                return say("save"), [
                    dialogs.save_choices(self.board, self._is_kept),
                    dialogs.unsaved(playback.game),
                ]
            case "options":
                return say("options"), dialogs.options(scene, playback, self.counting)
            case "log":
                return say("log.title"), el("ol.entries", log.entries(scene, playback.glimpses()))
            case "score" if playback.shows_all:
                is_final = playback.is_over and playback.is_now
                title = playback.glimpses()[-1].event.story.headline if is_final else say("if-ended")
                if is_final and isinstance(playback, CoachedPlayback):
                    return title, [scores.explained_sheet(scene), coach.onward(playback)]
                explore = el(
                    ".buttons", turn.review_button(scene), button("", say("what-if.game"), "what-if")
                )
                return title, [scores.charted_sheet(scene, frame.lang, frame.specs), is_final and explore]
            case "score" if scene.view.seat is not None:
                return say("if-ended"), scores.own_score(scene, scene.view.seat)
        return super().draw_dialog(frame)
