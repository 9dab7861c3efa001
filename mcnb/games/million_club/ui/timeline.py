"""Prices, margins, points and cash over the course of a game."""

from collections.abc import Collection, Sequence
from typing import Any

from mcnb import ui
from mcnb.core.text import Text, joined
from mcnb.games.million_club.engine import scoring
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS, type_name
from mcnb.ui import theme
from mcnb.ui.charts import Spec
from mcnb.ui.charts.timelines import Change, Series, cause, changes, step_chart
from mcnb.ui.history import MaskedStep

PUBLIC = ("prices", "margins")  # the same for every viewer
MEASURES = (*PUBLIC, "points", "cash")


def timeline(
    masked_steps: Sequence[MaskedStep],
    measure: str,
    known_cash: tuple[int, ...],
    lang: str,
    cursor: int | None = None,
) -> Spec:
    """A step line for each type or seat. Each step carries its moment's number, and its cause on hover.

    `known_cash` has the seats whose cash may be shown; a guess isn't.
    `cursor` marks a moment that is looked back at.
    """
    if measure == "cash":
        known_cash = tuple(seat for seat in known_cash if not masked_steps[0].table.cash_range(seat))
    series = _series(masked_steps[0].event.narrator.names, measure, known_cash)
    last, looked_at = masked_steps[-1].table, None if cursor is None else masked_steps[cursor]
    found = _changes(masked_steps, measure, known_cash)
    return step_chart(series, found, last.round, last.rules.rounds, lang, looked_at)


def _series(names: Sequence[Text], measure: str, known_cash: Collection[int]) -> list[Series]:
    if measure in PUBLIC:
        return [Series(type_name(type), joined(" ", SYMBOLS[type]), COLOURS[type]) for type in TYPES]
    seats = known_cash if measure == "cash" else range(len(names))
    return [Series(names[seat], names[seat], theme.SEAT_LINES[seat]) for seat in seats]


def _values(masked_step: MaskedStep, measure: str, known_cash: Collection[int]) -> tuple[int, ...]:
    state: State = masked_step.table
    match measure:
        case "prices":
            return tuple(state.prices[type] for type in TYPES)
        case "margins":
            return tuple(state.margin(type) for type in TYPES)
        case "cash":
            return tuple(state.cash[seat] for seat in known_cash)
    state = masked_step.view().state
    with_wealth = len(known_cash) == state.players  # for all or for none, so that the lines compare
    parts = [scoring.sure_parts(state, seat) for seat in range(state.players)]
    return tuple(sum(each.values()) - (0 if with_wealth else each["wealth"]) for each in parts)


def last_change(masked_steps: Sequence[MaskedStep], measure: str, known_cash: tuple[int, ...]) -> MaskedStep:
    return _changes(masked_steps, measure, known_cash)[-1][0]


def told(masked_steps: Sequence[MaskedStep], measure: str, known_cash: tuple[int, ...], lang: str) -> object:
    """All that a `timeline` tells of its steps."""
    found = _changes(masked_steps, measure, known_cash)
    return [(each.index, each.event.round, cause(each, lang), values) for each, values in found]


def _changes(
    masked_steps: Sequence[MaskedStep], measure: str, known_cash: tuple[int, ...] = ()
) -> list[Change]:
    return changes(masked_steps, (measure, known_cash), lambda each: _values(each, measure, known_cash))


def price_rows(masked_steps: Sequence[MaskedStep], lang: str) -> list[dict[str, Any]]:
    rows = []
    for masked_step, prices in _changes(masked_steps, "prices"):
        row = masked_step.row(lang)
        if not masked_step.index:
            row |= {"player": None, "text": ui.say("timeline.start").text(lang)}
        columns = [type.replace("-", "_") for type in TYPES]
        margins = {
            f"{name}_margin": masked_step.table.margin(type)
            for name, type in zip(columns, TYPES, strict=True)
        }
        rows.append(row | dict(zip(columns, prices, strict=True)) | margins)
    return rows
