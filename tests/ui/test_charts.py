"""The two charts, as public figures."""

import subprocess
import sys

import plotly.graph_objects as go
import pytest
from plotly.offline import get_plotlyjs

import mcnb
from mcnb.ui import theme
from tests.games.tables import place, play, player, table


def market(**rules):
    """Factories 5, raw materials 2, transport 1."""
    players = player("factories:3 factories:1", "asia"), player("factories:1 raw-materials:2 transport:1")
    return table(*players, rules={"privileges": False, **rules})


def after_a_round():
    return play(place(market(), *["exchange factories"] * 4), "withdraw factories:3", "develop transport:1")


def test_the_cycle_has_prices_margins_and_holders():
    figure = mcnb.cycle_chart(market())
    _, nodes, labels = figure.data
    assert isinstance(figure, go.Figure)
    assert nodes.text == ("■5", "◆2", "▲1")
    assert labels.text[3:] == ("5 − 2 = +3", "2 − 1 = +1", "1 − 5 = −4")
    assert "Yellow: 1 + 3 = 4<br>Blue: 1" in nodes.hovertext[0]
    assert "Gelb: 1 + 3 = 4" in mcnb.cycle_chart(market().view(), lang="de").data[1].hovertext[0]


@pytest.mark.parametrize(("reverse", "order"), [(False, "■▲◆■"), (True, "■◆▲■")])
def test_the_arrows_run_from_supplier_to_customer(reverse, order):
    arrows, nodes, _ = mcnb.cycle_chart(market(reverse_cycle=reverse)).data
    assert "".join(nodes.text[nodes.x.index(x)][0] for x in arrows.x) == order


@pytest.mark.parametrize(
    ("show", "lines"),
    [
        ("prices", [(5, 4), (2,), (1, 2)]),
        ("margins", [(3, 2), (1, 0), (-4, -3, -2)]),
        ("cash", [(7, 13, 16), (7, 13)]),
        ("points", [(9, 11), (9, 11, 12)]),
    ],
)
def test_the_history_has_a_step_for_each_change(show, lines):
    *traces, _labels = mcnb.price_chart(after_a_round(), show).data
    assert [trace.y[:-1] for trace in traces] == lines


def test_a_step_names_its_cause_and_its_moment():
    game = after_a_round()
    factories = mcnb.price_chart(game).data[0]
    assert "Yellow withdraws 3 M from Factories" in factories.hovertext[1].replace("<br>", " ")
    assert game.events[factories.customdata[1]].text().startswith("Yellow withdraws 3 M")


def test_the_price_history_is_rows_with_causes():
    rows = mcnb.price_history(after_a_round())
    assert [(row["factories"], row["raw_materials"], row["transport"]) for row in rows] == [
        (5, 2, 1),
        (4, 2, 1),
        (4, 2, 2),
    ]
    assert [row["player"] for row in rows] == [None, "Yellow", "Blue"]


def test_a_mistaken_argument_is_named():
    with pytest.raises(mcnb.Error, match='Did you mean "margins"'):
        mcnb.price_chart(market(), "margin")
    with pytest.raises(mcnb.Error, match="no language"):
        mcnb.cycle_chart(market(), lang="fr")


def test_playing_imports_no_widget_chart_or_table_library():
    script = "import sys, mcnb; mcnb.new_game('million-club')._repr_html_(); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert not {"anywidget", "ipywidgets", "pandas", "plotly"} & set(modules.split())


def test_plotlys_script_loses_the_arrow_functions_that_make_browsers_read_it_again_and_nothing_else():
    shipped, ours = get_plotlyjs().strip().splitlines(), theme.plotly_source().decode().splitlines()
    changed = [line for line, original in zip(ours, shipped, strict=True) if line != original]
    assert [line[-20:] for line in changed[::2]] == ["this, (function () {", "})));"]
    assert len(changed) == 3 and changed[1].startswith('"use strict";var Plotly=(function(){')
