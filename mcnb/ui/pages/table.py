"""The page on which a game is played."""

from collections.abc import Mapping, Sequence

from mcnb.core.explanations import RuleEntry
from mcnb.core.game import Game
from mcnb.core.text import Text
from mcnb.course.coach import CoachedGame
from mcnb.ui import export, say
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import App, Dialog, Frame, Page
from mcnb.ui.autosave import Autosave, owner
from mcnb.ui.better import parts as better
from mcnb.ui.better.scorekeeper import Scorekeeper
from mcnb.ui.course.coach import drawing as coach
from mcnb.ui.course.coach.playback import CoachedPlayback
from mcnb.ui.history import EVERYTHING
from mcnb.ui.html import Content, el
from mcnb.ui.links.subjects import Table
from mcnb.ui.model import TableModel
from mcnb.ui.parts import dialogs, header, log, scores, table, turn
from mcnb.ui.parts.controls import button
from mcnb.ui.playback import Playback, Seat, playback_of, usual_seats
from mcnb.ui.what_if.study import Origin


class ModelPage(Page):
    """Shows a `TableModel`, or a part of it, and passes it the clicks."""

    def __init__(self, model: TableModel) -> None:
        self.model = model

    @property
    def playback(self) -> Playback:
        return self.model.playback

    @property
    def game(self) -> str | None:
        return self.playback.game.tree.engine.name if self.model.has_game else None

    @property
    def turn(self) -> str:
        return self.model.turn

    @property
    def inner(self) -> Sequence[Responder]:
        return (self.model,)

    @property
    def delay(self) -> int | None:
        return self.model.delay

    def rulebook(self) -> Sequence[RuleEntry]:
        return self.model.board.rules_in_play(self.playback.game.state.rules)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        playback, shown = self.playback, self.model.shown()
        scene = shown.scene
        match frame.dialog:
            case "log":
                return table.whole_log(shown)
            case "score" if playback.shows_all_scores:
                return self.score_title, scores.charted_sheet(scene, frame.lang, frame.specs)
            case "score" if scene.view.seat is not None:
                return self.score_title, scores.own_score(scene, scene.view.seat)
        return super().draw_dialog(frame)

    @property
    def is_final(self) -> bool:
        return self.playback.is_over and self.playback.is_now

    @property
    def score_title(self) -> Text:
        return self.playback.masked_steps()[-1].event.story.headline if self.is_final else say("if-ended")


