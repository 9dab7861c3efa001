"""HA-7: palavers with rivals."""

from tests.games.heart_of_africa.tables import (
    AROUND_THE_CAPE,
    adas_palavers,
    adas_turn,
    all_pass,
    influence,
    offered,
    player,
    points,
    stake,
    traders,
)
from tests.games.tables import holdings, options, play, refused, told, turn

ALL_AROUND = ", ".join(AROUND_THE_CAPE)


def pool(game):
    return game.position()["pool"]


def test_ha_7_1_a_palaver_with_a_rival_must_be_held_and_comes_before_the_neutrals():
    game = adas_palavers(player("heart 2, horn"), player("heart"), neutrals="heart, horn")
    assert options(game) == {"palaver heart with Ben", "palaver horn"}
    assert refused(game, "done").rule == refused(game, "palaver heart").rule == "HA-7.1"
    play(stake(stake(play(game, "palaver heart with Ben"))), "pass")
    assert options(game) == {"done", "palaver heart", "palaver horn"}


def test_ha_7_2_the_active_player_picks_the_order_and_faces_rivals_one_by_one():
    game = adas_palavers(player("heart 3, horn"), player("heart, horn"), player("heart"))
    assert offered(game, "palaver") == {"heart with Ben", "heart with Cy", "horn with Ben"}
    play(stake(stake(play(game, "palaver heart with Cy"))), "pass")
    assert offered(game, "palaver") == {"heart with Ben", "horn with Ben"}


def test_ha_7_2_a_region_that_was_left_is_off_the_list_for_good():
    game = adas_palavers(player("cape, limpopo 2"), player("cape"), player("limpopo 3"))
    play(stake(stake(play(game, "palaver cape with Ben"))), "pass")  # Ada loses the Cape to Ben
    play(stake(stake(game)), "send cape", "pass")  # and Cy sends her back there
    assert (game.position()["round"], traders(game), traders(game, 1)) == (2, {"cape": 1}, {"cape": 1})


def test_ha_7_3_a_stake_is_any_influence_markers_and_bonuses_and_whether_to_retreat():
    game = adas_palavers(player("heart", influence=2, markers=["recruit"], bonuses=["gold"]), player("heart"))
    asked = []
    for move in ("stake 0", "keep", "keep", "stand"):
        asked.append(options(game))
        game.play(move)
    assert asked == [
        {"stake 0", "stake 1", "stake 2"},
        {"keep", "stake recruit"},
        {"keep", "stake bonus gold:2"},
        {"stand", "retreat"},
    ]
    assert turn(game) == ("Ben", "stake-influence")


def test_r5_a_plain_marker_cannot_be_staked():
    game = play(adas_palavers(player("heart"), player("heart"), pair="4, recruit:1"), "stake 0")
    assert options(game) == {"keep", "stake recruit"}
    assert "plain marker" in str(refused(game, "stake plain:4"))
    assert options(play(game, "keep")) == {"stand", "retreat"}


def test_ha_7_4_strength_is_traders_times_reputation_plus_3_an_influence_and_9_a_marker():
    ada = player("heart 2", reputation=4, markers=["recruit"], bonuses=["once"])
    game = adas_palavers(ada, player("heart 3", reputation=1))
    stake(stake(game, 1, "recruit", "bonus once:3"), 8)
    assert told(game, "HA-7.4")[0].startswith("Ada wins the palaver in Heart of Africa, 29 to 27.")


def test_ha_7_5_both_sides_pay_and_staked_markers_leave_the_game():
    ada, ben = player("heart", markers=["recruit", "wholesaler"]), player("heart", bonuses=["gold"])
    game = stake(stake(adas_palavers(ada, ben), 4, "recruit"), 1, "bonus gold:2")
    assert (influence(game), pool(game)) == ([8, 11], 5)
    assert (holdings(game, "markers"), holdings(game, "bonuses")) == ([["wholesaler"], []], [[], []])
    assert game.position()["used_bonuses"] == ["gold:2"]


def test_ha_7_6_one_loser_is_removed_and_the_winner_sends_the_rest_where_it_has_none():
    game = stake(stake(adas_palavers(player("cape, limpopo"), player("cape 4"), player("kalahari")), 3))
    assert turn(game) == ("Ada", "send")
    assert offered(game, "send all") == set(AROUND_THE_CAPE) - {"limpopo"}
    assert refused(game, "send limpopo").rule == refused(game, "send heart").rule == "HA-7.6"
    play(game, "send kalahari", "send all zambezi-delta")
    assert traders(game, 1) == {"kalahari": 1, "zambezi-delta": 2}


def test_ha_7_6_the_wholesaler_is_sent_last():
    game = stake(stake(adas_palavers(player("cape"), player("cape 2", wholesaler="cape")), 4))
    play(game, "send kalahari", "send limpopo")
    assert (traders(game, 1), game.state.wholesalers[1]) == ({"kalahari": 1}, "limpopo")


def test_ha_7_6_with_nowhere_to_go_all_return_to_the_supply():
    game = stake(stake(adas_palavers(player(f"cape, {ALL_AROUND}"), player("cape 3", wholesaler="cape")), 9))
    assert (traders(game, 1), game.state.wholesalers, game.state.supply(1)) == ({}, ["", ""], 14)


def test_ha_7_7_the_active_players_beaten_traders_start_no_further_palaver():
    game = adas_palavers(player("cape 3"), player("cape 3"), player("limpopo"), neutrals="kalahari")
    play(stake(stake(game)), "send limpopo", "send kalahari", "pass")
    assert (game.position()["round"], len(told(game, "HA-7.1")), told(game, "HA-8.1")) == (2, 1, [])


