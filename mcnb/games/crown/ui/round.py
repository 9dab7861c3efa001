"""What each action does while the Crown's game is under way."""

from collections.abc import Mapping
from typing import Any

from mcnb.core import typed
from mcnb.core.errors import Error
from mcnb.games.crown.assistant.facts import known
from mcnb.games.crown.ui import tabs
from mcnb.games.crown.ui.desk import TABS, Desk
from mcnb.games.crown.ui.sheet import CHOSEN, TYPED, Refusal
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import Download


class Round(Responder):
    def __init__(self, desk: Desk, download: Download) -> None:
        self._desk, self._assistant, self._download = desk, desk.assistant, download

    @property
    def prefix(self) -> str:
        return "crown-"

    def handle(self, action: Action) -> None:
        desk, assistant, act = self._desk, self._assistant, action.act.removeprefix(self.prefix)
        moment, agenda = assistant.moment, assistant.state.agenda
        _read_fields(desk, act, action.value, action.form)
        super().handle(action)
        is_only_confirmed = act == "next" and action.value and assistant.state.agenda == agenda
        if is_only_confirmed:
            desk.refit_override()
        elif assistant.moment != moment:
            desk.clear()

    @action("typed", "set", "choose", "more", "less")
    def _enter(self, action: Action) -> None:
        """`handle` has read the fields."""

    @action("next", timely=True, once=True)
    def _go_on(self, action: Action) -> None:
        desk, assistant = self._desk, self._assistant
        if desk.refused:
            return
        if desk.is_overriding:
            assistant.override(desk.note, desk.override)
        elif action.value:
            assistant.vouch_for(action.value.split())
        elif not assistant.asks:
            assistant.done()

    @action("roll", timely=True, once=True)
    def _roll(self, action: Action) -> None:
        if not self._desk.refused:
            self._assistant.roll(typed.whole_number(action.value, 0, 6) if action.value else None)

    @action("take", timely=True, once=True)
    def _take_favour(self, action: Action) -> None:
        desk, assistant = self._desk, self._assistant
        if not desk.refused and desk.favour in assistant.favours:
            assistant.take(*desk.deal(assistant.favours[desk.favour]))

    @action("favour")
    def _open_favour(self, action: Action) -> None:
        self._desk.favour, self._desk.picks = "" if action.value == self._desk.favour else action.value, {}

    @action("pick")
    def _pick(self, action: Action) -> None:
        name, is_given, pick = action.value.partition("=")
        self._desk.picks[name] = pick if is_given else str(action.form.get(f"pick:{name}"))

    @action("pass")
    def _pass_cube(self, action: Action) -> None:
        self._assistant.pass_cube(action.value)

    @action("override")
    def _toggle_override(self, action: Action) -> None:
        desk = self._desk
        desk.refused, desk.override, desk.note = {}, None if desk.is_overriding else {}, ""

    @action("undo")
    def _undo(self, action: Action) -> None:
        self._assistant.undo()

    @action("tab")
    def _choose_tab(self, action: Action) -> None:
        self._desk.refused, self._desk.tab = {}, typed.one_of(action.value, TABS)

    @action("reasons")
    def _toggle_reasons(self, action: Action) -> None:
        self._desk.compares_reasons = not self._desk.compares_reasons

    @action("section")
    def _choose_section(self, action: Action) -> None:
        self._desk.refused, self._desk.section = {}, typed.one_of(action.value, tuple(tabs.SECTIONS))

    @action("end")
    def _end(self, action: Action) -> None:
        self._assistant.end(failed=action.value == "failed")
        self._desk.tab = TABS[0]

    @action("export")
    def _export(self, action: Action) -> None:
        self._download(f"john-company-round-{self._assistant.facts.round}.json", self._assistant.to_bytes())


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
