"""How plots, matrices and sheets are drawn."""

import json
from math import inf

from mcnb.core.text import joined
from mcnb.course.labs.exhibits import Mark, Matrix, Payoff, Plot, Series, Sheet
from mcnb.games.million_club.labs.prepared import TONES
from mcnb.games.million_club.ui.style import COLOURS
from mcnb.ui.app import Frame
from mcnb.ui.charts import figure
from mcnb.ui.charts.lab_plot import plot_chart
from mcnb.ui.course.labs.exhibits import exhibits
from mcnb.ui.html import render
from tests.ui.desk import Page

A, B = joined("", "a"), joined("", "b")


def plot(kind, *series, **more):
    return Plot(kind, A, None, B, series, **more)


def drawn(exhibit, lang="en"):
    return Page(render(exhibits([exhibit], Frame(lang, {}, "", "", False)), lang))


def test_series_differ_by_more_than_their_colour():
    series = [Series(A, [1, 2], [1, 2])] * 6
    lines, dots, bars = (plot_chart(plot(kind, *series), "en") for kind in ("lines", "dots", "bars"))
    assert len({trace["line"]["dash"] for trace in lines["data"]}) == 6
    assert len({trace["marker"]["symbol"] for trace in dots["data"]}) == 6
    assert len({trace["marker"]["pattern"]["shape"] for trace in bars["data"]}) == 6
    for spec in (lines, dots, bars):
        figure(spec)  # Plotly refuses what it doesn't know


def test_an_industry_has_its_colour_and_symbol():
    (bar,) = plot_chart(plot("bars", Series(A, [B], [-1.5], tone=TONES["transport"])), "de")["data"]
    assert bar["marker"]["color"] == COLOURS["transport"] and bar["text"] == ["▲ −1,5"]


def test_the_axis_covers_zero_intervals_and_marks():
    shown = plot("lines", Series(A, [1], [5], [3], [6]), marks=[Mark("y", 9, B)])
    spec = plot_chart(shown, "en")
    low, high = spec["layout"]["yaxis"]["range"]
    assert low == 0 and high > 9 and "95% interval" in drawn(shown).text
    assert spec["data"][0]["error_y"]["array"] == [1] and spec["data"][0]["error_y"]["arrayminus"] == [2]
    figure(spec)


def test_a_long_line_has_its_intervals_as_a_band():
    spec = plot_chart(plot("lines", Series(A, range(20), [2] * 20, [1] * 20, [4] * 20)), "en")
    line, band = spec["data"]
    assert "error_y" not in line and band["y"] == [4] * 20 + [1] * 20
    figure(spec)


def test_each_mark_is_named_once_in_the_key_or_on_its_line():
    for marks, on_lines in (
        ([Mark("y", 1, B), Mark("x", 1, A)], ["", "a"]),
        ([Mark("y", 1, B)] * 2, ["b", "b"]),
    ):
        shown = plot("lines", Series(A, [1], [5]), marks=marks)
        assert [shape["label"]["text"] for shape in plot_chart(shown, "en")["layout"]["shapes"]] == on_lines
        assert drawn(shown).html.count("</svg>b</li>") == on_lines.count("")


def test_an_interval_without_bounds_is_left_out():
    json.dumps(plot_chart(plot("dots", Series(A, [B], [5], [-inf], [inf])), "en"), allow_nan=False)


def test_dots_of_one_category_stand_apart():
    first, second = plot_chart(plot("dots", Series(A, [A, B], [1, 1]), Series(B, [B], [1])), "en")["data"]
    assert 0.5 < first["x"][1] < second["x"][0] < 1.5


def test_a_matrix_underlines_best_replies_and_stars_equilibria():
    payoffs = [[Payoff((1.5, 2), (True, True)), Payoff((3, -4), (True, False))]]
    page = drawn(Matrix(A, (A, B), [A], [A, B], payoffs), "de")
    assert '<u class="down">1,5</u> | <u class="across">2</u><i' in page.html
    assert '<u class="down">3</u> | <span class="across">−4</span></td>' in page.html
    assert "★ Gleichgewicht" in "".join(page.texts)


def test_a_sheets_figures_stand_to_the_right():
    page = drawn(Sheet(A, [A, A, A], [[1, B, -2]]))
    assert '<td class="prose">b</td><td class="figures">−2</td>' in page.html