def test_ha_7_7_they_count_in_a_region_that_is_still_listed():
    game = adas_palavers(player("cape 3, limpopo"), player("cape"), player("limpopo"))
    play(stake(stake(play(game, "palaver cape with Ben"), retreat=True)), "send all limpopo", "pass")
    assert "Ada: 4 traders" in told(game, "HA-7.1")[-1]


def test_r7_a_shared_region_scores_for_neither_and_brings_a_palaver_next_turn():
    game = adas_palavers(player("cape 2", markers=["draw-bonus"]), player("cape 3"), player("limpopo"))
    play(stake(stake(play(game, "palaver cape with Ben"))), "send limpopo", "pass", "done")
    assert points(game)[0] == 10
    play(all_pass(game), "neutral heart", "done")
    assert "limpopo with Cy" in offered(game, "palaver") and refused(game, "done").rule == "HA-7.1"


def test_ha_7_8_a_retreat_loses_whatever_the_strengths_and_pays_its_own_stake():
    ada, ben = player("cape 5", markers=["recruit"]), player("cape, limpopo", bonuses=["gold"])
    game = stake(stake(adas_palavers(ada, ben), 6, "recruit", retreat=True), 1, "bonus gold:2")
    assert (influence(game), pool(game)) == ([12 - 6 + 1, 11], 6)
    assert (holdings(game, "markers"), holdings(game, "bonuses")) == ([[], []], [["gold:2"], []])
    assert (turn(game), refused(game, "send limpopo").rule) == (("Ada", "send"), "HA-7.8")
    assert traders(play(game, "send kalahari", "send all kwanza-coast")) == {"kalahari": 1, "kwanza-coast": 4}


def test_ha_7_8_a_retreat_with_nowhere_to_go_ends_in_the_supply():
    game = stake(stake(adas_palavers(player(f"cape, {ALL_AROUND}"), player("cape 3")), 2), retreat=True)
    assert (traders(game, 1), influence(game)) == ({}, [10, 14])


def test_ha_7_9_if_both_retreat_both_pay_and_the_active_player_goes_first():
    game = adas_palavers(player("cape", bonuses=["once"]), player("cape, limpopo"))
    stake(stake(game, 2, retreat=True), 3, retreat=True)
    assert (influence(game), pool(game), game.decision.player) == ([10, 9], 5, "Ada")
    assert "limpopo" not in offered(game, "send")
    assert offered(play(game, "send kalahari"), "send") == set(AROUND_THE_CAPE) - {"kalahari"}
    assert turn(play(game, "send limpopo")) == ("Ada", "bonus")  # nobody may buy reputation


def test_ha_7_9_the_active_player_can_take_the_rivals_last_refuge():
    ada = player(", ".join(["cape", *AROUND_THE_CAPE[1:]]))
    game = stake(stake(adas_palavers(ada, player("cape 3")), retreat=True), retreat=True)
    assert traders(play(game.copy(), "send limpopo"), 1) == {"kalahari": 3}
    assert traders(play(game, "send kalahari"), 1) == {}


def test_ha_7_10_the_winner_may_buy_one_level_for_2_influence():
    game = stake(stake(adas_palavers(player("cape 2", bonuses=["once"]), player("cape"))))
    play(game, "buy reputation")
    assert (holdings(game, "reputation"), influence(game), pool(game)) == ([3, 2], [10, 12], 2)
    assert game.decision.kind == "bonus"


def test_ha_7_10_not_at_the_top_level_nor_with_too_little_influence():
    for limits in ({"reputation": 5}, {"influence": 1}):
        game = stake(stake(adas_palavers(player("cape 2", bonuses=["once"], **limits), player("cape"))))
        assert game.decision.kind == "bonus"


def test_example_6_a_tie():
    game = stake(
        stake(adas_palavers(player("cape 3", bonuses=["once"]), player("cape 2", reputation=3)), 2), 2
    )
    assert told(game, "HA-7.4")[0].startswith("Ben wins the palaver in The Cape, 12 to 12.")
    assert (pool(game), turn(game)) == (4, ("Ben", "send"))
    play(game, "send all limpopo", "buy reputation")
    assert (traders(game), holdings(game, "reputation"), influence(game)) == ({"limpopo": 2}, [2, 4], [10, 8])


def test_example_7_the_wholesaler():
    game = adas_palavers(
        player("cape 2", wholesaler="cape"), player("cape 2", reputation=1, bonuses=["gold"])
    )
    stake(stake(game), 0, "bonus gold:2")
    assert told(game, "HA-7.4")[0].startswith("Ada wins the palaver in The Cape, 12 to 11.")
    assert turn(game) == ("Ada", "send")
    assert (traders(play(game, "send limpopo"), 1), holdings(game, "bonuses")) == ({"limpopo": 1}, [[], []])


def test_example_8_a_retreat():
    game = play(adas_turn(player("cape", markers=["recruit"]), player("cape 2")), "done")
    stake(stake(game, 3, "recruit"), retreat=True)
    assert turn(game) == ("Ben", "send")
    play(game, "send all limpopo")
    assert (traders(game, 1), influence(game), pool(game)) == ({"limpopo": 2}, [9, 15], 0)
    assert (holdings(game, "markers"), turn(game)) == ([[], ["recruit"]], ("Ada", "reputation"))
