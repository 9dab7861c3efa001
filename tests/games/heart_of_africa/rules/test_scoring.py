"""HA-9 and HA-10: scoring, the pool and the end."""

import pytest

import mcnb
from tests.games.heart_of_africa.tables import (
    GAME,
    adas_palavers,
    all_pass,
    influence,
    player,
    points,
    stake,
    table,
)
from tests.games.tables import holdings, options, play, play_out, refused, told


def scored(*players, **keys):
    """What Ada gains by a turn without actions or palavers. Gold is 3, ivory 2, Africa 0, the rest 1."""
    game = adas_palavers(*players, **keys)
    if game.decision.kind == "palaver":
        game.play("done")
    return points(game)[0] - 10


def winner(game):
    assert game.decision is None
    (name,) = [name for name, score in game.scores().items() if score.rank == 1]
    return name


def test_ha_9_1_each_controlled_region_scores_its_price_once():
    ada = player("niger-bend 3, lake-chad, horn, cape")
    assert (scored(ada, player()), scored(ada, player(), prices={"africa": 1})) == (3 + 2, 3 + 2 + 1 + 1)


def test_ha_9_1_only_the_active_player_scores():
    assert points(adas_palavers(player("lake-chad"), player("niger-bend"))) == [12, 20]


def test_ha_9_2_each_neutral_beside_an_own_trader_costs_a_point():
    assert scored(player("niger-bend, horn"), player(), neutrals="niger-bend 2, horn, cape 4") == 3 - 2 - 1


def test_ha_9_3_the_heart_scores_3_on_top_of_its_price():
    assert scored(player("heart"), player(), prices={"africa": 1}) == 1 + 3


def test_ha_9_4_each_controlled_post_scores_1():
    assert (
        scored(player("horn, cape"), player("hoggar, heart"), posts=["horn", "cape", "hoggar", "heart"]) == 2
    )


def test_ha_9_5_more_posts_than_every_rival_score_3():
    posts = ["horn", "cape", "hoggar", "heart"]
    assert scored(player("horn, cape"), player("hoggar"), player("heart"), posts=posts) == 2 + 3
    assert scored(player("horn"), player("hoggar"), posts=posts) == 1
    assert scored(player("horn"), player("hoggar, heart"), player("hoggar, heart"), posts=posts) == 1 + 3
    assert scored(player("horn"), player()) == 0


@pytest.mark.parametrize(
    ("bonus", "extra"),
    [
        *[("gold", 2 * 2), ("diamonds", 2), ("ivory", 0), ("bananas", 2), ("coast", 4), ("inland", 2)],
        *[("post", 2 * 2), ("reputation", 5), ("once", 3)],
    ],
)
def test_ha_9_6_a_bonus_marker_gives_its_points_for_each_thing_that_it_names(bonus, extra):
    ada = player("niger-bend, limpopo, kalahari, volta-coast, horn, cape", bonuses=[bonus], reputation=5)
    game = adas_palavers(ada, player("upper-nile, lake-chad"), posts=["horn", "cape", "upper-nile"])
    assert points(play(game, f"bonus {bonus}"))[0] == 10 + (3 + 3 + 1 + 1) + 2 + 3 + extra


def test_ha_9_6_one_marker_at_most_is_scored_and_then_gone():
    game = adas_palavers(player(bonuses=["once", "reputation"]), player())
    assert options(game) == {"bonus once:3", "bonus reputation:1", "pass"}
    assert refused(game, "bonus gold").rule == "HA-9.6"
    assert holdings(play(game.copy(), "pass"), "bonuses")[0] == ["once:3", "reputation:1"]
    assert (holdings(play(game, "bonus once"), "bonuses")[0], game.decision.kind) == (["reputation:1"], "bid")


def test_ha_9_7_the_total_may_be_negative_and_is_applied_in_one_step():
    assert scored(player("horn"), player(), neutrals="horn 4") == -4
    game = adas_palavers(player("niger-bend", points=40), player(points=41), neutrals="niger-bend 2")
    assert (points(game), game.decision.kind) == ([41, 41], "bid")


