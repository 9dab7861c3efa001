"""HA-4: the auction."""

from tests.games.heart_of_africa.tables import all_pass, influence, offered, player, points, table
from tests.games.tables import options, play, refused, turn


def bidders(*holdings, **keys):
    """Each one's points and influence."""
    return table(*(player(points=vp, influence=money) for vp, money in holdings), **keys)


def amounts(game):
    return sorted(map(int, offered(game, "bid")))


def test_ha_4_1_each_player_speaks_once_from_the_most_points_down():
    game, speakers = bidders((5, 9), (20, 9), (12, 9)), []
    for move in ("bid 1", "bid 2", "pass"):
        speakers.append(game.decision.player)
        game.play(move)
    assert speakers == ["Ben", "Cy", "Ada"]
    assert turn(game) == ("Cy", "neutral")


def test_ha_4_2_a_bid_is_at_least_1_and_above_the_one_before():
    game = bidders((20, 4), (0, 6))
    assert options(game) == {"pass", "bid 1", "bid 2", "bid 3", "bid 4"}
    assert refused(game, "bid 0").rule == refused(game, "bid 1.5").rule == "HA-4.2"
    assert amounts(play(game, "bid 4")) == [5, 6]
    assert "at least 5" in str(refused(game, "bid 4"))


def test_ha_4_2_only_the_winner_pays():
    assert influence(play(bidders((20, 9), (10, 9)), "bid 4", "bid 5")) == [9, 4]


def test_ha_4_3_the_first_bidder_adds_no_points():
    game = bidders((20, 3), (15, 3))
    assert amounts(game) == [1, 2, 3]
    assert refused(game, "bid 4").rule == "HA-4.3"
    assert amounts(play(game, "pass"))[-1] == 3 + 10


def test_ha_4_3_a_leader_without_influence_can_only_pass():
    assert turn(bidders((20, 0), (15, 0))) == ("Ben", "bid")


def test_example_2_legal_bids():
    assert amounts(play(bidders((20, 7), (6, 3)), "bid 7")) == [8, 9]
    assert amounts(play(bidders((20, 7), (15, 3)), "bid 7")) == [8, 9, 10, 11, 12, 13]
    game = play(bidders((20, 7), (15, 9)), "bid 7", "bid 8")
    assert (influence(game), points(game)) == ([7, 1], [20, 15])


def test_r2_points_may_be_bid_though_a_bid_in_influence_would_do():
    game = play(bidders((20, 7), (15, 9)), "bid 1", "bid 11")
    assert (influence(game), points(game)) == ([7, 0], [22, 13])


def test_example_1_a_bid_in_victory_points():
    game = bidders((20, 6), (17, 9), (12, 4), (9, 3))
    assert amounts(game)[-1] == 6
    play(game, "bid 6", "bid 8", "bid 9", "pass")
    assert (points(game), influence(game), game.position()["pool"]) == ([21, 19, 7, 11], [6, 9, 0, 3], 4)
    assert game.position()["standings"] == ["Ada", "Ben", "Di", "Cy"]


def test_ha_4_4_the_winner_takes_the_front_pair():
    game = play(bidders((20, 9), (10, 9), queue=["recruit:3, 4", "1, 1"]), "bid 1", "pass", "neutral cape")
    assert (game.state.action_points, offered(game, "points")) == (4, {"recruit:3"})
    assert game.position()["queue"][0] == "plain:1, plain:1"


def test_ha_4_4_odd_points_go_by_the_standings_before_the_payment():
    game = play(bidders((10, 1), (10, 1), (10, 1), (9, 0)), "pass", "pass", "pass", "bid 4")
    assert points(game) == [11, 11, 12, 5]


def test_ha_4_5_if_all_pass_the_last_player_gets_the_turn_for_nothing():
    game = all_pass(bidders((12, 5), (9, 5), (9, 5), standings=["Ada", "Cy", "Ben"]))
    assert (turn(game), influence(game), points(game)) == (("Ben", "neutral"), [5, 5, 5], [12, 9, 9])


def test_r3_the_game_goes_on_though_nobody_can_bid():
    assert turn(bidders((3, 0), (0, 0))) == ("Ben", "neutral")
