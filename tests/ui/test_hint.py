"""The hint in a game."""

import subprocess
import sys

import pytest

from mcnb.ui.model import TableModel
from tests.analysis.test_last_round import tie_break
from tests.games.tables import player, table
from tests.ui.desk import Desk
from tests.ui.what_if.exploring import current_study, market
from tests.ui.what_if.test_advice_tab import marked, two_ways_to_win


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(TableModel, "hint_playouts", 200)


def hinted(game):
    return Desk(game, [None, "standard"]).act("hint")


def test_it_answers_at_once_and_sharpens_with_the_ticks_without_moving_the_game():
    desk = hinted(market())
    assert "still searching" in desk.page.text and marked(desk)
    assert "still searching" not in desk.finish_work().page.text
    assert desk.playback.game.current == 0


def test_it_has_the_chance_with_its_interval_and_a_why():
    text = hinted(tie_break()).finish_work().page.text
    assert "Hint: Withdraw from Factories" in text
    assert "Chance of winning 100% (9" in text
    assert "Beside “Pass”, expect 2.0 points more for Wealth" in text


def test_it_says_what_the_move_does_also_beside_the_coach():
    desk = Desk().act("course", "lesson/coached-game").act("hint")
    _title, _rule, effect, *_ = desk.page.preview(desk.app.table.model.hint.advice.best).split(" | ")
    assert effect in desk.page.texts
    assert {"tag": "p", "class": "reason"} in desk.page.elements  # the coach's style hides a "guide"


def test_equally_good_moves_are_all_lit():
    desk = hinted(two_ways_to_win()).finish_work()
    assert sorted(marked(desk)) == ["develop factories:1", "develop transport:1"]
    assert "As good: Develop" in desk.page.text


def test_it_knows_neither_hidden_cards_nor_the_seed():
    first, second = (
        hinted(table(player("factories:2", "asia"), player("", colonies), seed=seed)).finish_work().page.text
        for seed, colonies in enumerate(["asia asia asia", "india africa oceania"])
    )
    assert first == second


def test_a_move_ends_it_and_its_link_opens_the_advice():
    assert "Hint:" not in hinted(market()).act("move", "place intrigue").page.text
    desk = hinted(market())
    assert "advice" in desk.page.values("what-if")
    assert desk.act("what-if", "advice").page.values("advice:choose")
    assert current_study(desk).study.is_imagined


def test_playing_without_a_hint_loads_no_search():
    code = """
import sys
from tests.ui.desk import Desk
Desk().act("play-now").act("skip").page
sys.exit("mcnb.analysis.search" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
