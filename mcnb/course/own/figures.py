"""What a teacher can measure in any game: the columns of `mcnb.rounds`, and the market."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mcnb.core import typed
from mcnb.core.engine import Engine
from mcnb.core.errors import Error
from mcnb.core.ledger import Ledger, source_name
from mcnb.core.names import seat_named
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.text import LANGUAGES, Text, joined
from mcnb.course.lessons.steps import Outcome, Reading, Value
from mcnb.course.own import say

TIE = "tie"
DIRECTIONS: dict[Value, Text] = {key: say(f"direction.{key}") for key in ("rises", "stays", "falls")}

_INCOME = "income_"


def figure_names(engine: Engine[Any, Any], table: Any, sources: Sequence[str] = ()) -> dict[str, str]:
    """Each figure by its spellings. `sources` are those of income beside the game's own."""
    incomes = [_INCOME + each for each in (*engine.income_sources, *sources)]
    keys = ["points", *engine.assets(table, 0), *engine.market(table), *incomes]
    spoken = {label(engine, key).text(lang): key for key in keys for lang in LANGUAGES}
    return {key: key for key in keys} | {word: key for word, key in spoken.items() if word not in keys}


def label(engine: Engine[Any, Any], key: str, rules: Any = None) -> Text:
    if key.startswith(_INCOME):
        return say("figure.income", source=source_name(engine, key.removeprefix(_INCOME), rules))
    if key in engine.price_names:
        return engine.price_names[key]
    market, _, kind = key.rpartition("_")
    if market in engine.price_names and f"figure.of.{kind}" in say.templates:
        return say(f"figure.of.{kind}", market=engine.price_names[market])
    return (
        say.of(engine, f"figure.{key}")
        if f"figure.{key}" in say.templates
        else engine.spec.label("figure", key)
    )


@dataclass(frozen=True)
class Figure:
    """Reads a figure at a step's end, or its `change` since the question. Income is always a change.

    One that each player has is the learner's, unless a `player` is named. As a goal, the highest is best,
    or else the `lowest`.
    """

    name: str
    player: str | None = None
    change: bool = False
    lowest: bool = False

    def __call__(self, outcome: Outcome) -> Reading:
        before, after = self.values(outcome)
        value, other = (after - before, after) if self.change else (after, after - before)
        slips: dict[Value, Text] = {}
        if before and not self.lowest:
            slips[other] = say("slip.level" if self.change else "slip.change")
        return Reading(-value if self.lowest else value, self.story(outcome), slips)

    def values(self, outcome: Outcome) -> tuple[int, int]:
        """At the question, and at the end."""
        key, seat = self._key(outcome), self._seat(outcome)
        if key.startswith(_INCOME):
            return 0, _income(outcome, seat, key.removeprefix(_INCOME))
        return _read(outcome.engine, outcome.before, seat, key), _read(
            outcome.engine, outcome.after, seat, key
        )

    def title(self, outcome: Outcome) -> Text:
        key = self._key(outcome)
        name = label(outcome.engine, key, outcome.after.rules)
        if key in outcome.engine.market(outcome.after):
            return name
        return say("figure.owned", figure=name, name=outcome.names[self._seat(outcome)])

    def story(self, outcome: Outcome) -> Text:
        before, after = self.values(outcome)
        kind = "is" if before == after or self._key(outcome).startswith(_INCOME) else "goes"
        return say(f"story.{kind}", figure=self.title(outcome), before=before, after=after, by=after - before)

    def _key(self, outcome: Outcome) -> str:
        if self.name.startswith(_INCOME) and not outcome.engine.has_payments:
            return self.name  # such a game's sources are known only once they come up
        sources = own_of(outcome.after.rules).paying
        return typed.one_of(self.name, figure_names(outcome.engine, outcome.after, list(sources)))

    def _seat(self, outcome: Outcome) -> int:
        return outcome.seat if self.player is None else seat_named(self.player, outcome.names)


def _read(engine: Engine[Any, Any], table: Any, seat: int, key: str) -> int:
    """Raises `Error` for a figure that rests on a guess."""
    if key == "points":
        score = engine.scores(table)[seat]
        value, is_guess = score.total, score.estimate and engine.has_guesses(table)
    else:
        value = {**engine.assets(table, seat), **engine.market(table)}[key]
        is_guess = key == "cash" and engine.accounts(engine.without_stand_ins(table))[seat] is None
    if is_guess:
        raise Error(say("guessed", figure=label(engine, key)))
    return value


def ledger_of(outcome: Outcome) -> Ledger:
    """Its accounts are opened at the question, for which the first event only holds the place."""
    tables = [outcome.before, *outcome.tables]
    events = [*outcome.events[:1], *outcome.events]
    return Ledger(outcome.engine, [str(name) for name in outcome.names], events, tables.__getitem__)


def _income(outcome: Outcome, seat: int, source: str) -> int:
    entries = [each for each in ledger_of(outcome).entries if each.event and each.account == seat]
    amounts = [each.amount for each in entries if each.source == source]
    if None in amounts:
        raise Error(say("guessed", figure=label(outcome.engine, _INCOME + source)))
    return sum(filter(None, amounts))


def direction(figure: Figure, outcome: Outcome) -> Reading:
    """One of the `DIRECTIONS`."""
    before, after = figure.values(outcome)
    return Reading(
        "rises" if after > before else "falls" if after < before else "stays", figure.story(outcome)
    )


def leader(figures: Mapping[Value, Figure], outcome: Outcome) -> Reading:
    """The key of the figure that reads best, or `TIE`."""
    values = {key: figure(outcome).value for key, figure in figures.items()}
    first, *level = [key for key, value in values.items() if value == max(values.values())]
    return Reading(TIE if level else first, joined(" ", *(each.story(outcome) for each in figures.values())))
