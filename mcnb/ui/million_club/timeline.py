"""Prices, margins, points and cash over the course of a game."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil
from typing import Any, NamedTuple

from mcnb.core.text import Text, joined
from mcnb.games.million_club import scoring
from mcnb.games.million_club.components import TYPES
from mcnb.games.million_club.state import State
from mcnb.ui import plots, theme
from mcnb.ui.history import Glimpse
from mcnb.ui.million_club.style import COLOURS, SYMBOLS, say, type_name

MEASURES = ("prices", "margins", "points", "cash")

_SLOTS = 8  # a round has room for this many changes before they close up


class Series(NamedTuple):
    name: Text
    brief: Text
    colour: str


def timeline(
    glimpses: Sequence[Glimpse],
    measure: str,
    known_cash: tuple[int, ...],
    lang: str,
    cursor: int | None = None,
) -> plots.Spec:
    """A step line for each type or seat. Each step carries its moment's number, and its cause on hover.

    `known_cash` has the seats whose cash may be shown. `cursor` marks a moment that is looked back at.
    """
    series = _series(glimpses[0].event.narrator.names, measure, known_cash)
    changes = _changes(glimpses, measure, known_cash)
    xs, last = _positions([glimpse for glimpse, _ in changes]), glimpses[-1].table
    end = max(xs[-1], last.round) + 0.1
    traces = []
    for column, each in enumerate(series):
        steps = [
            (x, values[column], glimpse)
            for i, (x, (glimpse, values)) in enumerate(zip(xs, changes, strict=True))
            if not i or values[column] != changes[i - 1][1][column]
        ]
        traces.append(_trace(each, steps, end, lang))

    everything = [value for _, values in changes for value in values] or [0]
    finals = changes[-1][1]
    low, high = -_in_steps(-min(0, *everything)), _in_steps(max(1, *everything))
    heights = plots.spread(finals, (high - low) / 10, high)
    labels = [
        plots.Label(f"{plots.shortened(each.name.text(lang), 15)} {value}", end, y, each.colour)
        for each, value, y in zip(series, finals, heights, strict=True)
    ]
    rounds, padding = last.rules.rounds, (high - low) / 16
    chart = plots.spec(
        [*traces, plots.labels(labels)],
        shapes=[] if cursor is None else [_marker(glimpses[cursor], changes, xs)],
        margin={"l": 36, "r": 8, "t": 6, "b": 22},
        xaxis={
            "range": [0.9, max(rounds + 1.1, 1 + last.round * 1.46)],  # with room for the labels
            "tickvals": list(range(1, rounds + 1)),
            "fixedrange": True,
            "showgrid": False,
            "zeroline": False,
        },
        yaxis={
            "range": [low - padding, high + padding],
            "gridcolor": theme.GRID,
            "zerolinecolor": theme.GOLD,
            "fixedrange": True,
        },
    )
    brief = [
        f"{plots.shortened(each.brief.text(lang), 8)} {value}"
        for each, value in zip(series, finals, strict=True)
    ]
    return chart | {"steady": True, "narrow": {len(traces): {"text": [plots.plain(text) for text in brief]}}}


def _in_steps(limit: int) -> int:
    """An axis grows in whole steps, so that it seldom moves."""
    return 5 if 0 < limit <= 5 else 10 * ceil(limit / 10)


def _series(names: Sequence[Text], measure: str, known_cash: Collection[int]) -> list[Series]:
    if measure in ("prices", "margins"):
        return [Series(type_name(type), joined(" ", SYMBOLS[type]), COLOURS[type]) for type in TYPES]
    seats = known_cash if measure == "cash" else range(len(names))
    return [Series(names[seat], names[seat], theme.SEAT_LINES[seat]) for seat in seats]


def _values(glimpse: Glimpse, measure: str, known_cash: Collection[int]) -> tuple[int, ...]:
    state: State = glimpse.table
    match measure:
        case "prices":
            return tuple(state.prices[type] for type in TYPES)
        case "margins":
            return tuple(state.margin(type) for type in TYPES)
        case "cash":
            return tuple(state.cash[seat] for seat in known_cash)
    state = glimpse.view().state
    with_wealth = len(known_cash) == state.players  # for all or for none, so that the lines compare
    parts = [scoring.sure_parts(state, seat) for seat in range(state.players)]
    return tuple(sum(each.values()) - (0 if with_wealth else each["wealth"]) for each in parts)


def last_change(glimpses: Sequence[Glimpse], measure: str, known_cash: tuple[int, ...]) -> Glimpse:
    return _changes(glimpses, measure, known_cash)[-1][0]


def _changes(
    glimpses: Sequence[Glimpse], measure: str, known_cash: tuple[int, ...] = ()
) -> list[tuple[Glimpse, tuple[int, ...]]]:
    """The table as dealt, and each moment at which a value differs from the one before."""
    key, changes = (measure, known_cash), list[tuple[Glimpse, tuple[int, ...]]]()
    known = next((each for each in reversed(glimpses) if key in each.notes), None)
    if known:
        changes = known.notes[key]
    for glimpse in glimpses[known.index + 1 if known else 0 :]:
        values = _values(glimpse, measure, known_cash)
        if not changes or values != changes[-1][1]:
            changes = [*changes, (glimpse, values)]
        glimpse.notes[key] = changes
    return changes


def _positions(glimpses: Sequence[Glimpse]) -> list[float]:
    """Along the axis of rounds. The first stands at its round's start, the others spread over theirs."""
    rounds = [max(glimpse.event.round, 1) for glimpse in glimpses]
    counts, done = Counter(rounds[1:]), Counter[int]()
    xs = [float(rounds[0])]
    for number in rounds[1:]:
        done[number] += 1
        xs.append(round(number + done[number] / (max(counts[number], _SLOTS) + 1), 3))
    return xs


