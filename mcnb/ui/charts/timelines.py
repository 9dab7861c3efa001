"""Figures over the course of a game, as step lines along its rounds."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from math import ceil
from typing import NamedTuple

from mcnb.core.text import Text
from mcnb.ui import say, theme
from mcnb.ui.charts import (
    Label,
    Margin,
    Markup,
    Spec,
    axis,
    chart,
    labels,
    plain,
    rule,
    shortened,
    spread,
    steps,
    stroke,
)
from mcnb.ui.history import MaskedStep

Change = tuple[MaskedStep, tuple[int, ...]]

_SLOTS = 8  # a round has room for this many changes before they close up


class Series(NamedTuple):
    name: Text
    brief: Text  # for a narrow chart
    colour: str
    dash: str = "solid"


def changes(
    masked_steps: Sequence[MaskedStep], key: Hashable, measure: Callable[[MaskedStep], tuple[int, ...]]
) -> list[Change]:
    """The table as dealt, and each moment at which a value differs from the one before.

    What has been measured is remembered under `key`.
    """
    known = next((each for each in reversed(masked_steps) if key in each.notes), None)
    found: list[Change] = known.notes[key] if known else []
    for masked_step in masked_steps[known.index + 1 if known else 0 :]:
        values = measure(masked_step)
        if not found or values != found[-1][1]:
            found = [*found, (masked_step, values)]
        masked_step.notes[key] = found
    return found


def step_chart(
    series: Sequence[Series],
    changes: Sequence[Change],
    now: int,
    rounds: int,
    lang: str,
    looked_at: MaskedStep | None = None,
    goal: int | None = None,
) -> Spec:
    """A line for each series up to the round `now`, on an axis of at least `rounds`.

    Each step carries its moment's number, and its cause on hover. `goal` is drawn as a level line.
    """
    xs = _positions([masked_step for masked_step, _ in changes])
    first = int(xs[0])  # later than 1 in a game from a position
    left, end = first - 0.1, max(xs[-1], now) + 0.1
    traces = []
    for column, each in enumerate(series):
        own = [
            (x, values[column], masked_step)
            for i, (x, (masked_step, values)) in enumerate(zip(xs, changes, strict=True))
            if not i or values[column] != changes[i - 1][1][column]
        ]
        traces.append(_line(each, own, end, lang))

    everything = [value for _, values in changes for value in values] or [0]
    finals = changes[-1][1]
    low, high = -_in_steps(-min(0, *everything)), _in_steps(max(1, goal or 0, *everything))
    heights = spread(finals, (high - low) / 10, high)
    ends = [
        Label(_labelled(shortened(each.name.text(lang), 15), value), end, y, each.colour)
        for each, value, y in zip(series, finals, heights, strict=True)
    ]
    rules = [_cursor(looked_at, changes, xs)] if looked_at else []
    if goal:
        is_in_the_way = any(abs(height - goal) < (high - low) / 20 for height in heights)  # of a label
        rules.append(
            rule("y", goal, stroke(theme.GOLD, 1.5, "dash"), span=(left, end) if is_in_the_way else None)
        )
    padding, stride = (high - low) / 16, _stride(first, rounds)
    right = max(rounds + 1.1, first + (now - first + 1) * 1.46)  # with room for the labels
    drawn = chart(
        [*traces, labels(ends)],
        x=axis([left, right], ticks=[each for each in range(first, rounds + 1) if not each % stride]),
        y=axis([low - padding, high + padding], grid=True, zero=theme.GOLD),
        rules=rules,
        margin=Margin(36, 8, 6, 22),
    )
    brief = [
        _labelled(shortened(each.brief.text(lang), 8), value)
        for each, value in zip(series, finals, strict=True)
    ]
    return drawn | {"elastic": True, "narrow": {len(traces): {"text": [plain(text) for text in brief]}}}


def _stride(first: int, last: int) -> int:
    """From one numbered round to the next, so that the numbers stand apart in the narrowest chart."""
    if last - first >= 12:
        return 5 * ceil(last / 40)
    return 1 if sum(len(str(each)) for each in range(first, last + 1)) < 12 else 2


def _labelled(name: str, value: int) -> str:
    """A colon keeps "Bot 2" apart from its figure."""
    return f"{name}: {value}" if name[-1].isdigit() else f"{name} {value}"


def cause(masked_step: MaskedStep, lang: str) -> Markup:
    """What happened at that moment, for a hover label."""

    def told(each: MaskedStep) -> Markup:
        event = each.event
        text = say("timeline.cause", round=max(event.round, 1), cause=event.text(lang), rule=event.rule)
        return plain((text if each.index else say("timeline.start")).text(lang), 42)

    return masked_step.memo(("cause", lang), told)


def _in_steps(limit: int) -> int:
    """An axis grows in whole steps, so that it seldom moves."""
    return 5 if 0 < limit <= 5 else 10 * ceil(limit / 10)


def _positions(masked_steps: Sequence[MaskedStep]) -> list[float]:
    """Along the axis of rounds. The first stands at its round's start, the others spread over theirs."""
    rounds = [max(masked_step.event.round, 1) for masked_step in masked_steps]
    counts, done = Counter(rounds[1:]), Counter[int]()
    xs = [float(rounds[0])]
    for number in rounds[1:]:
        done[number] += 1
        xs.append(round(number + done[number] / (max(counts[number], _SLOTS) + 1), 3))
    return xs


def _line(series: Series, changes: Sequence[tuple[float, int, MaskedStep]], end: float, lang: str) -> Spec:
    name = series.name.text(lang)
    title, changes = plain(name), [*changes, (end, *changes[-1][1:])]  # the line runs on to now
    return steps(
        [x for x, _, _ in changes],
        [value for _, value, _ in changes],
        series.colour,
        series.dash,
        name=name,
        hovers=[
            Markup(f"<b>{title} {value}</b><br>{cause(masked_step, lang)}")
            for _, value, masked_step in changes
        ],
        targets=[masked_step.index for _, _, masked_step in changes],
    )


def _cursor(shown: MaskedStep, changes: Sequence[Change], xs: Sequence[float]) -> Spec:
    before = [x for x, (masked_step, _) in zip(xs, changes, strict=True) if masked_step.index <= shown.index]
    return rule("x", max(before[-1], shown.event.round), stroke(theme.GOLD, 2, "dot"))
