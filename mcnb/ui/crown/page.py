"""The Crown's page, and what each action does. Its game is saved after every change."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from mcnb.core import typed
from mcnb.core.errors import Error, at
from mcnb.core.explanations import Rule
from mcnb.games.crown import CROWN
from mcnb.games.crown.assistant import Assistant
from mcnb.games.crown.facts import Facts, known
from mcnb.games.crown.rulebook import rulebook
from mcnb.ui.autosave import Autosave
from mcnb.ui.course.page import CoursePage, Download, Frame, join_name, split_name
from mcnb.ui.crown import address, start, tabs
from mcnb.ui.crown.desk import TABS, Desk
from mcnb.ui.crown.example import example
from mcnb.ui.crown.sheet import CHOSEN, TYPED, Refusal, Sheet
from mcnb.ui.html import Content


class CrownPage(CoursePage):
    """`name` is the id of a saved game, and perhaps entries. Without an id, it begins with the set-up."""

    game = CROWN

    def __init__(self, name: str, download: Download) -> None:
        super().__init__(name, download)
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
                    self._set_up(*(("tab", value) if key == "tab" else ("set", f"{key}={value}")))

    @staticmethod
    def rulebook() -> Sequence[Rule]:
        return rulebook()

    def show(self, assistant: Assistant) -> None:
        self.desk = Desk(assistant)
        self._file, self._key = Autosave(folder=start.FOLDER), secrets.token_hex(4)

    def open_file(self, name: str, content: bytes) -> None:
        self.show(Assistant.from_bytes(content))
        self._keep()

    def _resume(self, id: str) -> None:
        file = Autosave.read(id, start.FOLDER)
        with at(str(file.path)):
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

    def act(self, act: str, value: str, form: Mapping[str, Any], lang: str) -> None:
        desk = self.desk
        before = desk.assistant.state if desk else None
        try:
            if desk:
                self._play(desk, act.removeprefix("crown-"), value, form)
            else:
                self._set_up(act.removeprefix("crown-"), value)
        finally:
            if self.desk and self.desk.assistant.state is not before and act != "crown-resume":
                self._keep()

    def _set_up(self, act: str, value: str) -> None:
        match act:
            case "set":
                key, _, chosen = value.partition("=")
                key = typed.one_of(key, tuple(start.USUAL))
                self._setup[key] = _facts({key: chosen})[key]
            case "next":
                self.show(Assistant(seed=None, **self._setup))
            case "example":
                self.show(example())
            case "resume":
                self._resume(value)
            case "tab":
                self._shows_rules = value == "rules"

    def _play(self, desk: Desk, act: str, value: str, form: Mapping[str, Any]) -> None:
        assistant, moment, agenda = desk.assistant, desk.assistant.moment, desk.assistant.state.agenda
        _read_fields(desk, act, value, form)
        is_ready = not desk.refused
        match act:
            case "next" if is_ready and desk.is_overriding:
                assistant.override(desk.note, desk.override)
            case "next" if is_ready and value:
                assistant.vouch_for(value.split())
            case "next" if is_ready and not assistant.asks:
                assistant.done()
            case "roll" if is_ready:
                assistant.roll(typed.whole_number(value, 0, 6) if value else None)
            case "take" if is_ready and desk.favour in assistant.favours:
                assistant.take(*desk.deal(assistant.favours[desk.favour]))
            case "favour":
                desk.favour, desk.picks = "" if value == desk.favour else value, {}
            case "pick":
                name, is_given, pick = value.partition("=")
                desk.picks[name] = pick if is_given else str(form.get(f"pick:{name}"))
            case "pass":
                assistant.pass_cube(value)
            case "override":
                desk.refused, desk.override, desk.note = {}, None if desk.is_overriding else {}, ""
            case "undo":
                assistant.undo()
            case "tab":
                desk.refused, desk.tab = {}, typed.one_of(value, TABS)
            case "reasons":
                desk.compares_reasons = not desk.compares_reasons
            case "section":
                desk.refused, desk.section = {}, typed.one_of(value, tuple(tabs.SECTIONS))
            case "end":
                assistant.end(failed=value == "failed")
                desk.tab = TABS[0]
            case "export":
                self.download(f"john-company-round-{assistant.facts.round}.json", assistant.to_bytes())
            case "new":
                self.desk, self._shows_rules = None, False
        is_only_confirmed = act == "next" and value and assistant.state.agenda == agenda
        if is_only_confirmed:
            desk.refit_override()
        elif assistant.moment != moment:
            desk.clear()


def _facts(setup: Mapping[str, object]) -> Facts:
    return Facts(**setup)


def _read_fields(desk: Desk, act: str, value: str, form: Mapping[str, Any]) -> None:
    """Whatever is typed comes along with every action, since a phone doesn't always report it by itself."""

    def enter(key: str, given: object, shown: str = "") -> None:
        desk.refused.pop(key, None)
        try:
            desk.enter(key, given)
        except Error as error:
            desk.refused[key] = Refusal(shown, error.message)

    desk.refused, desk.note = {}, str(form.get("note", desk.note))
    for name, text in form.items():
        if name.startswith(TYPED) and (text := str(text).strip()):
            key, number = known(name.removeprefix(TYPED)), text.replace("−", "-").strip("£ ")
            if number != str(desk.facts[key]):
                enter(key, number, text)
    match act:
        case "set":
            key, _, chosen = value.partition("=")
            enter(known(key), chosen)
        case "choose":
            enter(known(value), form.get(CHOSEN + value))
        case "more" | "less":
            enter(known(value), int(desk.facts[value]) + (1 if act == "more" else -1))
