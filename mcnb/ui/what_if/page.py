"""The What if page: the ways onto it, its curtain and its autosave. An `OpenStudy` has what it shows."""

from collections.abc import Sequence
from typing import Any

from mcnb import ui
from mcnb.analysis.lines import lines_of
from mcnb.core.engine import Engine
from mcnb.core.explanations import RuleEntry
from mcnb.core.game import Game, View
from mcnb.core.loading import new_game
from mcnb.ui import export
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import SOON, App, Dialog, Frame, Page
from mcnb.ui.autosave import Autosave
from mcnb.ui.history import EVERYTHING
from mcnb.ui.html import Content
from mcnb.ui.links.subjects import Table
from mcnb.ui.parts import dialogs, header, scores
from mcnb.ui.what_if import drawing, keeping, say
from mcnb.ui.what_if.open_study import OpenStudy
from mcnb.ui.what_if.play_on import seat_choices
from mcnb.ui.what_if.question import question_form, question_offer
from mcnb.ui.what_if.study import Origin, Owner, Study


class WhatIfPage(Page):
    """It is autosaved if `is_kept`."""

    current_study: OpenStudy  # once it has been opened

    def __init__(self, app: App, *, is_kept: bool) -> None:
        self._app, self._is_kept = app, is_kept
        self._is_open = False
        self._last_moment: object = None  # where the played game stood at the last visit
        self._earlier: dict[object, tuple[Study, Autosave]] = {}  # by what they were made from
        self._stored: object = None
        self._viewer: Owner | None = None  # whose secrets the person at the screen may see
        self._is_shared = False  # whether several people play the game at the table

    def enter(self, engine: Engine[Any, Any], origin: Origin | None, *, afresh: bool = False) -> None:
        """Show the played game's moment. Unless `afresh`, the page stays as it was if that has not moved."""
        self._note_viewer(origin)
        is_other_game = self._is_open and self.current_study.study.tree.engine is not engine
        if origin and (afresh or is_other_game or _moment(origin) != self._last_moment):
            self._last_moment = _moment(origin)
            self._follow(origin)
        elif is_other_game or not self._is_open:
            self.new_position(engine)

    def _note_viewer(self, origin: Origin | None) -> None:
        """Whoever comes from the table has been through its curtain."""
        self._viewer = origin.owner() if origin else None
        everyone = origin.owner(of_real_cards=True) if origin else None
        self._is_shared = bool(everyone and everyone.is_shared)

    @property
    def curtain(self) -> Owner | None:
        """Whose secrets the page holds, if the person at the screen has yet to ask for them."""
        owner = self.current_study.study.owner
        if not owner or (self._viewer and self._viewer[:2] == owner[:2]):
            return None
        return owner if owner.seat is None or owner.is_shared or self._is_shared else None

    @action("lift-curtain", timely=True, once=True)
    def _lift_curtain(self, action: Action) -> None:
        self._viewer = self.current_study.study.owner

    @action("cards")
    def _switch_cards(self, action: Action) -> None:
        """Between imagined and real ones. The real ones are behind the curtain each time."""
        study = self.current_study.study
        if study.origin and not (study.is_imagined or self.curtain):
            self._viewer = study.origin.owner()
        self.current_study.switch_cards()

    def _follow(self, origin: Origin) -> None:
        self._remember()
        study, file = self._earlier.get(_source(origin)) or (Study.of(origin), None)
        if not (self._is_open and study is self.current_study.study):
            self._show(study, file)
        study.return_to(origin)
        self._remember()

    def _remember(self) -> None:
        if self._is_open and (origin := self.current_study.study.origin):
            self._earlier[_source(origin)] = self.current_study.study, self.current_study.file

    def new_position(
        self, engine: Engine[Any, Any], origin: Origin | None = None, game: Game | None = None
    ) -> None:
        """Open the editor on `game`, or else on a fresh table. `origin` is where the played game stands."""
        self._note_viewer(origin)
        self._last_moment = origin and _moment(origin)
        self._show(Study(game or new_game(engine.name))).open_tab("position")

    def open_game(self, game: Game | View) -> None:
        if isinstance(game, View):
            study = Study(game.imagine(keep_guesses=True), is_imagined=True)
            study.viewer = game.seat
        else:
            study = Study.of(Origin.of(game.filled_in() if game.followed_by else game))
            study.has_work |= has_lines(study.game)
        self._show(study)

    def open_study(self, study: Study) -> None:
        self._show(study)
        self._viewer = study.owner

    @property
    def can_share(self) -> bool:
        return not self.curtain

    def shared(self) -> Table:
        study = self.current_study.study
        origin, game = study.origin, study.game.copy()
        if origin and study.is_imagined:
            return Table(Game(origin.game.tree, origin.node, origin.game.bots), origin.viewer, True, game)
        game.bots = origin.game.bots if origin else game.bots
        return Table(game, study.viewer if origin or study.is_imagined else EVERYTHING, is_studied=True)

    def show_real_lines(self) -> None:
        """Those of the game itself, which imagined cards would hide."""
        if self.current_study.study.is_imagined:
            self.current_study.switch_cards()
        self._viewer = self.current_study.study.owner  # the offer has said what that gives away
        self.current_study.open_tab("lines")

    @action("take-back", timely=True)
    def _take_back(self, action: Action) -> None:
        """Return to the study that was set aside."""
        page = self.current_study
        if self.curtain or not (aside := page.set_aside):
            return
        page.set_aside = None
        if aside.held:
            study, file, tabs = aside.held
            self._show(study, file).restore_tabs(tabs)
        else:
            keeping.reopen(aside.id, self._show)
        page.open_tab("lines")

    def reopen(self, id: str, origin: Origin | None, *, is_shown: bool = True) -> None:
        """Bring a kept page back. `origin` is where the played game stands."""
        keeping.reopen(id, self._show)
        self._note_viewer(origin)
        own = self.current_study.study.origin
        origin = origin or own if is_shown else own or origin
        self._last_moment = origin and _moment(origin)

    def _show(self, study: Study, file: Autosave | None = None) -> OpenStudy:
        if not self._is_open:
            self.current_study, self._is_open = OpenStudy(study, self._app.download), True
        self.current_study.show(study, file=file)
        self._remember()
        return self.current_study

    @property
    def id(self) -> str:
        """Of the page's file, once the page has been opened."""
        return self.current_study.file.id if self._is_open else ""

    @action("export", once=True)
    def _export(self, action: Action) -> None:
        if not self.curtain:
            study, board, app = self.current_study.study, self.current_study.board, self._app
            app.download(*export.export(action.value, board, study.game, study.masked_steps(), app.lang))

    @property
    def inner(self) -> Sequence[Responder]:
        return () if self.curtain else (self.current_study,)

    def settle(self) -> None:
        if not self.curtain:
            self.current_study.settle()

    @property
    def game(self) -> str:
        return self.current_study.study.tree.engine.name

    @property
    def turn(self) -> str:
        return self.current_study.turn

    @property
    def delay(self) -> int | None:
        return SOON if self.current_study.work and not self.curtain else None

    def rounds(self) -> Content:
        study = self.current_study.study
        count = study.tree.engine.rounds(study.game.state.rules)
        return None if self.curtain else header.rounds(count, study.own_steps(), study.cursor)

    def tools(self) -> Content:
        return None if self.curtain else drawing.tools(self._is_kept)

    def rulebook(self) -> Sequence[RuleEntry]:
        return self.current_study.board.rules_in_play(self.current_study.study.game.state.rules)

    def draw(self, frame: Frame) -> Content:
        if owner := self.curtain:
            return drawing.curtain(self.current_study.study, owner)
        scene = drawing.scene_of(self.current_study, frame.selected)
        return drawing.what_if_page(self.current_study, scene, frame)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        if self.curtain:
            return None
        scene = drawing.scene_of(self.current_study, frame.selected)
        match frame.dialog:
            case "save":
                return ui.say("save"), [dialogs.save_choices(scene.board, self._is_kept), question_offer()]
            case "score":
                return ui.say("if-ended"), scores.charted_sheet(scene, frame.lang, frame.specs)
            case "question":
                return say("question"), question_form(self.current_study)
            case "play-on":
                return say("play-on.title"), seat_choices(self.current_study, scene)
        return super().draw_dialog(frame)

    @property
    def is_unsaved(self) -> bool:
        return self._is_kept and self._is_open and self._stored != keeping.progress(self.current_study)

    def store(self) -> None:
        if self.is_unsaved:
            self._stored = keeping.progress(self.current_study)
            self.current_study.file.write(lambda: keeping.dump(self.current_study))

    def close(self) -> None:
        if self._is_open:
            self.current_study.close()


def has_lines(game: Game) -> bool:
    """Whether it holds more than a table shows: other lines, names or comments."""
    return bool(game.lines or game.tree.comments) or len(lines_of(game.tree)) > 1


def _moment(origin: Origin) -> object:
    return origin.key, origin.node, origin.viewer


def _source(origin: Origin) -> object:
    """A game without secrets has one study for all its moments; imagined cards fit one moment only."""
    return origin.key if origin.viewer == EVERYTHING else _moment(origin)
