"""The What if page's state, and what each action on it does."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from mcnb.analysis.bots import bot
from mcnb.analysis.job import Job
from mcnb.core import typed
from mcnb.core.engine import Engine
from mcnb.core.house_rules import all_rules
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.own_rules.reading import offered_names
from mcnb.core.text import Text
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import Download
from mcnb.ui.autosave import Autosave
from mcnb.ui.board import Board
from mcnb.ui.boards import board_of
from mcnb.ui.what_if.advice.tab import AdviceTab
from mcnb.ui.what_if.bot_moves import SPANS, BotMoves
from mcnb.ui.what_if.house_rules.tab import HouseRulesTab
from mcnb.ui.what_if.lines.tab import LinesTab
from mcnb.ui.what_if.review.tab import ReviewTab
from mcnb.ui.what_if.study import Study
from mcnb.ui.what_if.tab import PreviewState, Tab, TemporaryView

FOLDER = "what-if"


class SetAside(NamedTuple):
    """A study with the user's work, whose place another has taken. After a reload only its file has it."""

    id: str  # of the file
    names: list[str]  # of its lines
    held: tuple[Study, Autosave, dict[str, Any]] | None = None  # with what its tabs dumped


class OpenStudy(Responder):
    """`download` hands the user a file."""

    def __init__(self, study: Study, download: Download) -> None:
        self.download: Download = download
        self.bot = "standard"
        self.tabs: dict[str, Tab] = {}
        self._set_aside: dict[object, SetAside | None] = {}  # by whose work it is
        self._open = ""
        self._shown = 0  # counts the studies, so that a click can be told from one on an earlier study
        self._take(study, None, None)

    @property
    def board(self) -> Board:
        return board_of(self.study.tree.engine.name)

    @property
    def set_aside(self) -> SetAside | None:
        """At a shared screen, each player is offered only their own."""
        return self._set_aside.get(_author(self.study))

    @set_aside.setter
    def set_aside(self, aside: SetAside | None) -> None:
        self._set_aside[_author(self.study)] = aside

    @property
    def tab(self) -> Tab:
        return self.tabs.get(self._open) or next(iter(self.tabs.values()))

    @property
    def work(self) -> Job | None:
        """What the next tick goes on with."""
        return self._bot_moves or self.tab.work

    @property
    def has_work(self) -> bool:
        """Whether the page's file is worth keeping once the page has gone on to another."""
        is_unfinished = any(tab.warning() for tab in self.tabs.values())
        return is_unfinished or any(each and each.has_work for each in (self.study, self.study.twin))

    @property
    def line_names(self) -> list[str]:
        return [name for each in (self.study, self.study.twin) if each for name in each.game.lines]

    @property
    def turn(self) -> str:
        return f"what-if/{self._shown}/{self.study.node}"

    def show(self, study: Study, *, by: Tab | None = None, file: Autosave | None = None) -> None:
        """Put another study on the page. All tabs but `by` start afresh."""
        self.close()
        id = file.id if file else None
        self._set_aside = {who: each for who, each in self._set_aside.items() if each and each.id != id}
        if file is not self.file and not self.has_work:
            self.file.discard()
        elif id != self.file.id and study is not self.study:
            self.set_aside = SetAside(
                self.file.id, self.line_names, (self.study, self.file, self.dump_tabs())
            )
        self._take(study, by, file)

    def dump_tabs(self) -> dict[str, Any]:
        dumped = {name: data for name, tab in self.tabs.items() if (data := tab.dump()) is not None}
        return dumped | {name: data for name, (data, _) in self._unread.items()}

    def restore_tabs(self, data: Mapping[str, Any]) -> None:
        """What a tab can't take back without the code of an own rule is kept as it is."""
        for name in self.tabs.keys() & data.keys():
            try:
                if self.tabs[name].needs_rules and self.study.tree.own_rules.missing:
                    raise self.study.tree.own_rules.lack
                self.tabs[name].restore(data[name])
            except RuleError as error:
                self._unread[name] = data[name], error.message

    @property
    def hindrance(self) -> Text | None:
        """Why the open tab can't be used: the code of an own rule is missing."""
        own = self.study.tree.own_rules
        if self.tab.needs_rules and own.missing:
            return own.lack.message
        return self._unread[self.tab.name][1] if self.tab.name in self._unread else None

    def preview_state(self) -> PreviewState | None:
        """The open tab's. If an own rule fails on it, the tab says so when it is drawn."""
        with suppress(RuleError):
            return None if self.hindrance else self.tab.preview_state()
        return None

    def _take(self, study: Study, by: Tab | None, file: Autosave | None) -> None:
        self.study = study
        self.file = file or Autosave(folder=FOLDER)
        self.reasons: dict[int, Text] = {}  # why the bot played the move that led to a node
        self._bot_moves: BotMoves | None = None
        self.temporary_view: TemporaryView | None = None
        self._unread: dict[str, tuple[Any, Text]] = {}  # by tab: what it dumped, and why that can't be read
        self._shown += 1
        self._visited: object = None
        kinds = tabs_for(study.tree.engine, bool(study.tree.own_rules))
        self.tabs = {kind.name: by if isinstance(by, kind) else kind(self) for kind in kinds}

    def close(self) -> None:
        """Stop all work."""
        self._bot_moves = None
        for tab in self.tabs.values():
            tab.stop()

    def open_tab(self, name: str) -> None:
        self._open = name if name in self.tabs else self._open
        self.temporary_view = None

    def settle(self) -> None:
        """Tell the open tab if it is newly open, or if the page has moved."""
        if self.temporary_view and self.temporary_view.start != self.study.node:
            self.temporary_view = None
        place = (self.tab, self.turn)
        if place != self._visited and not self._bot_moves:
            self._visited = place
            if not self.hindrance:
                self.tab.arrive()

    @property
    def inner(self) -> Sequence[Responder]:
        return [*filter(None, [self.temporary_view]), *self.tabs.values()]

    def handle(self, action: Action) -> None:
        if action.act in ("move", "go", "back", "forward", "look"):
            self._bot_moves = None
        super().handle(action)

    @action("move", timely=True, once=True)
    def _move(self, action: Action) -> None:
        self.study.play(action.value)

    @action("go")
    def _go(self, action: Action) -> None:
        self.study.go_to(int(action.value))

    @action("back", "forward")
    def _step(self, action: Action) -> None:
        self.study.step(action.value, -1 if action.act == "back" else +1)

    @action("look")
    def _look(self, action: Action) -> None:
        self.study.look_at(int(action.value))

    @action("side")
    def _open_tab(self, action: Action) -> None:
        self.open_tab(action.value)

    @action("leave")
    def _leave_temporary_view(self, action: Action) -> None:
        self.temporary_view = self.temporary_view and self.temporary_view.behind

    @action("leave-aside")
    def _leave_aside(self, action: Action) -> None:
        self.set_aside = None

    @action("choose-bot")
    def _choose_bot(self, action: Action) -> None:
        self.bot = typed.one_of(action.form["bot"], self.study.tree.engine.bot_names)

    @action("bot", timely=True)
    def _let_bot_play(self, action: Action) -> None:
        self.let_bot_play(typed.one_of(action.value, SPANS), [self.study.node])

    @action("tick")
    def _tick(self, action: Action) -> None:
        self._work_on()

    @action("stop")
    def _stop(self, action: Action) -> None:
        if self._bot_moves:
            self._bot_moves = None
        else:
            self.tab.stop()

    def let_bot_play(self, span: str, starts: Sequence[int]) -> None:
        rounds = self.study.game.tree.engine.rounds(self.study.game.state.rules)
        self._bot_moves = BotMoves(self.study, bot(self.bot, seed=self.study.game.seed), span, starts, rounds)
        self._bot_moves.reasons = self.reasons
        self._work_on()

    def _work_on(self) -> None:
        work, goes_on = self.work, False
        try:
            if work:
                work.tick()
                goes_on = not work.is_done
        finally:  # work that fails must not be tried again at every tick
            if not goes_on:
                self._stop(Action("stop"))

    def switch_cards(self) -> None:
        study = self.study
        if study.origin:
            twin = study.twin or (Study.real if study.is_imagined else Study.imagined)(study.origin)
            study.twin, twin.twin = twin, study
            self.show(twin, file=self.file)


def _author(study: Study) -> object:
    """Who made a study, where several people share the screen."""
    owner = study.origin.owner() if study.origin else study.owner
    return owner if owner and owner.is_shared else None


def tabs_for(engine: Engine[Any, Any], has_own_rules: bool = False) -> list[type[Tab]]:
    tabs = [LinesTab, AdviceTab, ReviewTab, *map(engine.spec.load, engine.spec.tabs)]
    has_rules = all_rules(engine.printed_rules).keys() - {"round_limit", *engine.setup_only_rules}
    return [*tabs, HouseRulesTab] if has_rules or has_own_rules or offered_names(engine) else tabs
