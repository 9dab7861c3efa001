"""The four charts under the table. Two are drawn here: the nations' power and the players' worth."""

from collections.abc import Sequence
from math import ceil

from mcnb.core.text import Text
from mcnb.games.imperial import scoring
from mcnb.games.imperial.components import MAX_POWER, POWER_PER_FACTOR, power_factor
from mcnb.games.imperial.state import State
from mcnb.games.imperial.words import word
from mcnb.ui import plots, timelines
from mcnb.ui.board import ChartCard, Scene, initials
from mcnb.ui.history import Glimpse
from mcnb.ui.imperial import money
from mcnb.ui.imperial.style import LIVERIES, SEAT_LINES, say
from mcnb.ui.timelines import Change, Series

_ROUNDS_A_STEP = 5  # the axis grows in whole steps, so that it seldom moves


def cards(scene: Scene, glimpses: Sequence[Glimpse], cursor: int, lang: str) -> list[ChartCard]:
    """Power and worth cover all `glimpses`; debt and money are as at the `cursor`."""
    state: State = scene.view.state
    names, paid = scene.names, money.ledger(glimpses, cursor)
    looked_at = glimpses[cursor] if cursor < len(glimpses) - 1 else None
    frame = glimpses[-1].table.round, looked_at
    drawings = {
        "power": ((power_changes(glimpses)[-1], frame), lambda: power(glimpses, lang, looked_at)),
        "worth": ((_worth_changes(glimpses)[-1], frame), lambda: worth(glimpses, names, lang, looked_at)),
        "debt": ((dict(state.bonds), dict(state.government)), lambda: money.debt(state, names, lang)),
        "money": (paid, lambda: money.flows(paid, names, lang)),
    }
    drawn = []
    for name, (shown, draw) in drawings.items():
        spec = scene.recent((name, lang), (shown, scene.view.names), draw)
        legend = say(f"chart.{name}.legend")
        can_go_back = name in ("power", "worth") and not scene.is_live
        caption = say("chart.go-back", legend=legend) if can_go_back else legend
        drawn.append(ChartCard(name, say(f"chart.{name}"), caption, spec, legend=legend))
    return drawn


def power_changes(glimpses: Sequence[Glimpse]) -> list[Change]:
    return timelines.changes(glimpses, "power", lambda each: tuple(each.table.power.values()))


def _worth_changes(glimpses: Sequence[Glimpse]) -> list[Change]:
    return timelines.changes(glimpses, "worth", lambda each: tuple(scoring.totals(each.table)))


def power(glimpses: Sequence[Glimpse], lang: str, looked_at: Glimpse | None = None) -> plots.Spec:
    """A dashed line marks the power that ends the game."""
    state: State = glimpses[-1].table
    series = [
        Series(word(nation), say("letter", letter=each.letter), each.line)
        for nation, each in LIVERIES.items()
    ]
    changes, goal = power_changes(glimpses), state.rules.power_to_end
    chart = timelines.step_chart(series, changes, *_rounds(state), lang, looked_at, goal)
    bands = range(0, MAX_POWER + 1, POWER_PER_FACTOR)
    ticks = {"tickvals": list(bands), "ticktext": [f"{at} (×{power_factor(at)}) " for at in bands]}
    chart["layout"]["yaxis"] |= ticks
    chart["layout"]["margin"]["l"] = 60
    return chart


def worth(
    glimpses: Sequence[Glimpse], names: Sequence[Text], lang: str, looked_at: Glimpse | None = None
) -> plots.Spec:
    series = [Series(*each) for each in zip(names, initials(names), SEAT_LINES, strict=False)]
    changes = _worth_changes(glimpses)
    return timelines.step_chart(series, changes, *_rounds(glimpses[-1].table), lang, looked_at)


def _rounds(state: State) -> tuple[int, int]:
    """The round now, and the last that the axis shows."""
    now = max(state.round, 1)
    return now, _ROUNDS_A_STEP * ceil(now / _ROUNDS_A_STEP)
