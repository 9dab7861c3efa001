"""Facts as fields that a thumb can work: steppers, rows of buttons, chips and lists."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from mcnb.core.text import Text, joined
from mcnb.games.crown.assistant.answer import Reply
from mcnb.games.crown.assistant.cards import CARDS
from mcnb.games.crown.assistant.facts import KEYS, Facts, limits
from mcnb.games.crown.assistant.terms import PARTNER
from mcnb.games.crown.assistant.words import say as game_say
from mcnb.games.crown.assistant.words import term, word
from mcnb.games.crown.ui import say
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button, select

TYPED, CHOSEN = "typed:", "chosen:"  # in front of a key, the names of its fields

_MOST_BUTTONS = 4
_ORDER = {key: index for index, key in enumerate(KEYS)}


class Refusal(NamedTuple):
    typed: str
    why: Text


class Sheet(NamedTuple):
    facts: Facts
    refused: Mapping[str, Refusal]
    is_unsure: Callable[[str], bool] = lambda key: False
    replies: Mapping[str, Reply] = {}

    def draw(self, keys: Iterable[str]) -> Element:
        """A fieldset for each fact, in the order of `keys`, with a field for each of its places."""
        groups: dict[str, list[str]] = {}
        for key in keys:
            if self.facts.players == 2 or PARTNER not in key:
                groups.setdefault(key.rpartition(".")[0] or key, []).append(key)
        return el(
            ".sheet-of-facts",
            [self._group(name, sorted(each, key=_ORDER.__getitem__)) for name, each in groups.items()],
        )

    def _group(self, name: str, keys: Sequence[str]) -> Element:
        field, title = limits(keys[0]), self._title(name)
        if not field.axes:
            body = self._row(name, title)
        elif isinstance(field.default, bool) and len(keys) > 1:
            body = el("div", title, el(".chips", [self._chip(key) for key in keys]))
        else:
            rows = [self._row(key, el("span", self._place(key))) for key in keys]
            is_list = len(keys) == 1 or (field.options and name != "control")
            body = el("div", title, el(".rows" if is_list else ".cells", rows))
        refusals = [
            el("p.refusal", self.refused[key].why, role="alert") for key in keys if key in self.refused
        ]
        return el(".fact", body, refusals, role="group", aria_label=self.facts.label(name), data_key=name)

    def _title(self, name: str) -> Element:
        fact, _, place = name.partition(".")
        what = None if fact == "holdings" else self.facts.label(fact)
        hint = el("small", say(f"hint.{fact}")) if f"hint.{fact}" in say.templates else None
        return el("strong", joined(" · ", what, self._place(name) if place else None), hint)

    def _place(self, key: str) -> Text:
        if key.endswith(".director"):
            return game_say("office.general" if self.facts.governor_general else "office.director")
        return term(key.partition(".")[0], key.rpartition(".")[2], self.facts.players)

    def _row(self, key: str, label: Element) -> Element:
        return el(".entry", label, self._control(key), cls=classes(unsure=self.is_unsure(key)), data_fact=key)

    def _chip(self, key: str) -> Element:
        is_on = bool(self.facts[key])
        return button(
            "",
            self._place(key),
            "crown-set",
            f"{key}={not is_on}",
            aria_pressed=str(is_on).lower(),
            cls=classes(unsure=self.is_unsure(key)),
            data_fact=key,
        )

    def _control(self, key: str) -> Element:
        options = self._options(key)
        if not options:
            return self._stepper(key)
        value = str(self.facts[key])
        if key in self.replies and value not in options:
            value = str(self.replies[key].value)
        if len(options) > _MOST_BUTTONS or key.startswith(("back", "control")):
            label = self.facts.label(key)
            return select(
                CHOSEN + key, options, value, data_change="crown-choose", data_value=key, aria_label=label
            )
        return segments(
            "crown-set", {f"{key}={each}": label for each, label in options.items()}, f"{key}={value}"
        )

    def _options(self, key: str) -> dict[str, Content]:
        field, name, players = limits(key), key.partition(".")[0], self.facts.players
        if key == "card":
            return {
                str(n): say("card-option", number=n, regions=[word(r) for r in CARDS[n].strip[:3]])
                for n in CARDS
            }
        if isinstance(field.default, bool):
            return {"False": word("no"), "True": word("yes")}
        options = self.replies[key].options if key in self.replies else field.options
        options = ("1", "2") if key == "players" else options
        return {each: term(name, each, players) for each in options if players == 2 or each != PARTNER}

    def _stepper(self, key: str) -> Element:
        """The value is the field's placeholder, so that typing replaces it and the field holds only news."""
        field, value, label = limits(key), int(self.facts[key]), self.facts.label(key)
        refusal = self.refused.get(key)
        typed = el(
            "input",
            type="text",
            name=TYPED + key,
            inputmode="numeric" if field.low >= 0 else None,
            autocomplete="off",
            placeholder=say("pounds" if field.is_money else "number", number=value),
            value=refusal and refusal.typed,
            aria_label=say("field", fact=label, value=value),
            aria_invalid=refusal and "true",
            data_change="crown-typed",
            data_key=f"{value}/{bool(refusal)}",
        )
        less = button(
            "", "−", "crown-less", key, disabled=value <= field.low, aria_label=say("less", fact=label)
        )
        more = button(
            "", "+", "crown-more", key, disabled=value >= field.high, aria_label=say("more", fact=label)
        )
        return el(".counter-of-fact", less, typed, more)


def segments(act: str, options: Mapping[str, Content], chosen: str) -> Element:
    buttons = [
        button("", label, act, value, aria_pressed=str(value == chosen).lower())
        for value, label in options.items()
    ]
    return el(".segments", buttons)
