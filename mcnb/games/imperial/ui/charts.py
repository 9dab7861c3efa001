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
from mcnb.ui import money_chart
from mcnb.ui.board import ChartCard, Scene, initials
from mcnb.ui.charts import Spec, timelines
from mcnb.ui.charts.timelines import Change, Series
from mcnb.ui.history import MaskedStep

NAMES = ("power", "worth", "debt", "money")

_MONEY_TABS = ("money", say("chart.money.tab")), money_chart.TAB
_ROUNDS_A_STEP = 5  # the axis grows in whole steps, so that it seldom moves


def cards(
    scene: Scene, masked_steps: Sequence[MaskedStep], cursor: int, tab: str, lang: str
) -> list[ChartCard]:
    state: State = masked_steps[cursor].table
    frame = masked_steps[-1].table.round, _looked_at(masked_steps, cursor)
    shown = {
        "power": (power_changes(masked_steps)[-1], frame),
        "worth": (_worth_changes(masked_steps)[-1], frame),
        "debt": (state.bonds, state.government),
        "money": money.ledger(masked_steps, cursor),
    }
    drawn = []
    for name in NAMES:
        tabs = _MONEY_TABS if name == "money" else ()
        if tabs and tab == money_chart.NAME:
            drawn.append(money_chart.card(scene, masked_steps, cursor, tabs, lang))
            continue
        spec = scene.cached(
            (name, lang), (shown[name], scene.view.names), partial(chart, name, masked_steps, cursor, lang)
        )
        legend = say(f"chart.{name}.legend")
        can_go_back = name in ("power", "worth") and not scene.is_live
        caption = say("chart.go-back", legend=legend) if can_go_back else legend
        drawn.append(ChartCard(name, say(f"chart.{name}"), caption, spec, tabs, legend=legend))
    return drawn


def chart(name: str, masked_steps: Sequence[MaskedStep], cursor: int, lang: str) -> Spec:
    """Power and worth cover all `masked_steps`; debt and money are as at the `cursor`."""
    names = masked_steps[-1].event.narrator.names
    match name:
        case "power":
            return _power(masked_steps, lang, _looked_at(masked_steps, cursor))
        case "worth":
            return _worth(masked_steps, names, lang, _looked_at(masked_steps, cursor))
        case "debt":
            return money.debt(masked_steps[cursor].table, names, lang)
    return money.flows(money.ledger(masked_steps, cursor), masked_steps[cursor].table.rules, names, lang)


def _looked_at(masked_steps: Sequence[MaskedStep], cursor: int) -> MaskedStep | None:
    return masked_steps[cursor] if cursor < len(masked_steps) - 1 else None


def power_changes(masked_steps: Sequence[MaskedStep]) -> list[Change]:
    return timelines.changes(masked_steps, "power", lambda each: tuple(each.table.power.values()))


def _worth_changes(masked_steps: Sequence[MaskedStep]) -> list[Change]:
    return timelines.changes(masked_steps, "worth", lambda each: tuple(scoring.totals(each.table)))


def _power(masked_steps: Sequence[MaskedStep], lang: str, looked_at: MaskedStep | None) -> Spec:
    """A dashed line marks the power that ends the game."""
    state: State = masked_steps[-1].table
    series = [
        Series(word(nation), say("letter", letter=each.letter), each.line)
        for nation, each in LIVERIES.items()
    ]
    changes, goal = power_changes(masked_steps), state.rules.power_to_end
    drawn = timelines.step_chart(series, changes, *_rounds(state), lang, looked_at, goal)
    bands = range(0, MAX_POWER + 1, POWER_PER_FACTOR)
    ticks = {"tickvals": list(bands), "ticktext": [f"{at} (×{power_factor(at)}) " for at in bands]}
    drawn["layout"]["yaxis"] |= ticks
    drawn["layout"]["margin"]["l"] = 60
    return drawn


def _worth(
    masked_steps: Sequence[MaskedStep], names: Sequence[Text], lang: str, looked_at: MaskedStep | None
) -> Spec:
    series = [Series(*each) for each in zip(names, initials(names), SEAT_LINES, strict=False)]
    changes = _worth_changes(masked_steps)
    return timelines.step_chart(series, changes, *_rounds(masked_steps[-1].table), lang, looked_at)


def _rounds(state: State) -> tuple[int, int]:
    """The round now, and the last that the axis shows."""
    now = max(state.round, 1)
    last = _ROUNDS_A_STEP * ceil(now / _ROUNDS_A_STEP)
    return now, min(last, state.rules.round_limit or last)
