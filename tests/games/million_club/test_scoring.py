"""MC-9: the score."""

from tests.games.tables import REGIONS, player, table, told

WORLD = " ".join(REGIONS) + " "


def points(part, *players):
    return [score.parts[part] for score in table(*players, finished=True).scores().values()]


def ranks(*players):
    return [score.rank for score in table(*players, finished=True).scores().values()]


def test_mc_9_1_industries_score_their_value():
    assert points("industries", player("factories:4+2 transport:1"), player()) == [7, 0]


def test_mc_9_2_example_factory_cards_5_4_3_0():
    players = player("factories:1 " * 5), player("factories:4 " * 4), player("factories:2 " * 3), player()
    assert points("market_leader", *players) == [5, 0, 0, 0]


def test_mc_9_2_a_tie_has_no_leader_and_one_player_may_lead_twice():
    yellow, blue = player("factories:1 raw-materials:1 transport:1 transport:1"), player("factories:4")
    assert points("market_leader", yellow, blue) == [3, 0]


def test_mc_9_3_example_4_3_and_2_cards_are_two_consortia():
    yellow = player("factories:1 " * 4 + "raw-materials:1 " * 3 + "transport:1 " * 2)
    assert points("consortium", yellow, player("factories:4 transport:4")) == [4, 0]


def test_mc_9_4_each_colony_scores_1():
    assert points("colonies", player("", "asia asia india"), player()) == [3, 0]


def test_mc_9_5_example_asia_cards_3_2_1_0():
    assert points("dominance", *(player("", "asia " * count) for count in (3, 2, 1, 0))) == [3, 0, 0, 0]


def test_mc_9_5_a_tie_has_no_dominance_and_one_player_may_dominate_twice():
    assert points("dominance", player("", "asia india india africa"), player("", "asia")) == [3, 0]


def test_mc_9_6_each_set_of_the_five_regions_scores_2():
    players = player("", WORLD * 2 + "asia"), player("", WORLD), player("", "africa america asia asia india")
    assert points("globalisation", *players) == [4, 2, 0]


def test_mc_9_7_example_15_m_score_3():
    assert points("wealth", player(cash=15), player(cash=16), player(cash=3)) == [3, 4, 0]


def test_mc_9_8_most_points_win_whatever_the_cash():
    assert ranks(player(cash=7), player("factories:1", cash=0)) == [2, 1]


def test_mc_9_8_cash_breaks_a_tie():
    game = table(player(cash=0), player(cash=3), finished=True)
    assert [score.rank for score in game.scores().values()] == [2, 1]
    assert told(game, "MC-9.8")[0].endswith("Cash breaks the tie: Yellow 0, Blue 3.")


def test_mc_9_8_equal_points_and_cash_share_the_place():
    assert ranks(player(cash=9), player(cash=4), player(cash=9)) == [1, 3, 1]


def test_the_total_is_the_sum_of_seven_parts_and_each_is_announced_with_its_rule():
    yellow = player("factories:3+1 factories:1 raw-materials:2 transport:1", WORLD + "asia", cash=22)
    game = table(yellow, player("transport:4", "africa america india"), finished=True)
    score = game.scores()["Yellow"]
    assert score.parts == {
        "industries": 8,
        "market_leader": 3,
        "consortium": 2,
        "colonies": 6,
        "dominance": 3,
        "globalisation": 2,
        "wealth": 5,
    }
    assert (score.total, score.rank, score.estimate) == (29, 1, False)
    for number, value in enumerate(score.parts.values(), start=1):
        assert f"Yellow {value}," in told(game, f"MC-9.{number}")[0]


def test_all_colonies_are_shown_at_the_end():
    game = table(player("", "asia"), player("", "india"), finished=True)
    assert game.view("Blue").position() == game.position()
