"""The log, and the chart of climate and cubes."""

from collections import Counter
from collections.abc import Sequence

from mcnb.games.crown.assistant.state import Entry, State
from mcnb.games.crown.assistant.terms import CLIMATES, CROWN, CUBES, PARTNER, YOU
from mcnb.games.crown.assistant.words import word
from mcnb.games.crown.ui import say
from mcnb.ui import say as shared_say
from mcnb.ui import theme
from mcnb.ui.charts import ABOVE, Margin, Markup, Spec, axis, chart, legend, marker, plain, steps, titled
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import rule_link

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


def history_chart(state: State, lang: str) -> Spec:
    """The climate above and each family's cubes below, along the rounds."""
    f, log = state.facts, state.log
    xs = _positions(log, f.round)
    hovers = [plain(entry.title.text(lang), 40) for entry in log]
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
    return chart(
        traces,
        x=axis([start, f.round + 1], title=shared_say("round").text(lang), grid=True, dtick=1),
        y=axis([-0.5, CUBES + 0.5], title=say("log.cubes").text(lang), grid=True, dtick=3, domain=[0, 0.5]),
        yaxis2=axis(
            [len(names) - 0.6, -0.4], grid=True, domain=[0.62, 1], type="category", categoryarray=names
        ),
        legend=legend(ABOVE | {"y": 0.5}),
        margin=Margin(62, 10, 6, 40),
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
    values: Sequence[int | str],
    hovers: Sequence[Markup],
    colour: str,
    dash: str = "solid",
) -> Spec:
    """With a point where the value changes, and one at the end."""
    kept = [i for i, value in enumerate(values) if i in (0, len(values) - 1) or value != values[i - 1]]
    return steps(
        [xs[i] for i in kept],
        [values[i] for i in kept],
        colour,
        dash,
        name=name,
        hovers=[titled(plain(f"{name} {values[i]}"), hovers[i]) for i in kept],
        marker=marker(colour, 5),
    )
