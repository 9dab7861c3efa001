"""The fields in which own rules are switched on and set, on any form, and how they are read."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at
from mcnb.core.own_rules import reading
from mcnb.core.own_rules.rule import Parameter, Rule, about_kind, label, made, parameters, title, values_of
from mcnb.core.text import Text, joined
from mcnb.ui import say
from mcnb.ui.actions import Form
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import field, select
from mcnb.ui.parts.house_rules import as_typed


class RuleFields:
    """For the rules that are `in_play`, by their keys, and for all that the game offers.

    A rule's box is the entry "KEY", and each parameter the entry "KEY.PARAMETER". `pattern` makes
    a field's name of an entry. Whatever a form lacks is as in `usual`.
    """

    def __init__(self, engine: Engine[Any, Any], pattern: str, in_play: Mapping[str, Rule]) -> None:
        self._pattern, self._in_play = pattern, in_play
        offered, played = reading.offered(engine), {key: type(rule) for key, rule in in_play.items()}
        self.kinds = {key: kind for key, kind in played.items() if key not in offered} | offered | played
        self._parameters = {key: parameters(kind) for key, kind in self.kinds.items()}

    def name(self, entry: str) -> str:
        return self._pattern.format(entry)

    def entries(self, key: str) -> list[str]:
        return [key, *(f"{key}.{name}" for name in self._parameters[key])]

    def label(self, entry: str) -> Text:
        key, _, name = entry.partition(".")
        return label(self.kinds[key], name) if name else title(self.kinds[key])

    @property
    def usual(self) -> dict[str, str | bool]:
        """Each field as the browser sends it while it is untouched."""
        return {self.name(entry): self._usual(entry) for key in self.kinds for entry in self.entries(key)}

    def _usual(self, entry: str) -> str | bool:
        key, _, name = entry.partition(".")
        if not name:
            return key in self._in_play
        value = getattr(self._in_play.get(key), name, self._parameters[key][name].default)
        return value if isinstance(value, bool) else "" if value is None else as_typed(value)

    def filled(self, rules: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
        """The form in which just these rules are ticked, with these parameters."""
        values = {f"{key}.{name}": value for key, each in rules.items() for name, value in each.items()}
        boxes = {key: key in rules for key in self.kinds}
        return {self.name(entry): value for entry, value in (boxes | values).items()}

    def value(self, form: Form, entry: str) -> Any:
        return form.get(self.name(entry), self._usual(entry))

    # Reading

    def typed(self, form: Form) -> dict[str, dict[str, Any]]:
        """The parameters of each rule that is ticked, unchecked."""
        return {key: self._typed(form, key) for key in self.kinds if self.value(form, key)}

    def _typed(self, form: Form, key: str) -> dict[str, Any]:
        return {name: self.value(form, f"{key}.{name}") for name in self._parameters[key]}

    def rule(self, key: str, typed: Mapping[str, Any]) -> Rule:
        """Raises `Error`, with the screen's labels. An empty field is as usual, unless it is for a text."""
        values = {}
        with at(self.label(key)):
            for name, parameter in self._parameters[key].items():
                entry, value = f"{key}.{name}", typed.get(name)
                if value is None or not (str(value).strip() or _is_text(parameter)):
                    value = self._usual(entry)
                with at(self.label(entry)):
                    values[name] = parameter.read([] if parameter.is_list and value == "" else value)
            return made(self.kinds[key], values)

    def changes(self, form: Form) -> dict[str, Rule | None]:
        """What differs from the rules in play, for `read_rules`. Raises `Error` as `rule` does."""
        wanted = {key: self.rule(key, typed) for key, typed in self.typed(form).items()}
        return {key: wanted.get(key) for key in self.kinds if wanted.get(key) != self._in_play.get(key)}

    # Drawing. The `attributes` are those of every field.

    def about(self, form: Form, key: str) -> Text | None:
        """With the parameters as typed, or as usual while those can't be read."""
        values: Mapping[str, object] = dict.fromkeys(self._parameters[key], "…")
        for typed in ({}, self._typed(form, key)):
            with suppress(Error):
                values = values_of(self.rule(key, typed))
        return about_kind(self.kinds[key], values)

    def control(self, form: Form, entry: str, **attributes: object) -> Element:
        key, _, name = entry.partition(".")
        parameter, value = self._parameters[key].get(name), self.value(form, entry)
        if parameter is None or _is_switch(parameter):
            return el("input", type="checkbox", name=self.name(entry), checked=bool(value), **attributes)
        if parameter.choices and not parameter.is_list:
            choices: dict[str, Content] = {each: label(self.kinds[key], each) for each in parameter.choices}
            return select(self.name(entry), choices, value, **attributes | {"data_live": None})
        hint = not _is_text(parameter) and self._usual(entry)
        shown = {"value": as_typed(value), "placeholder": hint, "autocomplete": "off"}
        return el("input", name=self.name(entry), **shown, **attributes)

    def draw(self, form: Form, **attributes: object) -> Element | None:
        """Folded away, under a line that names those that are ticked."""
        if not self.kinds:
            return None
        ticked = [self.label(key) for key in self.typed(form)]
        summary = el("summary", say("setup.policies"), bool(ticked) and el("small", joined(", ", *ticked)))
        return el("details.policies", summary, [self._entry(form, key, attributes) for key in self.kinds])

    def _entry(self, form: Form, key: str, attributes: Mapping[str, object]) -> Element:
        def labelled(entry: str, parameter: Parameter) -> Element:
            control = self.control(form, entry, **attributes)
            if _is_switch(parameter):
                return el("label.check", control, self.label(entry))
            return field(self.label(entry), control)

        is_ticked, about = bool(self.value(form, key)), self.about(form, key)
        words = el("span", el("strong", self.label(key)), about and el("small", about))
        settings = [labelled(f"{key}.{name}", each) for name, each in self._parameters[key].items()]
        return el(
            ".policy",
            el("label.check", self.control(form, key, **attributes), words, title=not is_ticked and about),
            is_ticked and bool(settings) and el(".settings", settings),
            cls=is_ticked and "ticked",
            data_key=key,
        )


def _is_switch(parameter: Parameter) -> bool:
    return parameter.kind is bool and not parameter.is_list


def _is_text(parameter: Parameter) -> bool:
    return parameter.kind is str and not (parameter.choices or parameter.is_list)
