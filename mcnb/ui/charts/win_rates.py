"""A simulation's win rates as a chart."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any, Literal

import pandas as pd

from mcnb.analysis import say
from mcnb.analysis.rates import FIGURES, win_rates
from mcnb.core.text import language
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


def _rows(rates: pd.DataFrame, key: str, lang: str) -> Spec:
    """A dot for each group, one below the other."""
    names, figures = (
        [_label(value) for value in rates[key]],
        [say("rates.rate", win=win) for win in rates.win],
    )
    places, halo = list(range(len(rates))), f"0 0 3px {theme.PAPER}"
    dots = points(
        rates.win.tolist(),
        places,
        marker=marker(_COLOURS[0], 11),
        texts=texts([each.text(lang) for each in figures], theme.INK, "top center", is_bold=False, halo=halo),
        interval=_interval(rates, "x", _COLOURS[0]),
        hovers=_hovers(rates, names, lang),
        is_clipped=False,
    )
    return chart(
        [dots],
        x=_rate_axis(rates, lang),
        y=_group_axis(_title(key, lang), places, names, [len(rates) - 0.5, -0.7]),
        rules=_par(rates, "x", lang),
        margin=Margin(8, 24, 24, 8),
        height=min(110 + 50 * len(rates), 900),
    )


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


def _hovers(rates: pd.DataFrame, names: Sequence[str], lang: str) -> list[Markup]:
    details = [
        say("rates.details", win=win, low=low, high=high, games=games).text(lang)
        for win, low, high, games in zip(rates.win, rates.low, rates.high, rates.games, strict=True)
    ]
    return [titled(plain(name), plain(text)) for name, text in zip(names, details, strict=True)]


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
    side = "right" if on == "y" else "center"
    label = {"text": plain(say("rates.par").text(lang)), "xanchor": side, "yanchor": "bottom"}
    return [rule(on, float(rates.par.iloc[0]), stroke(theme.GOLD, 2, "dot"), is_behind=True, label=label)]


def _title(column: str, lang: str) -> str:
    return say(f"rates.{column}").text(lang) if column in ("bot", "seat", "player") else column


def _label(value: object) -> str:
    return ", ".join(map(_label, value)) if isinstance(value, list | tuple) else str(value)
