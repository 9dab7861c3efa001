"""A simulation's win rates as a chart."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

import pandas as pd

from mcnb.analysis.rates import FIGURES, win_rates
from mcnb.analysis.words import say
from mcnb.core.text import language
from mcnb.ui import charts as plots
from mcnb.ui import theme

_COLOURS = tuple(theme.SEAT_LINES[seat] for seat in (1, 2, 5, 0, 4, 3))
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star", "cross")
_PAR_LINE = {"color": theme.GOLD, "width": 2, "dash": "dot"}


def win_chart(results: pd.DataFrame, by: str | Sequence[str] = "bot", *, lang: str = "en") -> Any:
    """The `win_rates` of a simulation's table of players, with their intervals, as a Plotly figure.

    With a sweep or several columns, the first runs along the axis and the others make a line each.
    """
    rates = win_rates(results, by)
    first, *others = (str(column) for column in rates if column not in FIGURES)
    if not others:
        return plots.figure(_rows(rates, first, language(lang)))
    return plots.figure(_lines(rates, first, others, language(lang)))


def _rows(rates: pd.DataFrame, key: str, lang: str) -> plots.Spec:
    """A dot for each group, one below the other."""
    places, names = list(range(len(rates))), [_label(value) for value in rates[key]]
    dots = _dots(rates, names, "x", lang) | {
        "y": places,
        "mode": "markers+text",
        "text": [plots.plain(say("rates.rate", win=win).text(lang)) for win in rates.win],
        "textposition": "top center",
        "textfont": {"color": theme.INK, "shadow": f"0 0 3px {theme.PAPER}"},
        "marker": {"color": _COLOURS[0], "size": 11},
    }
    return plots.spec(
        [dots],
        xaxis=_rate_axis(rates, lang),
        yaxis=_group_axis(_title(key, lang), places, names) | {"range": [len(rates) - 0.5, -0.7]},
        shapes=_par(rates, "x", "y", lang),
        height=min(110 + 50 * len(rates), 900),
        margin={"l": 8, "r": 24, "t": 24, "b": 8},
    )


def _lines(rates: pd.DataFrame, key: str, others: list[str], lang: str) -> plots.Spec:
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
            _dots(group, hover, "y", lang, colour)
            | {
                "x": [places[value] + gap * (number - (len(groups) - 1) / 2) for value in group[key]],
                "name": plots.plain(name),
                "mode": "lines+markers" if is_scale else "markers",
                "marker": {"color": colour, "symbol": symbol, "size": 10},
            }
        )
    return plots.spec(
        traces,
        xaxis=_group_axis(_title(key, lang), list(places.values()), [_label(value) for value in values]),
        yaxis=_rate_axis(rates, lang),
        shapes=_par(rates, "y", "x", lang),
        showlegend=True,
        legend={
            "orientation": "h",
            "y": 1,
            "yanchor": "bottom",
            "title": {"text": plots.plain(_label([_title(each, lang) for each in others]))},
        },
        height=400,
        margin={"l": 8, "r": 24, "t": 36, "b": 8},
    )


def _dots(
    rates: pd.DataFrame, names: Sequence[str], axis: str, lang: str, colour: str = _COLOURS[0]
) -> plots.Spec:
    details = [
        say("rates.details", win=win, low=low, high=high, games=games).text(lang)
        for win, low, high, games in zip(rates.win, rates.low, rates.high, rates.games, strict=True)
    ]
    above, below = (rates.high - rates.win).tolist(), (rates.win - rates.low).tolist()
    return {
        "type": "scatter",
        axis: rates.win.tolist(),
        f"error_{axis}": {"array": above, "arrayminus": below, "color": colour},
        "hovertext": [
            f"<b>{plots.plain(name)}</b><br>{plots.plain(text)}"
            for name, text in zip(names, details, strict=True)
        ],
        "hoverinfo": "text",
        "cliponaxis": False,
    }


def _rate_axis(rates: pd.DataFrame, lang: str) -> plots.Spec:
    return {
        "title": {"text": plots.plain(say("rates.axis").text(lang))},
        "range": [0, min(max(rates.high.max(), rates.par.max()) + 0.08, 1.0)],
        "tickformat": ".0%",
        "gridcolor": theme.GRID,
        "zeroline": False,
        "automargin": True,
    }


def _group_axis(title: str, places: Sequence[float], names: Sequence[str]) -> plots.Spec:
    return {
        "title": {"text": plots.plain(title), "standoff": 12},
        "tickvals": places,
        "ticktext": [plots.plain(plots.shortened(name, 24)) for name in names],
        "ticklabelstandoff": 8,
        "showgrid": False,
        "zeroline": False,
        "automargin": True,
    }


def _par(rates: pd.DataFrame, axis: str, across: str, lang: str) -> list[plots.Spec]:
    """A line at what each seat would win if all were alike; none if the tables differ in size."""
    if rates.par.round(9).nunique() > 1:
        return []
    par = float(rates.par.iloc[0])
    label = {"text": say("rates.par").text(lang), "textposition": "end", "textangle": 0, "yanchor": "bottom"}
    label["xanchor"] = "right" if axis == "y" else "center"
    ends = {f"{axis}0": par, f"{axis}1": par, f"{across}ref": "paper", f"{across}0": 0, f"{across}1": 1}
    return [{"type": "line", "layer": "below", "line": _PAR_LINE, "label": label, **ends}]


def _title(column: str, lang: str) -> str:
    return say(f"rates.{column}").text(lang) if column in ("bot", "seat", "player") else column


def _label(value: object) -> str:
    return ", ".join(map(_label, value)) if isinstance(value, list | tuple) else str(value)
