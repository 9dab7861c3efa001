"""IM-11: the end, the score and ties."""

import mcnb
from tests.games.imperial.tables import flags, nation, player, table
from tests.games.tables import cash, play, refused, told


def results(game):
    return [(score.total, score.rank) for score in game.scores().values()]


def test_im_11_1_the_game_ends_at_25_power_without_the_investor_steps():
    russia = {"power": 24, "flags": flags(2), "rondel": "maneuver-2"}
    game = play(table(player("russia 9", 10), player("china 9"), russia=russia), "rondel taxation")
    assert (game.decision, cash(game)) == (None, [10 - 2 * 5 + 1, 0])
    assert told(game, "IM-11.1") == ["The game ends: Russian power has reached 25."]
    assert told(mcnb.load(game.position()), "IM-11.1") == told(game, "IM-11.1")
    assert refused(game, "pass").rule == "IM-11.1"


def test_im_11_1_at_24_it_goes_on():
    assert play(table(russia={"power": 23, "flags": flags(2)}), "rondel taxation").decision.player == "Ben"


def test_im_11_2_bonds_score_interest_times_factor_and_treasuries_nothing():
    players = player("russia 9, russia 2, china 30", 3), player("india 4", 20)
    game = table(*players, russia={"power": 19, "treasury": 50}, china={"power": 4}, india={"power": 5})
    nothing = dict.fromkeys(["china", "india", "brazil", "usa", "europe"], 0)
    assert game.scores()["Ann"].parts == {"cash": 3, "russia": 15, **nothing}
    assert results(game) == [(18, 2), (22, 1)]


def test_im_11_3_equal_credit_in_the_strongest_nation_passes_the_tie_to_the_next():
    players = player("usa 6, russia 9", 6), player("usa 2, usa 4, india 2", 4)
    game = table(*players, finished=True, usa={"power": 20, "government": "Ann"}, india={"power": 10})
    assert results(game) == [(18, 2), (18, 1)]
    assert "higher Indian credit" in told(game, "IM-11.3")[0]


def test_r14_pay_and_bonus_are_settled_in_the_last_taxation():
    game = play(table(russia={"power": 22, "flags": flags(8), "armies": "moscow"}), "rondel taxation")
    assert (nation(game, "russia", "power", "treasury"), cash(game)[0]) == ((25, 12 - 1 - 3), 3)


def test_r15_equally_strong_nations_count_in_their_order():
    game = table(player("europe 2"), player("china 2"), china={"power": 5}, europe={"power": 5})
    assert results(game) == [(1, 2), (1, 1)]


def test_r15_players_who_are_equal_everywhere_share_the_win():
    game = table(player("china 6"), player("china 2, china 4"), finished=True, china={"government": "Ann"})
    assert results(game) == [(0, 1), (0, 1)]
    assert "the win is shared: Ann, Ben" in told(game)[-1]


def test_example_12_ann_wins_a_tie_on_her_credit_in_europe():
    players = player("europe 16, china 9", 4), player("europe 12, china 20", 6)
    game = table(*players, turn="europe", europe={"power": 21, "flags": flags(8)}, china={"power": 14})
    assert results(play(game, "rondel taxation")) == [(45, 1), (45, 2)]
    assert "Ann scores 45 points. Cash 7 + China 4 × 2 + Europe 6 × 5 = 45." in told(game, "IM-11.2")
