"""The debrief's chart: each table as a dot over the simulated games, with a row for each treatment."""

from collections.abc import Mapping
from itertools import pairwise
from math import isfinite

from mcnb.analysis.debrief import Comparison, Group
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.charts import Margin, Spec, axis, bars, chart, interval, marker, plain, points, texts, titled
from mcnb.ui.debrief import say

_COLOURS = ("#234a40", "#a8511b")
_SYMBOLS = ("circle", "square")
_SHADES = ("#c9d8d1", "#efd9c2")
_HEIGHT = 0.72  # of the bars, where a row is 1
_DOTS_ACROSS = 14
_NUMBERED = 16  # with more tables the dots are smaller, and their numbers show on hover


def distribution(comparison: Comparison, lang: str) -> Spec:
    edges, counts = comparison.histograms()
    groups, form = comparison.groups, comparison.indicator.form
    values = [value for group in groups for value in group.tables.values()]
    low, high = min(edges[0], *values), max(edges[-1], *values)
    traces = []
    for row, group in enumerate(groups):
        tallest = max(counts[row])
        simulated = bars(
            [(left + right) / 2 for left, right in pairwise(edges)],
            [_HEIGHT * count / tallest for count in counts[row]],
            _SHADES[row],
            base=-row,
            width=0.94 * (edges[1] - edges[0]),
        )
        dots = _dots(group.tables, row, (high - low) / _DOTS_ACROSS, form, lang)
        traces += [simulated, dots, _mean(group, row, comparison.highest)]
    padding, is_split = (high - low) / 25, len(groups) > 1
    middles = [_HEIGHT / 2 - row for row in range(len(groups))] if is_split else []
    names = [f"{titled(plain(name))} " for name in TREATMENTS]
    return chart(
        traces,
        x=axis([low - padding, high + padding], grid=True, tickformat=form if "%" in form else ""),
        y=axis([0.78 - len(groups), _HEIGHT + 0.1], ticks=middles, ticktext=names),
        margin=Margin(24 if is_split else 6, 8, 4, 24),
        lang=lang,
        barmode="overlay",
    )


def _dots(tables: Mapping[int, float], row: int, room: float, form: str, lang: str) -> Spec:
    """Those that would cover each other are stacked."""
    lasts: list[float] = []  # the rightmost value at each level
    levels = {}
    for number, value in sorted(tables.items(), key=lambda each: each[1]):
        levels[number] = next((level for level, last in enumerate(lasts) if value - last >= room), len(lasts))
        lasts[levels[number] : levels[number] + 1] = [value]
    rise, is_numbered = min(0.22, (_HEIGHT - 0.05) / max(len(lasts), 1)), len(tables) <= _NUMBERED
    notes = [say("debrief.dot", number=number, value=value, form=form) for number, value in tables.items()]
    return points(
        list(tables.values()),
        [0.13 + rise * levels[number] - row for number in tables],
        marker=marker(_COLOURS[row], 20 if is_numbered else 8, _SYMBOLS[row], is_outlined=True),
        texts=texts([str(number) for number in tables], "white") if is_numbered else None,
        hovers=[plain(note.text(lang)) for note in notes],
        is_clipped=False,
    )


def _mean(group: Group, row: int, highest: float) -> Spec:
    """Under the bars, with as much of its interval as is possible."""
    means = [mean for mean in [group.mean] if mean and isfinite(mean.high)]
    above = [min(mean.high, highest) - mean.value for mean in means]
    below = [mean.value - max(mean.low, 0) for mean in means]
    return points(
        [mean.value for mean in means],
        [-row - 0.11],
        marker=marker(_COLOURS[row], 9, "diamond"),
        interval=interval("x", above, below, colour=_COLOURS[row], cap=3),
    )
