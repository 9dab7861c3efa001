"""The four charts under the table. Two are drawn here: the nations' power and the players' worth."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from mcnb.core.text import Text
from mcnb.games.imperial.engine import scoring
from mcnb.games.imperial.engine.components import MAX_POWER, POWER_PER_FACTOR, power_factor
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import word
from mcnb.games.imperial.ui import money
from mcnb.games.imperial.ui.style import LIVERIES, SEAT_LINES, say
from mcnb.ui.board import ChartCard, Scene, initials
from mcnb.ui.charts import Spec, timelines
from mcnb.ui.charts.timelines import Change, Series
from mcnb.ui.history import Glimpse

NAMES = ("power", "worth", "debt", "money")

_ROUNDS_A_STEP = 5  # the axis grows in whole steps, so that it seldom moves


def cards(scene: Scene, glimpses: Sequence[Glimpse], cursor: int, lang: str) -> list[ChartCard]:
    state: State = glimpses[cursor].table
    frame = glimpses[-1].table.round, _looked_at(glimpses, cursor)
    shown = {
        "power": (power_changes(glimpses)[-1], frame),
        "worth": (_worth_changes(glimpses)[-1], frame),
        "debt": (state.bonds, state.government),
        "money": money.ledger(glimpses, cursor),
    }
    drawn = []
    for name in NAMES:
        spec = scene.recent(
            (name, lang), (shown[name], scene.view.names), partial(chart, name, glimpses, cursor, lang)
        )
        legend = say(f"chart.{name}.legend")
        can_go_back = name in ("power", "worth") and not scene.is_live
        caption = say("chart.go-back", legend=legend) if can_go_back else legend
        drawn.append(ChartCard(name, say(f"chart.{name}"), caption, spec, legend=legend))
    return drawn


def chart(name: str, glimpses: Sequence[Glimpse], cursor: int, lang: str) -> Spec:
    """Power and worth cover all `glimpses`; debt and money are as at the `cursor`."""
    names = glimpses[-1].event.narrator.names
    match name:
        case "power":
            return _power(glimpses, lang, _looked_at(glimpses, cursor))
        case "worth":
            return _worth(glimpses, names, lang, _looked_at(glimpses, cursor))
        case "debt":
            return money.debt(glimpses[cursor].table, names, lang)
    return money.flows(money.ledger(glimpses, cursor), names, lang)


def _looked_at(glimpses: Sequence[Glimpse], cursor: int) -> Glimpse | None:
    return glimpses[cursor] if cursor < len(glimpses) - 1 else None


def power_changes(glimpses: Sequence[Glimpse]) -> list[Change]:
    return timelines.changes(glimpses, "power", lambda each: tuple(each.table.power.values()))


def _worth_changes(glimpses: Sequence[Glimpse]) -> list[Change]:
    return timelines.changes(glimpses, "worth", lambda each: tuple(scoring.totals(each.table)))


def _power(glimpses: Sequence[Glimpse], lang: str, looked_at: Glimpse | None) -> Spec:
    """A dashed line marks the power that ends the game."""
    state: State = glimpses[-1].table
    series = [
        Series(word(nation), say("letter", letter=each.letter), each.line)
        for nation, each in LIVERIES.items()
    ]
    changes, goal = power_changes(glimpses), state.rules.power_to_end
    drawn = timelines.step_chart(series, changes, *_rounds(state), lang, looked_at, goal)
    bands = range(0, MAX_POWER + 1, POWER_PER_FACTOR)
    ticks = {"tickvals": list(bands), "ticktext": [f"{at} (×{power_factor(at)}) " for at in bands]}
    drawn["layout"]["yaxis"] |= ticks
    drawn["layout"]["margin"]["l"] = 60
    return drawn


def _worth(glimpses: Sequence[Glimpse], names: Sequence[Text], lang: str, looked_at: Glimpse | None) -> Spec:
    series = [Series(*each) for each in zip(names, initials(names), SEAT_LINES, strict=False)]
    changes = _worth_changes(glimpses)
    return timelines.step_chart(series, changes, *_rounds(glimpses[-1].table), lang, looked_at)


def _rounds(state: State) -> tuple[int, int]:
    """The round now, and the last that the axis shows."""
    now = max(state.round, 1)
    last = _ROUNDS_A_STEP * ceil(now / _ROUNDS_A_STEP)
    return now, min(last, state.rules.round_limit or last)