def _trace(series: Series, steps: Sequence[tuple[float, int, Glimpse]], end: float, lang: str) -> plots.Spec:
    name = plots.plain(series.name.text(lang))
    steps = [*steps, (end, *steps[-1][1:])]  # the line runs on to now
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": [x for x, _, _ in steps],
        "y": [value for _, value, _ in steps],
        "customdata": [glimpse.index for _, _, glimpse in steps],
        "hovertext": [f"<b>{name} {value}</b><br>{_cause(glimpse, lang)}" for _, value, glimpse in steps],
        "hoverinfo": "text",
        "line": {"shape": "hv", "color": series.colour, "width": 2},
    }


def _cause(glimpse: Glimpse, lang: str) -> str:
    def cause(each: Glimpse) -> str:
        event = each.event
        text = say("timeline.cause", round=max(event.round, 1), cause=event.text(lang), rule=event.rule)
        return plots.plain((text if each.index else say("timeline.start")).text(lang), 42)

    return glimpse.memo(("cause", lang), cause)


def _marker(shown: Glimpse, changes: Sequence[tuple[Glimpse, object]], xs: Sequence[float]) -> plots.Spec:
    before = [x for x, (glimpse, _) in zip(xs, changes, strict=True) if glimpse.index <= shown.index]
    x = max(before[-1], shown.event.round)
    line = {"color": theme.GOLD, "width": 2, "dash": "dot"}
    return {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "line": line}


def price_rows(glimpses: Sequence[Glimpse], lang: str) -> list[dict[str, Any]]:
    rows = []
    for glimpse, prices in _changes(glimpses, "prices"):
        row = glimpse.row(lang)
        if not glimpse.index:
            row |= {"player": None, "text": say("timeline.start").text(lang)}
        columns = [type.replace("-", "_") for type in TYPES]
        margins = {
            f"{name}_margin": glimpse.table.margin(type) for name, type in zip(columns, TYPES, strict=True)
        }
        rows.append(row | dict(zip(columns, prices, strict=True)) | margins)
    return rows
