"""HA-1 to HA-3: terms, the set-up and the course of a round."""

from collections import Counter

import pytest

import mcnb
from tests.games.heart_of_africa.tables import (
    GAME,
    adas_palavers,
    adas_turn,
    all_pass,
    influence,
    neutrals,
    offered,
    player,
    points,
    stake,
    table,
    traders,
)
from tests.games.tables import holdings, play, play_until, refused, turn

SITES = {
    "gold": ["niger-bend", "upper-nile", "limpopo"],
    "ivory": ["lake-chad", "blue-nile", "congo-basin"],
    "bananas": ["volta-coast", "ogooue-coast", "great-lakes"],
    "diamonds": ["upper-zambezi", "kalahari"],
}
FIXED = {site: commodity for commodity, sites in SITES.items() for site in sites}
PRICES = {2: [1, 1, 1, 0], 3: [1, 1, 1, 0], 4: [2, 2, 1, 1], 5: [3, 2, 1, 1]}


def fresh(players=4, seed=1, **rules):
    return mcnb.new_game(GAME, players, seed=seed, rules=rules)


def first_auction(players=4, seed=1):
    return play_until(fresh(players, seed), lambda game: game.decision.kind == "bid")


def test_ha_1_1_influence_is_paid_into_the_pool():
    game = play(adas_turn(player("horn"), player()), "place horn")
    assert (influence(game), game.position()["pool"]) == ([10, 12], 2)


def test_ha_1_2_a_rival_ends_control_and_a_neutral_does_not():
    ada = player("heart, horn, cape", markers=["build-post"])
    game = play(adas_turn(ada, player("horn"), neutrals="heart 3"), "play build-post")
    assert offered(game, "choose") == {"heart", "cape"}


def test_ha_1_3_a_region_with_only_a_neutral_is_not_empty():
    places = offered(adas_turn(player(), player(), neutrals="horn"), "place")
    assert "cape" in places and "horn" not in places


def test_ha_1_3_reach_is_two_borders_whatever_lies_between():
    game = adas_palavers(player("horn 4, blue-nile, swahili-coast"), player("horn 3"))
    stake(stake(game))
    assert offered(game, "send all") == {"great-lakes", "upper-nile", "upper-zambezi", "zambezi-delta"}


def test_ha_1_4_drawing_level_takes_nobody_past_a_rival():
    for scored, standings in (("niger-bend", ["Ben", "Ada"]), ("niger-bend, kalahari", ["Ada", "Ben"])):
        assert (
            adas_palavers(player(scored, points=17), player(points=20)).position()["standings"] == standings
        )


def test_ha_1_4_points_never_fall_below_0():
    assert points(adas_palavers(player("horn", points=2), player(), neutrals="horn 5")) == [0, 20]


def test_r4_two_players_can_have_the_same_points():
    assert points(adas_palavers(player("niger-bend", points=17), player(points=20))) == [20, 20]


def test_ha_1_5_pieces_are_limited_and_removed_ones_return_to_the_supply():
    game = adas_turn(player("horn 13, heart", markers=["recruit"]), player("heart 4"))
    assert refused(game, "place horn").rule == "HA-1.5"
    assert refused(game, "play recruit").rule == "HA-6.1"
    play(stake(stake(play(game, "done"))), "pass", "play recruit")
    assert traders(game) == {"horn": 14}


def test_ha_1_5_only_the_owner_sees_a_bonus_marker():
    game = table(player(bonuses=["gold"]), player(bonuses=["once", "post"]))
    assert holdings(game.view("Ada"), "bonuses") == [["gold:2"], ["?", "?"]]


def test_ha_1_6_the_wholesaler_counts_as_a_trader_and_doubles_them_all():
    game = adas_palavers(player("heart 2", wholesaler="heart", reputation=3), player("heart"))
    assert game.events[-1].fact.strengths[0].total == 3 * 3 * 2


def test_ha_1_6_a_wholesaler_next_door_doubles_nobody():
    game = adas_palavers(player("heart 2", wholesaler="lake-chad", reputation=3), player("heart"))
    assert game.events[-1].fact.strengths[0].total == 2 * 3


def test_ha_1_6_ordinary_traders_are_removed_first():
    game = adas_palavers(player("heart"), player("heart", wholesaler="heart"))
    play(stake(stake(game, 3)), "send blue-nile")
    assert (traders(game, 1), game.position()["players"][1]["wholesaler"]) == ({}, "blue-nile")


def test_ha_1_6_a_lone_wholesaler_goes_back_to_the_supply():
    game = stake(stake(adas_palavers(player("heart"), player(wholesaler="heart")), 1))
    assert "wholesaler" not in game.position()["players"][1]


