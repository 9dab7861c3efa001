"""The levels of a game that brings none, and of one that brings its own."""

from dataclasses import replace

import pytest

import mcnb
from examples.commons.commons import SPEC, modest
from mcnb.analysis.levels import NAMES, rating_of
from mcnb.core.levels import Level
from tests.plugins.small_games import Nim, added


def test_without_levels_the_lowest_are_greedy_and_the_others_look_ahead():
    game = mcnb.new_game(added(Nim), 2)
    game.play("3"), game.play("1")  # of five sticks, only taking one wins
    assert {mcnb.bot("level-1", seed=seed)(game.view()) for seed in range(20)} == {"1", "2", "3"}
    assert [mcnb.bot("level-7", seed=seed)(game.view()) for seed in range(20)].count("1") > 12


def test_all_play_and_none_has_a_rating():
    rows = mcnb.simulate("commons", NAMES[:6], games=1, seed=1, rules={"rounds": 1}, jobs=1, progress=False)
    assert sorted(rows.bot) == [*NAMES[:6]] and rating_of("commons", "level-1") is None


def test_a_game_may_bring_seven_of_its_own():
    mcnb.register(replace(SPEC, levels=[Level({"fish": modest}), *[Level()] * 6]))
    view = mcnb.new_game("commons", 2).view()
    assert [mcnb.bot(name)(view) for name in NAMES[:2]] == ["take 4", "take 6"]
    mcnb.register(replace(SPEC, levels=[Level()]))
    with pytest.raises(mcnb.Error, match="expected 7 of Level"):
        mcnb.bot("level-1")(mcnb.new_game("commons", 2).view())
