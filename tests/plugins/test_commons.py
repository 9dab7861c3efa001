"""The rules of the example game, and what it is meant to show."""

from pathlib import Path

import pytest

import mcnb
from mcnb.testing import untested


def after(*catches, players=2, **rules):
    game = mcnb.new_game("commons", players, rules=rules)
    for fish in catches:
        game.play(f"take {fish}")
    return game


def test_every_rule_has_a_test():
    assert untested("commons", Path(__file__).parent) == []


def test_cm_1_the_lake_begins_with_twelve_fish_for_each_player():
    assert [after(players=count).state.stock for count in (2, 5)] == [24, 60]


def test_cm_2_the_next_seat_begins_the_next_round():
    assert [after(*[0] * moves, players=3).seat_to_move for moves in range(7)] == [0, 1, 2, 1, 2, 0, 2]


def test_cm_3_nobody_takes_more_than_there_is():
    game = after(6, fish_per_player=4)
    assert game.decision.options == ("take 0", "take 1", "take 2")
    with pytest.raises(mcnb.IllegalMove, match=r"Choose from: take 0, take 1, take 2\.$"):
        game.play("take 3")


def test_cm_4_the_lake_grows_by_half_up_to_its_start_and_an_empty_one_by_two():
    assert [after(*catches).state.stock for catches in ((6, 5), (1, 0))] == [13 + 6, 24]
    assert after(6, 6, fish_per_player=6).state.stock == 2


def test_cm_5_most_fish_wins_and_the_lake_counts_for_nobody():
    scores = after(5, 2, rounds=1).scores().values()
    assert [(score.total, score.rank) for score in scores] == [(5, 1), (2, 2)]


def test_house_rule_rounds_ends_the_game():
    assert [after(0, 0, 0, 0, rounds=rounds).decision is None for rounds in (2, 3)] == [True, False]


def test_house_rule_fish_per_player_sizes_the_lake():
    assert after(0, 0, fish_per_player=5).state.stock == 10


def test_house_rule_growth_is_in_percent():
    assert after(6, 6, growth=25).state.stock == 15


def test_house_rule_quota_caps_a_catch():
    assert after(quota=2).decision.options[-1] == "take 2"


def test_greed_pays_for_each_whatever_the_others_do_and_all_lose_by_it():
    def mean_catch(own, others):
        rows = mcnb.simulate("commons", {"own": own, **dict.fromkeys("abc", others)}, games=4, jobs=1)
        return rows[rows.bot == "own"].points.mean()

    greedy, modest = "standard", "modest"
    pairs = (greedy, modest), (modest, modest), (greedy, greedy), (modest, greedy)
    temptation, reward, punishment, loss = (mean_catch(*pair) for pair in pairs)
    assert temptation > reward == 8 * 4 > punishment == (24 + 24 + 18 + 5 * 2) / 4 > loss
