"""The Crown's page, and what each action does. Its game is saved after every change."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress

from mcnb.core import files, saves, typed
from mcnb.core.errors import Error, at
from mcnb.core.explanations import RuleEntry
from mcnb.games.crown import CROWN
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.interface import Assistant
from mcnb.games.crown.assistant.rulebook import rulebook
from mcnb.games.crown.ui import address, start, tabs
from mcnb.games.crown.ui.desk import Desk
from mcnb.games.crown.ui.example import example
from mcnb.games.crown.ui.round import Round
from mcnb.games.crown.ui.sheet import Sheet
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import App, Frame
from mcnb.ui.autosave import Autosave
from mcnb.ui.html import Content
from mcnb.ui.pages.named import AssistantPage, join_name, split_name


class CrownPage(AssistantPage):
    """`name` is the id of a saved game, and perhaps entries. Without an id, it begins with the set-up."""

    about = CROWN

    def __init__(self, name: str, app: App) -> None:
        super().__init__(name, app)
        self.desk: Desk | None = None
        self._setup = dict(start.USUAL)
        self._file = Autosave(folder=start.FOLDER)
        self._key = secrets.token_hex(4)
        self._shows_rules = False
        id, entries = split_name(name)
        if id:
            self._resume(id)
        if self.desk:
            address.restore(self.desk, dict(entries))
        else:
            for key, value in entries:
                with suppress(Error):
                    self.handle(
                        Action("crown-tab", value) if key == "tab" else Action("crown-set", f"{key}={value}")
                    )

    def rulebook(self) -> Sequence[RuleEntry]:
        return rulebook()

    def show(self, assistant: Assistant) -> None:
        self.desk = Desk(assistant)
        self._file, self._key = Autosave(folder=start.FOLDER), secrets.token_hex(4)

    def show_rules(self) -> None:
        self.handle(Action("crown-tab", "rules"))

    def _resume(self, id: str) -> None:
        file = Autosave.read(id, start.FOLDER)
        with at(file.place):
            self.show(Assistant.from_bytes(file.content or b""))
        self._file = file

    def _keep(self) -> None:
        if self.desk:
            self._file.write(self.desk.assistant.to_bytes)

    @property
    def turn(self) -> str:
        return f"{self._key}/{self.desk.assistant.moment if self.desk else ''}"

    @property
    def address(self) -> str:
        if self.desk:
            return join_name(self._file.id, address.entries_of(self.desk)) if self._file.content else ""
        chosen = [(key, value) for key, value in self._setup.items() if value != start.USUAL[key]]
        return join_name("", [*chosen, *[("tab", "rules")] * self._shows_rules])

    def draw(self, frame: Frame) -> Content:
        if self.desk:
            return tabs.game_page(self.desk, frame, self.turn)
        return tabs.rules() if self._shows_rules else start.start_page(Sheet(_facts(self._setup), {}))

    @property
    def inner(self) -> Sequence[Responder]:
        return [Round(self.desk, self.app.download)] if self.desk else []

    def handle(self, action: Action) -> None:
        before = self.desk.assistant.state if self.desk else None
        try:
            super().handle(action)
        finally:
            if self.desk and self.desk.assistant.state is not before and action.act != "crown-resume":
                self._keep()

    @action("open")
    def _open_file(self, action: Action) -> None:
        with at(action.value):
            files.check_size(action.size, saves.MAX_BYTES)
            self.show(Assistant.from_bytes(action.file))

    @action("crown-new")
    def _set_up_anew(self, action: Action) -> None:
        self.desk, self._shows_rules = None, False

    @action("crown-set")
    def _set(self, action: Action) -> None:
        key, _, chosen = action.value.partition("=")
        key = typed.one_of(key, tuple(start.USUAL))
        self._setup[key] = _facts({key: chosen})[key]

    @action("crown-next", timely=True, once=True)
    def _begin(self, action: Action) -> None:
        self.show(Assistant(seed=None, **self._setup))

    @action("crown-example", "crown-resume")
    def _go_on(self, action: Action) -> None:
        if self.desk is None and action.act == "crown-example":
            self.show(example())
        elif self.desk is None:
            self._resume(action.value)

    @action("crown-tab")
    def _choose_tab(self, action: Action) -> None:
        self._shows_rules = action.value == "rules"


def _facts(setup: Mapping[str, object]) -> Facts:
    return Facts(**setup)
