"""The example tournament, and the bot that it shares with the notebook."""

import ast
import inspect
from collections import Counter
from functools import cache, partial
from pathlib import Path

import pytest

import mcnb
from mcnb.course.labs.memory import Remembered
from mcnb.games.million_club.labs.your_own_strategy import LAB, report
from mcnb.games.million_club.labs.your_own_strategy.model import my_bot

CELLS = Path(mcnb.__file__).parent / "games" / "million_club" / "notebook" / "your_own_strategy.py"


@cache
def result(**settings):
    experiment = Remembered(LAB, settings)
    experiment.run()
    return experiment.result


def claims(found):
    return [finding.claim for finding in found]


def definition(source):
    """That of `my_bot`, without its annotations."""
    (function,) = (node for node in ast.parse(source).body if getattr(node, "name", "") == "my_bot")
    function.returns = None
    for argument in function.args.args:
        argument.annotation = None
    return ast.unparse(function)


def test_the_notebook_has_the_same_ten_lines():
    source = inspect.getsource(my_bot)
    assert definition(CELLS.read_text(encoding="utf-8")) == definition(source)
    assert len(source.splitlines()) == 10


def test_the_bot_goes_for_money_only_below_its_reserve():
    view = mcnb.new_game("million-club", 3, seed=1).view()  # with 7 M
    assert [my_bot(view, reserve) for reserve in (7, 8)] == ["place colonies", "place intrigue"]


def test_by_default_the_bot_runs_out_of_money_and_loses_to_chance():
    assert claims(result().findings) == ["worse", "halves", "spends"]
    own = [row for row in result().rows if row["bot"] == "my_bot"]
    assert Counter(row["seat"] for row in own) == {1: 32, 2: 32, 3: 32}
    assert sum(row["cash"] for row in own) / len(own) < 2  # the price of a colony


def test_with_a_reserve_it_buys_more_and_wins():
    saving = result(**LAB.prediction.settings)
    assert (saving.answer, saving.findings[-1].claim) == ("better", "earns")
    before, after = (each.findings[-1].text.values["colonies"] for each in (result(), saving))
    assert after > 1.5 * before


def test_the_example_is_the_tournament_that_the_notebook_would_play():
    found = result(games=12, reserve=8, rivals="standard", seed=2)
    bots = [partial(my_bot, reserve=8), "standard", "standard"]
    played = mcnb.simulate("million-club", bots, games=3, seed=2, jobs=1, progress=False)
    assert found.rows[:9] == played.to_dict("records")
    rate = mcnb.win_rates(played).set_index("bot").loc["my_bot"]
    (line,) = found.exhibits[0].series
    assert list(line.x) == [3, 6, 9, 12]
    assert (line.y[0], line.low[0], line.high[0]) == pytest.approx((rate.win, rate.low, rate.high))
    assert found.answer == "worse"


@pytest.mark.parametrize(
    ("won", "expected"),
    [
        ([1, 0, 0], ["within-noise"]),
        ([1, 0, 0] * 32, ["within-noise", "halves"]),
        ([1] * 96, ["better", "narrows-faster"]),
        ([0, 0, 0] + [1, 0, 1] * 3, ["within-noise", "narrows-slower"]),
        ([0] * 12, ["worse", "halves"]),
    ],
)
def test_the_findings_follow_the_wins(won, expected):
    found = list(report.findings(won))
    assert claims(found) == expected
    assert all(each.text.text("de") != each.text.text("en") for each in found)


def test_the_exercises_answers_hold():
    few, many, lucky, _ = (str(each.answer) for each in LAB.exercises())
    assert "from 27% to 81%" in few
    assert "33 and 195 games" in many  # 1.96² × (2/9) / lead² is 30.7 and 192.1; then up to a multiple of 3
    assert "about 40%" in lucky
