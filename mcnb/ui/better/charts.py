"""The rating over a person's games, and the winning chance that each lost."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from mcnb.course.results import Result
from mcnb.course.weaknesses import Skills
from mcnb.ui import theme
from mcnb.ui.better import say
from mcnb.ui.better.parts import level_number, rating_text
from mcnb.ui.charts import (
    Label,
    Margin,
    Spec,
    axis,
    band,
    bars,
    chart,
    interval,
    labels,
    legend,
    marker,
    plain,
    points,
    rule,
    stroke,
)

_LINE = "#234a40"
_LOOKS = (
    (_LINE, ""),
    ("#c9a544", "/"),
    ("#2f74b8", ""),
    ("#c8474e", "\\"),
    ("#8a4a96", "x"),
    ("#857d6d", "-"),
)
_LINE_HEIGHT = 0.09  # of the rating's axis
_MOST_MARKERS, _MOST_TICKS, _LEAST_WIDTH = 40, 10, 5


def rating_chart(results: Sequence[Result], levels: Mapping[str, float], lang: str) -> Spec:
    """With its interval, and a line for each of the `levels` in sight. One of `results` must be rated."""
    rated = {each.number: each.rating for each in results if each.rating}
    numbers, values = list(rated), [each.value for each in rated.values()]
    low = [each.value - each.margin for each in rated.values()]
    high = [each.value + each.margin for each in rated.values()]
    x = _games_axis(numbers, lang)
    shown = {name: rating for name, rating in levels.items() if min(low) <= rating <= max(high)}
    names = [
        Label(say("level", number=level_number(name)).text(lang), x["range"][1], rating, theme.MUTED)
        for name, rating in _apart(shown, _LINE_HEIGHT * (max(high) - min(low))).items()
    ]
    line = points(
        numbers,
        values,
        line=stroke(_LINE),
        marker=marker(_LINE, 7 if len(rated) <= _MOST_MARKERS else 3),
        interval=interval("y", [high[0] - values[0]], colour=_LINE) if len(rated) == 1 else None,
        hovers=[
            plain(say("chart.point", number=number, what=rating_text(each)).text(lang))
            for number, each in rated.items()
        ],
    )
    return chart(
        [band(numbers, low, high, _LINE, 0.15), line, labels(names)],
        x=x,
        y=axis([min(low) - 10, max(high) + 10], tickformat="d"),
        rules=[rule("y", each, stroke("#cbbf9f", 1, "dot"), is_behind=True) for each in shown.values()],
        margin=Margin(42, 64, 8, 38),
        lang=lang,
    )


def _apart(levels: Mapping[str, float], gap: float) -> dict[str, float]:
    """Those whose names have room, from the top."""
    kept: dict[str, float] = {}
    for name, rating in reversed([*levels.items()]):
        if all(abs(rating - other) >= gap for other in kept.values()):
            kept[name] = rating
    return kept


def loss_chart(results: Sequence[Result], skills: Skills, lang: str) -> Spec:
    """A bar for each of the `results` that is reviewed. One must be."""
    reviewed = {each.number: each.lost for each in results if each.lost is not None}
    numbers, traces = list(reviewed), []
    for skill, (colour, pattern) in zip(skills.among(results), cycle(_LOOKS)):
        title, chances = skills.title(skill), [100 * skills.lost(each, skill) for each in reviewed.values()]
        hovers = [
            plain(say("chart.lost", number=number, skill=title, lost=chance).text(lang))
            for number, chance in zip(numbers, chances, strict=True)
        ]
        name = title.text(lang)
        traces.append(bars(numbers, chances, colour, name=name, pattern=pattern, width=0.7, hovers=hovers))
    most = max(100 * sum(each.values()) for each in reviewed.values())
    return chart(
        traces,
        x=_games_axis(numbers, lang),
        y=axis([0, max(1.05 * most, 10)], grid=True, zero=theme.ZERO),
        legend=legend(toggles=False),
        margin=Margin(34, 8, 8, 38),
        lang=lang,
        barmode="stack",
    )


def _games_axis(numbers: Sequence[int], lang: str) -> Spec:
    first, last = numbers[0], max(numbers[-1], numbers[0] + _LEAST_WIDTH - 1)
    ticks = range(last, first - 1, -((last - first) // _MOST_TICKS + 1))
    return axis(
        [first - 0.5, last + 0.5], title=say("chart.game").text(lang), title_gap=4, ticks=sorted(ticks)
    )