class TablePage(ModelPage):
    """It is autosaved if `is_kept`."""

    def __init__(self, app: App, *, is_kept: bool) -> None:
        super().__init__(TableModel())
        self._app, self._is_kept = app, is_kept
        self.model.observe(self._follow_model)
        self._is_over = False
        self.autosave: Autosave | None = None
        self.keeper: Scorekeeper | None = None
        self._stored: object = None

    def begin(self, game: Game, bots: Sequence[Seat] | None = None, *, is_fresh: bool = False) -> None:
        """Only a game can be rated that `is_fresh`: just dealt, from a seed that nobody chose."""
        self._show(playback_of(game, bots or usual_seats(game)), is_fresh=is_fresh)

    def adopt(self, model: TableModel) -> None:
        """Show a model that other pages show too."""
        self.model, self._is_over = model, model.playback.is_over
        model.observe(self._follow_model)

    def reopen(self, file: Autosave, game: Game) -> None:
        coached = CoachedPlayback.reopened(game, file.id)
        self._show(coached or playback_of(game, usual_seats(game)), file)

    def coach(self, plan: CoachedGame) -> None:
        """A coached game that is under way goes on."""
        if (
            not (self.game == plan.game and isinstance(self.playback, CoachedPlayback))
            or self.playback.is_over
        ):
            self._show(*CoachedPlayback.latest(plan, is_kept=self._is_kept))

    def _show(self, playback: Playback, file: Autosave | None = None, *, is_fresh: bool = False) -> None:
        self.model.show(playback)
        self.autosave = (file or Autosave()) if self._is_kept else None
        file_id = self.autosave.id if self.autosave else None
        self.keeper = Scorekeeper(playback, owner(file_id), is_fresh=is_fresh) if file_id else None
        self._stored = playback.mark if file else None

    @property
    def origin(self) -> Origin:
        """The moment of the game that is on the screen."""
        playback = self.playback
        node, key = (
            playback.history.moments[playback.cursor].node,
            self.autosave.id if self.autosave else self.model.key,
        )
        return Origin(playback.game.copy(), node, EVERYTHING if playback.shows_all else playback.viewer, key)

    @property
    def can_share(self) -> bool:
        return True

    def shared(self) -> Table:
        origin = self.origin
        game = Game(origin.game.tree, origin.node, origin.game.bots)
        return Table(game, origin.viewer, counts_cash=self.model.counting, latest=origin.game.current)

    # Keeping

    @property
    def address(self) -> dict[str, str]:
        return {
            "game": self.autosave.id if self.autosave else "",
            "pace": self.model.pace,
            "count": "1" * self.model.counting,
        }

    def go_to(self, address: Mapping[str, str]) -> None:
        self.model.pace = address["pace"] if address.get("pace") in log.PACES else self.model.pace
        self.model.counting = "count" in address

    @property
    def is_unsaved(self) -> bool:
        return bool(self.autosave and self._stored != self.playback.mark)

    def store(self) -> None:
        if self.autosave and self.keeper and self.is_unsaved:
            self._stored = self.playback.mark
            try:
                self.playback.keep(self.autosave)
            finally:  # the result counts even if the game can't be saved
                self.keeper.follow(self.autosave.id)

    def _follow_model(self) -> None:
        """The score sheet opens by itself when the screen reaches the end."""
        was_over, self._is_over = self._is_over, self.playback.is_over
        if self._is_over and not was_over:
            self._app.dialog = "score"

    @action("export", once=True)
    def _export(self, action: Action) -> None:
        game, masked_steps = self.playback.game, self.playback.masked_steps()
        self._app.download(*export.export(action.value, self.model.board, game, masked_steps, self._app.lang))

    # Drawing

    def rounds(self) -> Content:
        game = self.playback.game
        return header.rounds(
            game.tree.engine.rounds(game.state.rules), self.playback.masked_steps(), self.playback.cursor
        )

    def tools(self) -> Content:
        return header.game_tools(self.playback.last_human_decision() is not None, self._is_kept)

    def draw(self, frame: Frame) -> Content:
        model, playback, shown = self.model, self.playback, self.model.shown()
        keeper = None if isinstance(playback, CoachedPlayback) else self.keeper
        status, on_phone = (better.status_line(keeper, cls) if keeper else None for cls in ("", "on-phone"))
        desk = table.desk(shown, frame, [log.stepper(playback, model.pace), status], on_phone)
        panel = turn.turn_panel(shown.scene, playback, model.hint)
        if isinstance(playback, CoachedPlayback):
            return el("main.play", desk, coach.with_coach(playback, panel), tabindex=-1)
        return el("main.play", desk, panel)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        playback, scene = self.playback, self.model.shown().scene
        match frame.dialog:
            case "save":
                choices = dialogs.save_choices(self.model.board, self._is_kept)
                return say("save"), [choices, dialogs.unsaved(playback.game)]
            case "options":
                return say("options"), dialogs.options(scene, playback, self.model.counting)
            case "score" if self.is_final and isinstance(playback, CoachedPlayback):
                return self.score_title, [scores.explained_sheet(scene), coach.onward(playback)]
            case "score" if self.is_final:
                explore = el(
                    ".buttons", turn.review_button(scene), button("", say("what-if.game"), "what-if")
                )
                sheet = scores.charted_sheet(scene, frame.lang, frame.specs)
                return self.score_title, [
                    better.outcome(self.keeper) if self.keeper else None,
                    sheet,
                    explore,
                ]
        return super().draw_dialog(frame)