def test_ha_2_1_each_site_gets_a_random_tile_and_a_neutral():
    layouts = [fresh(seed=seed).position() for seed in range(20)]
    for layout in layouts:
        assert layout["tiles"].keys() == FIXED.keys()
        assert max(Counter(layout["tiles"].values()).values()) <= 5
        assert layout["neutrals"] == dict.fromkeys(FIXED, 1)
    assert {layout["tiles"]["kalahari"] for layout in layouts} == set(SITES)


@pytest.mark.parametrize("players", PRICES)
def test_ha_2_2_the_prices_for_the_number_of_players_are_dealt_by_lot(players):
    dealt = [[fresh(players, seed).position()["prices"][each] for each in SITES] for seed in range(8)]
    assert all(sorted(prices, reverse=True) == PRICES[players] for prices in dealt)
    assert len(set(map(tuple, dealt))) > 1


def test_r9_the_africa_marker_starts_on_0():
    assert {fresh(seed=seed).position()["prices"]["africa"] for seed in range(5)} == {0}


def test_house_rule_fixed_layout_has_the_same_tiles_and_prices_in_every_game():
    layout = fresh(5, fixed_layout=True).position()
    assert layout["tiles"] == FIXED
    assert layout["prices"] == {"gold": 3, "diamonds": 2, "ivory": 1, "bananas": 1, "africa": 0}


@pytest.mark.parametrize("players", PRICES)
def test_ha_2_3_all_start_alike_with_one_bonus_marker_each(players):
    game = fresh(players)
    assert (influence(game), holdings(game, "reputation")) == ([12] * players, [2] * players)
    assert len({bonus for (bonus,) in holdings(game, "bonuses")}) == players
    assert (len(game.state.bonus_stack), game.position()["pool"]) == (9 - players, 0)
    assert not any("wholesaler" in each for each in game.position()["players"])


def test_r10_there_are_24_regions_and_14_traders_a_player():
    game = fresh()
    assert (len(game.state.components.regions), game.state.supply(0)) == (24, 14)


def test_ha_2_4_the_starting_points_go_round_in_a_random_order():
    starts = [points(fresh(5, seed)) for seed in range(30)]
    assert all(sorted(each) == [4, 5, 6, 7, 8] for each in starts)
    assert {each.index(8) for each in starts} == {0, 1, 2, 3, 4}


def test_ha_2_5_from_the_fewest_points_up_each_lands_five_traders_on_an_empty_coast():
    game = fresh(3)
    assert len(game.decision.options) == 14 - 3  # three of the coasts are sites, and have a neutral
    for score, coast in zip((6, 7, 8), ("cape", "horn", "niger-delta"), strict=True):
        seat = game.seat_to_move
        assert points(game)[seat] == score
        for barred in ("hoggar", "limpopo", *(["cape"] if score > 6 else [])):
            assert refused(game, f"start {barred}").rule == "HA-2.5"
        assert traders(play(game, f"start {coast}"), seat) == {coast: 5}


def test_ha_2_6_the_queue_is_laid_from_a_shuffled_stack():
    game = first_auction()
    assert (len(game.position()["queue"]), len(game.state.stack)) == (3 + 1, 83 - 8)
    assert game.position()["queue"] != first_auction(seed=2).position()["queue"]


def test_ha_3_1_only_the_auctions_winner_takes_a_turn_before_the_next_round():
    game = play(table(player("cape"), player("horn"), player(), queue=["1, 1"]), "pass", "bid 2", "pass")
    assert turn(game) == ("Cy", "neutral")
    play(game, "neutral heart", "done")
    assert [event.rule for event in game.events[-3:]] == ["HA-9.7", "HA-10.1", "HA-3.2"]
    assert (game.position()["round"], game.decision.kind, neutrals(game)) == (2, "bid", {"heart": 1})


def test_ha_3_2_two_markers_join_the_back_of_the_queue():
    game = table(player(), player(), queue=["1, 1", "1, 2", "1, 3"], decks={"markers": ["4", "4", "2", "3"]})
    assert game.position()["queue"][2:] == ["plain:1, plain:3", "plain:4, plain:4"]
    play(all_pass(game), "neutral cape", "done")
    assert game.position()["queue"][::3] == ["plain:1, plain:2", "plain:2, plain:3"]


def test_ha_3_2_a_last_single_marker_makes_no_pair():
    game = table(player(), player(), round=39)  # 38 pairs are sold, and 7 markers left
    assert (len(game.position()["queue"]), len(game.state.stack)) == (3, 1)