@pytest.mark.parametrize(("move", "total"), [("pass", 12), ("bonus gold", 14)])
def test_example_9_scoring(move, total):
    ada = player("niger-bend, lake-chad, niger-delta, heart, great-lakes 2", bonuses=["gold"])
    keys = {"neutrals": "niger-bend, congo-basin 2", "posts": ["lake-chad", "niger-delta", "cape"]}
    game = adas_palavers(
        ada, player("congo-basin, cape"), player("great-lakes 3"), prices={"africa": 1}, **keys
    )
    stake(stake(play(game, "palaver great-lakes with Cy")))
    play(game, "send congo-basin", "pass", "done", move)
    assert points(game)[0] == 10 + total


def test_ha_10_1_the_pool_is_shared_among_the_others_and_the_rest_stays():
    game = adas_palavers(player(), player(), player(), pool=7)
    assert (influence(game), game.position()["pool"]) == ([12, 15, 15], 1)


def test_example_10_the_pool():
    game = table(player("cape 3"), player("cape"), player(), player(), pool=1, queue=["1, 1"])
    play(game, "pass", "pass", "pass", "bid 7", "neutral heart", "place horn", "done")
    play(stake(stake(game), 1), "pass")
    assert (influence(game), game.position()["pool"]) == ([12 - 7 - 2, 12 - 1 + 3, 15, 15], 2)


def test_ha_10_2_the_game_ends_at_once_with_a_scoring_to_42():
    game = adas_palavers(player("niger-bend", points=39), player(points=41), pool=5)
    assert (winner(game), points(game), influence(game)) == ("Ada", [42, 41], [12, 12])
    assert game.events[-1].rule == refused(game, "pass").rule == "HA-10.2"


def test_ha_10_2_a_bid_can_end_the_game_and_the_standings_name_the_winner():
    game = table(player(influence=0), player(points=41), player(points=40))
    play(game, "pass", "pass", "bid 3")  # Ben gets 1 and Cy 2, and Ben was ahead before
    assert (winner(game), points(game)) == ("Ben", [7, 42, 42])


@pytest.mark.parametrize("stack", [[], ["2"] * 10], ids=["shuffled", "more named than are left"])
def test_ha_10_3_after_41_rounds_the_first_in_the_standings_wins(stack):
    game = table(player(), player(points=11), round=40, decks={"markers": stack})
    while game.decision:
        game.play(next(each for each in ("pass", "neutral cape", "done") if each in game.decision.options))
    assert (winner(game), game.position()["round"], game.events[-1].rule) == ("Ben", 41, "HA-10.3")


@pytest.mark.parametrize("target", [60, 80])
def test_ha_10_4_a_longer_game_has_a_higher_target(target):
    def game(start):
        return adas_palavers(player("niger-bend", points=start), player(points=start + 1), rules=rules)

    rules = {"target_score": target}
    assert game(target - 4).decision.kind == "bid"
    assert winner(game(target - 3)) == "Ada"


def test_house_rule_target_score_is_told_at_the_end():
    game = adas_palavers(player("niger-bend", points=18), player(), rules={"target_score": 21})
    assert "target of 21 VP" in told(game)[-1]


def test_house_rule_round_limit_ends_the_game_early():
    game = mcnb.new_game(GAME, 3, seed=1, rules={"round_limit": 2})
    play_out(game)
    assert (game.position()["round"], len(told(game, "HA-9.7"))) == (2, 2)


def test_a_score_tells_turns_from_auctions():
    game = play(table(player("niger-bend", influence=0), player(), queue=["1, 1"]), "pass", "bid 2")
    scores = all_pass(play(game, "neutral cape", "done")).scores()
    assert scores["Ada"].parts == {"start": 10, "turns": 3, "auctions": -2}
    assert (scores["Ben"].parts, scores["Ben"].rank) == ({"start": 20, "turns": 0, "auctions": 2}, 1)
