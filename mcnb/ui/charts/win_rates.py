"""A simulation's win rates as a chart."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any, Literal, NamedTuple

import pandas as pd

from mcnb.analysis import say
from mcnb.analysis.rates import FIGURES, win_rates
from mcnb.core.text import Text, language
from mcnb.ui import theme
from mcnb.ui.charts import (
    Margin,
    Markup,
    Spec,
    axis,
    chart,
    figure,
    interval,
    legend,
    marker,
    plain,
    points,
    rule,
    shortened,
    stroke,
    texts,
    titled,
)

_COLOURS = tuple(theme.SEAT_LINES[seat] for seat in (1, 2, 5, 0, 4, 3))
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star", "cross")


def win_chart(results: pd.DataFrame, by: str | Sequence[str] = "bot", *, lang: str = "en") -> Any:
    """The `win_rates` of a simulation's table of players, with their intervals, as a Plotly figure.

    With a sweep or several columns, the first runs along the axis and the others make a line each.
    """
    rates = win_rates(results, by)
    first, *others = (str(column) for column in rates if column not in FIGURES)
    if not others:
        return figure(_rows(rates, first, language(lang)))
    return figure(_lines(rates, first, others, language(lang)))


class Dot(NamedTuple):
    """A value with its interval."""

    name: str
    value: float
    low: float
    high: float
    label: Text
    details: Text


def dot_chart(dots: Sequence[Dot], scale: Spec, title: str, rules: list[Spec], lang: str) -> Spec:
    """One below the other, along the axis `scale`."""
    places, halo = list(range(len(dots))), f"0 0 3px {theme.PAPER}"
    above, below = [dot.high - dot.value for dot in dots], [dot.value - dot.low for dot in dots]
    trace = points(
        [dot.value for dot in dots],
        places,
        marker=marker(_COLOURS[0], 11),
        texts=texts(
            [dot.label.text(lang) for dot in dots], theme.INK, "top center", is_bold=False, halo=halo
        ),
        interval=interval("x", above, below, colour=_COLOURS[0]),
        hovers=[titled(plain(dot.name), plain(dot.details.text(lang))) for dot in dots],
        is_clipped=False,
    )
    return chart(
        [trace],
        x=scale,
        y=_group_axis(title, places, [dot.name for dot in dots], [len(dots) - 0.5, -0.7]),
        rules=rules,
        margin=Margin(8, 24, 24, 8),
        height=110 + max(min(50 * len(dots), 790), 34 * len(dots)),
    )


def _rows(rates: pd.DataFrame, key: str, lang: str) -> Spec:
    dots = [
        Dot(_label(name), win, low, high, say("rates.rate", win=win), details)
        for name, win, low, high, details in zip(
            rates[key], rates.win, rates.low, rates.high, _details(rates), strict=True
        )
    ]
    return dot_chart(dots, _rate_axis(rates, lang), _title(key, lang), _par(rates, "x", lang), lang)


def _lines(rates: pd.DataFrame, key: str, others: list[str], lang: str) -> Spec:
    """Each group's dots stand a little apart from the others', so that their intervals don't overlap."""
    values, is_scale = list(dict.fromkeys(rates[key])), rates[key].dtype.kind in "if"
    places = dict(zip(values, values if is_scale else range(len(values)), strict=True))
    groups = rates.groupby(others, dropna=False)
    gap = max(max(places.values()) - min(places.values()), 1) / 70
    traces = []
    for number, ((names, group), colour, symbol) in enumerate(zip(groups, cycle(_COLOURS), cycle(_SYMBOLS))):
        name = _label(names)
        hover = [f"{name}, {_title(key, lang)} {_label(value)}" for value in group[key]]
        traces.append(
            points(
                [places[value] + gap * (number - (len(groups) - 1) / 2) for value in group[key]],
                group.win.tolist(),
                name=name,
                line=stroke(colour) if is_scale else None,
                marker=marker(colour, 10, symbol),
                interval=_interval(group, "y", colour),
                hovers=_hovers(group, hover, lang),
                is_clipped=False,
            )
        )
    return chart(
        traces,
        x=_group_axis(_title(key, lang), list(places.values()), [_label(value) for value in values]),
        y=_rate_axis(rates, lang),
        rules=_par(rates, "y", lang),
        legend=legend(title=_label([_title(each, lang) for each in others])),
        margin=Margin(8, 24, 36, 8),
        height=400,
    )


def _interval(rates: pd.DataFrame, along: Literal["x", "y"], colour: str) -> Spec:
    return interval(along, (rates.high - rates.win).tolist(), (rates.win - rates.low).tolist(), colour=colour)


def _details(rates: pd.DataFrame) -> list[Text]:
    return [
        say("rates.details", win=win, low=low, high=high, games=games)
        for win, low, high, games in zip(rates.win, rates.low, rates.high, rates.games, strict=True)
    ]


def _hovers(rates: pd.DataFrame, names: Sequence[str], lang: str) -> list[Markup]:
    details = zip(names, _details(rates), strict=True)
    return [titled(plain(name), plain(text.text(lang))) for name, text in details]


def _rate_axis(rates: pd.DataFrame, lang: str) -> Spec:
    top, title = min(max(rates.high.max(), rates.par.max()) + 0.08, 1.0), say("rates.axis").text(lang)
    return axis([0, top], title=title, grid=True, makes_room=True, tickformat=".0%", fixedrange=False)


def _group_axis(
    title: str, places: Sequence[float], names: Sequence[str], span: Sequence[float] | None = None
) -> Spec:
    return axis(
        span,
        title=title,
        title_gap=12,
        ticks=places,
        names=[shortened(name, 24) for name in names],
        makes_room=True,
        ticklabelstandoff=8,
        fixedrange=False,
    )


def _par(rates: pd.DataFrame, on: Literal["x", "y"], lang: str) -> list[Spec]:
    """A line at what each seat would win if all were alike; none if the tables differ in size."""
    if rates.par.round(9).nunique() > 1:
        return []
    return [par_line(on, float(rates.par.iloc[0]), lang)]


def par_line(on: Literal["x", "y"], value: float, lang: str) -> Spec:
    side = "right" if on == "y" else "center"
    label = {"text": plain(say("rates.par").text(lang)), "xanchor": side, "yanchor": "bottom"}
    return rule(on, value, stroke(theme.GOLD, 2, "dot"), is_behind=True, label=label)


def _title(column: str, lang: str) -> str:
    return say(f"rates.{column}").text(lang) if column in ("bot", "seat", "player") else column


def _label(value: object) -> str:
    return ", ".join(map(_label, value)) if isinstance(value, list | tuple) else str(value)
