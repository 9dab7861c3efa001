"""The log, and the chart of climate and cubes."""

from collections import Counter
from collections.abc import Sequence

from mcnb.games.crown.assistant.state import Entry, State
from mcnb.games.crown.assistant.terms import CLIMATES, CROWN, CUBES, PARTNER, YOU
from mcnb.games.crown.assistant.words import word
from mcnb.games.crown.ui.words import say
from mcnb.ui import charts as plots
from mcnb.ui import theme
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import rule_link
from mcnb.ui.words import say as shared_say

_LINES = {CROWN: ("#b5432a", "solid"), YOU: ("#2f74b8", "dash"), PARTNER: ("#36853f", "dot")}
_FIRST_CARD = "JC-6.1"
_STEPS_A_ROUND = 30  # about; a round that isn't over doesn't fill its width


def entries(log: Sequence[Entry], *, with_reasons: bool) -> Element:
    """The newest first."""
    items: list[Content] = []
    for index, entry in reversed(list(enumerate(log))):
        if with_reasons and (index == len(log) - 1 or log[index + 1].round != entry.round):
            items.append(el("li.new-round", shared_say("round-number", number=entry.round)))
        title = el("strong", entry.title, entry.kind == "override" and el("em", say("log.overridden")))
        reasons = el("details", el("summary", say("why")), [el("p", each) for each in entry.reasons])
        items.append(
            el(
                "li",
                el(".heading", title, entry.rule and rule_link(entry.rule)),
                [el("p", line) for line in entry.lines],
                reasons if with_reasons and entry.reasons else None,
                cls=f"by-{entry.kind}",
            )
        )
    return el("ol.journal", items)


def history_chart(state: State, lang: str) -> plots.Spec:
    """The climate above and each family's cubes below, along the rounds."""
    f, log = state.facts, state.log
    xs = _positions(log, f.round)
    hovers = [plots.plain(entry.title.text(lang), 40) for entry in log]
    first = next((index for index, entry in enumerate(log) if entry.rule == _FIRST_CARD), len(log))
    climates = [word(entry.climate).text(lang) for entry in log]
    traces = [
        _line(say("status.climate").text(lang), xs[first:], climates[first:], hovers[first:], theme.INK)
    ]
    traces[0]["yaxis"], traces[0]["showlegend"] = "y2", False
    for index, family in enumerate((*f.humans, CROWN)):
        counts = [
            CUBES - sum(entry.cubes) if family == CROWN else (*entry.cubes, 0, 0)[index] for entry in log
        ]
        traces.append(_line(word(family, f.players).text(lang), xs, counts, hovers, *_LINES[family]))
    start, names = log[0].round if log else f.round, [word(climate).text(lang) for climate in CLIMATES]
    axis = {"gridcolor": theme.GRID, "fixedrange": True, "zeroline": False}
    return plots.spec(
        traces,
        showlegend=True,
        legend={"orientation": "h", "x": 0, "y": 0.5, "yanchor": "bottom"},
        margin={"l": 62, "r": 10, "t": 6, "b": 40},
        xaxis=axis
        | {"range": [start, f.round + 1], "dtick": 1, "title": {"text": shared_say("round").text(lang)}},
        yaxis=axis
        | {
            "domain": [0, 0.5],
            "range": [-0.5, CUBES + 0.5],
            "dtick": 3,
            "title": {"text": say("log.cubes").text(lang)},
        },
        yaxis2=axis
        | {
            "domain": [0.62, 1],
            "type": "category",
            "categoryarray": names,
            "range": [len(names) - 0.6, -0.4],
        },
    )


def _positions(log: Sequence[Entry], this_round: int) -> list[float]:
    counts, done = Counter(entry.round for entry in log), Counter[int]()
    xs = []
    for entry in log:
        room = max(counts[entry.round], _STEPS_A_ROUND if entry.round == this_round else 0)
        xs.append(round(entry.round + done[entry.round] / room, 3))
        done[entry.round] += 1
    return xs


def _line(
    name: str,
    xs: Sequence[float],
    values: Sequence[object],
    hovers: Sequence[str],
    colour: str,
    dash: str = "solid",
) -> plots.Spec:
    """With a point where the value changes, and one at the end."""
    kept = [i for i, value in enumerate(values) if i in (0, len(values) - 1) or value != values[i - 1]]
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": name,
        "x": [xs[i] for i in kept],
        "y": [values[i] for i in kept],
        "hovertext": [f"<b>{name} {values[i]}</b><br>{hovers[i]}" for i in kept],
        "hoverinfo": "text",
        "line": {"shape": "hv", "color": colour, "width": 2, "dash": dash},
        "marker": {"size": 5},
    }
