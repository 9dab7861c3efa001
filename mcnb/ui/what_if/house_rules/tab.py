"""The House rules tab's state, form and actions."""

import time
from typing import Any

from mcnb.analysis.comparison import EXPERT_GAMES, GAMES, PLAYOUTS, Comparison, Pair, Pairing
from mcnb.core import typed
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.core.house_rules import all_rules, read_rule
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.own_rules.reading import written_changes
from mcnb.core.text import Text
from mcnb.ui.actions import Action, Form, action
from mcnb.ui.board import ChartCard
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, select
from mcnb.ui.parts.rule_fields import RuleFields
from mcnb.ui.what_if.house_rules import charts, say
from mcnb.ui.what_if.house_rules.results import results
from mcnb.ui.what_if.tab import Canvas, Tab, Workspace

SIDES = "AB"

_SAVED_EVERY = 10  # pairs, while they are being played
_SHORT_GAME = 10  # rounds
_CHART_PAUSE = 1.5  # seconds; three charts drawn anew for each pair would slow the page


class HouseRulesTab(Tab):
    name = "house-rules"
    title = say("title")

    def __init__(self, page: Workspace) -> None:
        super().__init__(page)
        self._typed: dict[str, list[Any]] = {}  # each entry of the form, with its value on either side
        self._comparison: Comparison | None = None
        self._node = 0  # that the comparison is for
        self._helpings = 1  # how many times the usual number of games it plays
        self._cards: list[ChartCard] = []
        self._cards_due = 0.0
        tree = self.study.tree
        own = {key: rule for key, rule in tree.own_rules.items() if key not in tree.own_rules.missing}
        self._own = [RuleFields(tree.engine, _field("{}", side), own) for side in SIDES]
        for key in [key for key in (*own, *self._keys) if key != "round_limit"][:1]:
            self._add(key)

    @property
    def _rules(self) -> dict[str, Any]:
        """The study's own, where they can still matter."""
        tree = self.study.tree
        rules = all_rules(tree.start.rules)
        return {key: value for key, value in rules.items() if key not in tree.engine.setup_only_rules}

    @property
    def _keys(self) -> list[str]:
        """Of the house rules and the own rules that can be compared."""
        return [*self._rules, *self._own[0].kinds]

    def _entries(self, key: str) -> list[str]:
        return [key] if key in self._rules else self._own[0].entries(key)

    def _form(self, side: int) -> Form:
        return {_field(entry, SIDES[side]): values[side] for entry, values in self._typed.items()}

    def handle(self, action: Action) -> None:
        for key, values in self._typed.items():
            values[:] = [
                action.form.get(_field(key, side), old) for side, old in zip(SIDES, values, strict=True)
            ]
        super().handle(action)

    @action("edit")
    def _edit(self, action: Action) -> None:
        """`handle` has read the fields."""

    @action("add")
    def _add_rule(self, action: Action) -> None:
        if key := action.form.get("house-rules-add"):
            self._add(typed.one_of(key, self._keys))

    @action("remove")
    def _remove_rule(self, action: Action) -> None:
        self._typed = {key: each for key, each in self._typed.items() if key.split(".")[0] != action.value}

    @action("compare")
    def _begin(self, action: Action) -> None:
        self._compare(self.study.node, [self._read(0), self._read(1)], 1)

    @action("more")
    def _play_more(self, action: Action) -> None:
        if earlier := self._comparison:
            rules = self._written(earlier)
            self._compare(self._node, rules, self._helpings + earlier.is_complete, earlier.results)

    def _add(self, key: str) -> None:
        """With a B worth trying: the opposite, double, or one entry more."""
        if key not in self._rules:
            self._typed |= {entry: [self._own[0].value({}, entry)] * 2 for entry in self._entries(key)}
            self._typed[key][1] = not self._typed[key][0]
            return
        value = self._rules[key]
        if isinstance(value, bool):
            self._typed[key] = [value, not value]
        elif isinstance(value, int):
            self._typed[key] = [value, self._other_number(key, value)]
        else:
            self._typed[key] = [", ".join(map(str, each)) for each in (value, value + value[:1])]

    def _other_number(self, key: str, value: int) -> int:
        """Double, or less where that is not allowed."""
        if not value:
            return _SHORT_GAME + self.study.game.state.round if key == "round_limit" else 1
        try:
            read_rule(self.study.tree.engine.printed_rules, key, 2 * value)
        except Error:
            return value - max(value // 5, 1)
        return 2 * value

    def _read(self, side: int) -> dict[str, object]:
        rules = {}
        for key in filter(self._rules.__contains__, self._typed):
            with at(say("value", rule=self._label(key), side=SIDES[side])):
                rules[key] = read_rule(self.study.tree.engine.printed_rules, key, self._typed[key][side])
        with at(say("side", side=SIDES[side])):
            return rules | self._own[side].changes(self._form(side))

    def _written(self, comparison: Comparison) -> list[dict[str, Any]]:
        """Its two sets of rules, as plain data for `_compare`."""
        own = self.study.tree.own_rules
        return [all_rules(each) | written_changes(own, own_of(each)) for each in comparison.plan.rules]

    def _compare(self, node: int, rules: list[Any], helpings: int, known: Any = ()) -> None:
        study, (first, second) = self.study, rules
        start = study.known(node) if study.is_imagined else Game(study.tree, node)
        plan = Pairing.read(
            start, first, second, helpings * GAMES, helpings * EXPERT_GAMES, PLAYOUTS, study.game.seed
        )
        self._comparison = Comparison(plan, known=dict(known), background=True)
        self._node, self._helpings, self._cards = node, helpings, []
        self.start(self._comparison)

    def dump(self) -> Any:
        if not (comparison := self._comparison):
            return [self._typed]
        rules = self._written(comparison)
        pairs = list(comparison.results.items())
        kept = len(pairs) - len(pairs) % _SAVED_EVERY if self.work else len(pairs)
        return [self._typed, self._node, rules, self._helpings, pairs[:kept]]

    def restore(self, data: Any) -> None:
        known = {entry for key in self._keys for entry in self._entries(key)}
        self._typed = {key: [first, second] for key, (first, second) in data[0].items() if key in known}
        for key in self._typed.keys() & self._own[0].kinds.keys():  # a rule may have gained a parameter
            for entry in self._entries(key):
                self._typed.setdefault(entry, [self._own[0].value({}, entry)] * 2)
        if data[1:]:
            node, rules, helpings, pairs = data[1:]
            self._compare(node, rules, helpings, {Pair(*pair): figures for pair, figures in pairs})
            self.stop()

    @property
    def _shown(self) -> Comparison | None:
        return self._comparison if self._node == self.study.node else None

    def charts(self, canvas: Canvas) -> list[ChartCard]:
        if not self._shown:
            return []
        if not (self.work and self._cards and time.monotonic() < self._cards_due):
            self._cards, self._cards_due = (
                charts.cards(self._shown, canvas.lang),
                time.monotonic() + _CHART_PAUSE,
            )
        return self._cards

    def draw(self, canvas: Canvas) -> Content:
        others: dict[str, Content] = {key: self._label(key) for key in self._keys if key not in self._typed}
        add = select(
            "house-rules-add",
            {"": say("add"), **others},
            "",
            data_change=self.act_of("add"),
            data_key=len(others),  # so that it shows its first entry again
            aria_label=say("add"),
        )
        buttons = [
            self.button(".primary", say("compare"), "compare"),
            self._shown is not None and not self.work and self.button("", say("more"), "more"),
        ]
        return [
            not self._comparison and el("p", say.of(self.study.tree.engine, "intro")),
            el(".rule-rows", el("span"), [el("strong", side) for side in SIDES], el("span"), self._rows()),
            el(".rule-buttons", add, buttons),
            self._outcome(),
        ]

    def _outcome(self) -> Content:
        if self._shown:
            return results(self._shown)
        if self._comparison:
            return el("p.note", say("elsewhere"), " ", button("", say("back"), "go", self._node))
        return None

    def _rows(self) -> Content:
        return [
            [
                el("span", self._label(key), cls=key not in self._rules and "own"),
                [self._input(key, side) for side in (0, 1)],
                self.button(".close", "×", "remove", key, aria_label=say("remove", rule=self._label(key))),
                key not in self._rules and self._settings(key),
            ]
            for key in self._typed
            if "." not in key
        ]

    def _settings(self, key: str) -> Content:
        """An own rule's parameters where it is ticked, and until there is a result what it does."""
        ticks, shown = self._typed[key], int(bool(self._typed[key][1]))
        rows: Content = [
            [
                el("span.setting", self._label(entry)),
                [self._input(entry, side) if ticks[side] else el("span") for side in (0, 1)],
                el("span"),
            ]
            for entry in self._entries(key)[1:]
            if any(ticks)
        ]
        about = None if self._shown else self._own[shown].about(self._form(shown), key)
        return [rows, about and el("small.about", about)]

    def _input(self, entry: str, side: int) -> Element:
        label = say("value", rule=self._label(entry), side=SIDES[side])
        shared = {"aria_label": label, "data_change": self.act_of("edit")}
        if entry not in self._rules:
            return self._own[side].control(self._form(side), entry, **shared)
        name, value = _field(entry, SIDES[side]), self._typed[entry][side]
        if isinstance(self._rules[entry], bool):
            return el("input", type="checkbox", checked=bool(value), name=name, **shared)
        return el("input", value=str(value), autocomplete="off", name=name, **shared)

    def _label(self, entry: str) -> Text:
        return self.page.board.say(f"house.{entry}") if entry in self._rules else self._own[0].label(entry)


def _field(key: str, side: str) -> str:
    return f"house-rules-{key}-{side}"
