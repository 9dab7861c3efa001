"""Intervals against published values, and win rates from tables whose answer is known."""

import json
import random

import pandas as pd
import pytest

import mcnb
from mcnb.analysis.statistics import mean, student, wilson
from tests.games.tables import complaint


def results(bots, wins, **columns):
    """A game for each entry of `wins`, which has each seat's share."""
    return pd.DataFrame(
        {"game": game, "seed": game, "seats": len(bots), "seat": seat + 1, "bot": bot, "win": shares[seat]}
        | {"points": 10 * seat, **columns}
        for game, shares in enumerate(wins)
        for seat, bot in enumerate(bots)
    )


def test_wilsons_interval_is_the_textbooks():
    assert wilson(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_means_interval_uses_students_t():
    assert [student(n) for n in (1, 4, 5, 10, 100)] == pytest.approx(
        [12.706, 2.776, 2.571, 2.228, 1.984], abs=0.005
    )
    assert mean([1, 2, 3]) == pytest.approx((2, 2 - 4.303 / 3**0.5, 2 + 4.303 / 3**0.5))
    assert [mean(samples).sign for samples in ([5], [5, 5.1], [-5, -5.1], [5, -5])] == [0, 1, -1, 0]


def test_a_shared_win_counts_as_a_fraction():
    rates = mcnb.win_rates(results("ab", [(1, 0), (0.5, 0.5)]))
    assert rates[["bot", "games", "win", "par", "points"]].values.tolist() == [
        ["a", 2, 0.75, 0.5, 0],
        ["b", 2, 0.25, 0.5, 10],
    ]


def test_three_seats_of_one_bot_are_as_sure_as_their_one_rival():
    one, three = mcnb.win_rates(results("abbb", [(1, 0, 0, 0)] * 4 + [(0, 1, 0, 0)] * 6)).itertuples()
    assert (one.win, three.win, three.games) == pytest.approx((0.4, 0.2, 10))
    assert (three.low, three.high) == pytest.approx(((1 - one.high) / 3, (1 - one.low) / 3))


def test_a_bot_against_itself_wins_exactly_its_share():
    table = results("aa", [(1, 0)] * 5)
    assert mcnb.win_rates(table)[["win", "low", "high"]].values.tolist() == [[0.5] * 3]
    assert mcnb.win_rates(table, by="seat").win.tolist() == [1, 0]


def test_the_interval_holds_the_true_rate_about_19_times_in_20():
    lots, outcomes = random.Random(1), [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    runs = [results("aab", lots.choices(outcomes, k=30), run=run) for run in range(150)]
    rates = mcnb.win_rates(pd.concat(runs), by=["run", "bot"]).query("bot == 'a'")
    assert 0.9 < ((rates.low < 1 / 3) & (rates.high > 1 / 3)).mean() < 0.99


def test_a_sweep_gives_a_line_for_each_bot_over_the_rules_values():
    table = pd.concat([results("ab", [(1, 0)] * 9, racket=1), results("ab", [(0, 1)] * 9, racket=6)])
    assert mcnb.win_rates(table)[["racket", "bot", "win"]].values.tolist()[:2] == [[1, "a", 1], [1, "b", 0]]
    figure = mcnb.win_chart(table)
    assert [(trace.name, trace.y) for trace in figure.data] == [("a", (1, 0)), ("b", (0, 1))]
    assert figure.layout.xaxis.tickvals == (1, 6)
    assert figure.data[0].error_y.arrayminus[0] == pytest.approx(1 - wilson(9, 9).low)


@pytest.mark.parametrize("by", ["bot", ["seat", "bot"], ["bot", "seat"]])
def test_a_bots_name_stays_text_in_the_chart(by):
    chart = json.dumps(
        json.loads(mcnb.win_chart(results(["<i>$x$", "b"], [(1, 0)]), by, lang="de").to_json())
    )
    assert "&lt;i&gt;" in chart and "<i>" not in chart and "$x$" not in chart
    assert "Siegquote" in chart


def test_other_tables_and_unknown_columns_are_refused():
    table = results("ab", [(1, 0)])
    assert 'table "players"' in complaint(mcnb.win_rates, table.drop(columns="win"))
    assert 'table "players"' in complaint(mcnb.win_chart, table.iloc[:0])
    assert 'Did you mean "bot"?' in complaint(mcnb.win_rates, table, by="bots")
