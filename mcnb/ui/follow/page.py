"""The page that lies beside the board: it asks what happened next, and keeps the figures."""

import secrets
from collections.abc import Sequence

from mcnb.core import saves, typed
from mcnb.core.errors import IllegalMove, at
from mcnb.core.explanations import RuleEntry
from mcnb.core.following.game import FollowedGame
from mcnb.core.set_right import SetRight
from mcnb.ui import export
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, action
from mcnb.ui.app import SOON, App, Dialog, Frame, Page
from mcnb.ui.autosave import Autosave
from mcnb.ui.board import Board, Scene
from mcnb.ui.boards import board_of
from mcnb.ui.follow import dialogs, panel, say
from mcnb.ui.history import EVERYTHING, History, Viewer
from mcnb.ui.html import Content, el
from mcnb.ui.links.subjects import Table
from mcnb.ui.model import TableModel
from mcnb.ui.parts import dialogs as shared_dialogs
from mcnb.ui.parts import header, scores, table, turn
from mcnb.ui.parts.controls import button, open_anything
from mcnb.ui.what_if.advice.job import AdviceJob
from mcnb.ui.what_if.study import Origin

_CORRECTION = "correction"


class FollowPage(Page):
    """It is autosaved if it has a `file`."""

    def __init__(self, app: App, game: FollowedGame, file: Autosave | None) -> None:
        self._app, self.followed, self.file = app, game, file
        self._history, self._key = History(game), file.id if file else secrets.token_hex(4)
        self._stored = self._mark if file and file.content else None
        self._correcting: int | None = None  # the number of the entry that is asked for again
        self._has_own_place = False  # in the browser's history, so that Back ends a correction
        self._refusal: IllegalMove | None = None
        self._advice: AdviceJob | None = None
        self._round: int | None = None  # whose entries are listed, if not the latest one's
        self._group = ""  # of the figures that are listed

    @property
    def game(self) -> str:
        return self.followed.tree.engine.name

    @property
    def board(self) -> Board:
        return board_of(self.game)

    @property
    def turn(self) -> str:
        return f"{self._key}/{self.followed.current}/{self._correcting}"

    @property
    def delay(self) -> int | None:
        return SOON if self._advice and not self._advice.is_done else None

    @property
    def origin(self) -> Origin:
        """For What if. While the game runs, its made-up cards are imagined afresh there."""
        game, engine = self.followed.filled_in(), self.followed.engine
        viewer: Viewer = engine.follower if engine.has_secrets and self.followed.decision else EVERYTHING
        return Origin(game, game.current, viewer, f"{self._key}/{self.followed.current}")

    @property
    def can_share(self) -> bool:
        return True

    def shared(self) -> Table:
        origin = self.origin
        return Table(origin.game, origin.viewer, counts_cash=True)

    def rulebook(self) -> Sequence[RuleEntry]:
        return self.board.rules_in_play(self.followed.state.rules)

    @property
    def place(self) -> str:
        """A correction is a step for the browser's Back. The next ones use the same step."""
        return _CORRECTION if self._has_own_place else ""

    def arrive(self) -> None:
        self._has_own_place = False

    def go_back_to(self, place: str) -> None:
        """Back ends a correction, and never begins one: the next tap would replace an entry unawares."""
        self._has_own_place = place == _CORRECTION
        if not self._has_own_place:
            self._correcting = self._refusal = None

    # Entries

    @action("enter", timely=True, once=True)
    def _enter(self, action: Action) -> None:
        """With no value, the entry that is being corrected is taken out."""
        game, was_over = self.followed, self.followed.decision is None
        try:
            if self._correcting:
                game.correct(self._correcting, action.value or None)
            else:
                game.play(action.value)
        except IllegalMove as refusal:
            self._refusal = refusal
            return
        self._move_on()
        if game.decision is None and not was_over:
            self._app.dialog = "score"

    def _move_on(self) -> None:
        self._correcting = self._refusal = self._advice = self._round = None

    @action("correct", timely=True)
    def _correct(self, action: Action) -> None:
        """Ask for an entry again, or with no value go back to the present."""
        self._correcting = self.followed.place_of(action.value) if action.value else None
        self._has_own_place |= bool(self._correcting)
        self._refusal, self._advice, self._app.dialog = None, None, ""

    @action("undo")
    def _undo(self, action: Action) -> None:
        self.followed.undo()
        self._move_on()

    @action("look")
    def _list_a_round(self, action: Action) -> None:
        steps = self._shown().masked_steps
        self._round = steps[typed.whole_number(action.value, 0, len(steps) - 1)].event.round
        self._app.dialog = "entries"

    @action("round")
    def _list_another_round(self, action: Action) -> None:
        self._round = int(action.value)

    @action("group")
    def _list_figures(self, action: Action) -> None:
        self._group = action.form["group"]

    @action("figure", timely=True)
    def _set_figure(self, action: Action) -> None:
        """The value is a figure's place, and after it a number unless its field has one.

        Steps on one figure make one entry.
        """
        game, (place, _, number) = self.followed, action.value.partition("/")
        figure = game.figures_to_set()[int(place)]
        with at(figure.label):
            value = typed.whole_number(number or action.form[f"figure-{place}"], figure.low, figure.high)
        move, last = SetRight(figure.key, value).written(game.players), game.node
        if (
            isinstance(last.move, SetRight)
            and last.move.key == figure.key
            and not (last.forced or figure.low)
        ):
            earlier = game.before(game.entry_count).figures_to_set()
            is_undone = any((each.key, each.value) == (figure.key, value) for each in earlier)
            game.correct(-1, None if is_undone else move)
        elif value != figure.value:
            game.play(move)
        self._move_on()

    @action("advice", timely=True)
    def _toggle_advice(self, action: Action) -> None:
        view = self.followed.view()
        self._advice = AdviceJob(view, TableModel.hint_playouts) if view.moves and not self._advice else None

    @action("tick")
    def _tick(self, action: Action) -> None:
        advice, self._advice = self._advice, None  # one that fails is not tried again
        if advice:
            advice.tick()
            self._advice = advice

    @action("export", once=True)
    def _export(self, action: Action) -> None:
        steps = self._shown().masked_steps
        self._app.download(*export.export(action.value, self.board, self.followed, steps, self._app.lang))

    # Keeping

    @property
    def address(self) -> dict[str, str]:
        return {"game": self.file.id if self.file else ""}

    @property
    def _mark(self) -> object:
        return self.followed.current, self.followed.tree.waiting, self.followed.tree.jumps

    @property
    def is_unsaved(self) -> bool:
        return self.file is not None and self._stored != self._mark

    def store(self) -> None:
        if self.file and self.is_unsaved:
            self._stored = self._mark
            self.file.write(self.followed.as_save)

    # Drawing

    def _shown(self) -> table.Shown:
        steps = self._history.masked_steps(self.followed.engine.follower)
        everyone = [None] * len(self.followed.players)
        scene = Scene(
            self.board,
            steps[-1].view(),
            steps[-1].event,
            everyone,
            all_cash=True,
            cached=self._history.cached,
        )
        return table.Shown.latest(scene, steps)

    def rounds(self) -> Content:
        game, shown = self.followed, self._shown()
        return header.rounds(game.engine.rounds(game.state.rules), shown.masked_steps, shown.cursor)

    def tools(self) -> Content:
        opening = self.file is not None and open_anything(ui_say("open"), saves.MAX_BYTES)
        return [button("", ui_say("save"), "dialog", "save"), opening]

    def draw(self, frame: Frame) -> Content:
        shown = self._shown()
        asking = panel.Asking(self.followed, self._correcting, self._refusal, self._advice)
        return el("main.play.follow", table.desk(shown, frame), panel.panel(shown.scene, asking))

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        game, shown = self.followed, self._shown()
        match frame.dialog:
            case "entries":
                return say("entries"), dialogs.entries(game, shown.scene, self._round)
            case "figures":
                return say("figures"), dialogs.figures(game, self._group)
            case "log":
                return table.whole_log(shown)
            case "save":
                return ui_say("save"), shared_dialogs.save_choices(self.board, self.file is not None)
            case "score" if game.decision:
                return ui_say("if-ended"), scores.explained_sheet(shown.scene)
            case "score":
                sheet = scores.charted_sheet(shown.scene, frame.lang, frame.specs)
                buttons = turn.review_button(shown.scene), button("", say("figures"), "dialog", "figures")
                return shown.masked_steps[-1].event.story.headline, [sheet, el(".buttons", buttons)]
        return super().draw_dialog(frame)
