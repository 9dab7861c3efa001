"""HA-5: the neutral and the actions."""

from tests.games.heart_of_africa.tables import (
    adas_turn,
    all_pass,
    components,
    influence,
    neutrals,
    offered,
    player,
    stake,
    table,
    traders,
)
from tests.games.tables import holdings, options, play, refused, turn


def spent(game):
    """Ada's action points left, and the influence that she has paid."""
    return game.state.action_points, 12 - influence(game)[0]


def test_ha_5_1_a_neutral_goes_into_an_empty_region_or_to_another_neutral():
    game = all_pass(table(player("cape, heart"), player("horn, hoggar"), neutrals="heart, horn 2"))
    assert game.state.components.regions.keys() - offered(game, "neutral") == {"cape", "hoggar"}
    assert refused(game, "neutral hoggar").rule == refused(game, "done").rule == "HA-5.1"
    assert neutrals(play(game, "neutral horn")) == {"heart": 1, "horn": 3}


def test_ha_5_1_is_skipped_without_a_neutral_in_the_supply():
    assert turn(all_pass(table(player(), player(), neutrals="heart 25"))) == ("Ada", "action")


def test_ha_5_1_is_skipped_without_a_region_for_it():
    ids = [region["id"] for region in components()["regions"]]
    game = all_pass(table(player(", ".join(ids[:12])), player(", ".join(ids[12:]))))
    assert (turn(game), game.position()["neutrals"]) == (("Ada", "action"), {})


def test_ha_5_2_a_function_can_be_kept_but_its_points_lapse():
    game = play(adas_turn(player("horn"), player(), pair="recruit:3, 1"), "done", "done")
    assert holdings(game, "markers") == [["recruit"], []]
    play(all_pass(game), "neutral cape")
    assert refused(game, "points recruit:3").rule == "HA-5.2"
    assert holdings(play(game, "play recruit"), "markers") == [[], []]


def test_ha_5_3_a_marker_gives_its_points_or_its_function():
    game = adas_turn(player("horn"), player(), pair="recruit:3, build-post:1")
    play(game, "points recruit:3", "place horn", "play build-post")
    assert (spent(game), offered(game, "points"), offered(game, "play")) == ((0, 1), set(), set())


def test_ha_5_3_unspent_points_are_lost():
    game = play(adas_turn(player("horn"), player(), pair="4, 4", decks={"markers": ["1", "2"]}), "done")
    assert spent(play(all_pass(game), "neutral cape")) == (1 + 2, 0)


def test_ha_5_3_of_two_like_markers_the_one_with_fewer_points_is_played():
    game = play(adas_turn(player("horn"), player(), pair="recruit:3, recruit:1"), "play recruit")
    assert offered(game, "points") == {"recruit:3"}


def test_ha_5_4_influence_buys_points_one_for_one_as_long_as_it_lasts():
    game = play(adas_turn(player("horn"), player()), *["place horn"] * 3)
    assert spent(game) == (0, 3 * 4 - 2)
    assert refused(game, "place horn").rule == "HA-5.4"


def test_ha_5_5_each_border_costs_a_point():
    game = adas_turn(player("cape 2"), player(), pair="4, 1")
    assert offered(game, "move") == {"cape to kalahari", "cape to limpopo"}
    play(game, "move cape to limpopo", "move limpopo to zambezi-delta")
    assert (traders(game), spent(game)) == ({"cape": 1, "zambezi-delta": 1}, (3, 0))
    assert refused(game, "move cape to heart").rule == "HA-5.5"


def test_r1_a_point_moves_one_trader():
    game = play(adas_turn(player("cape 3"), player()), "move cape to limpopo")
    assert (traders(game), spent(game)) == ({"cape": 2, "limpopo": 1}, (1, 0))


def test_ha_5_5_a_rival_or_a_neutral_stops_a_trader():
    game = adas_turn(player("cape 2"), player("limpopo"), neutrals="kalahari")
    assert offered(play(game, "move cape to limpopo", "move cape to kalahari"), "move") == set()
    assert "can’t move on" in str(refused(game, "move limpopo to cape"))


def test_ha_5_5_those_who_began_among_others_or_were_placed_there_may_leave():
    game = adas_turn(player("cape, limpopo"), player(), neutrals="limpopo")
    play(game, "move cape to limpopo", "place limpopo", "move limpopo to cape", "move limpopo to cape")
    assert traders(game) == {"cape": 2, "limpopo": 1}
    assert refused(game, "move limpopo to cape").rule == "HA-5.5"


def test_ha_5_5_a_stop_lasts_for_the_turn():
    game = adas_turn(player("cape", wholesaler="cape"), player(), neutrals="limpopo")
    play(game, "move cape to limpopo", "move wholesaler cape to limpopo", "done", "done")
    play(all_pass(game), "neutral heart")
    assert offered(game, "move") >= {"limpopo to cape", "wholesaler limpopo to cape"}


def test_ha_5_5_the_wholesaler_moves_and_is_stopped_like_any_trader():
    game = adas_turn(player("limpopo", wholesaler="cape"), player(), neutrals="limpopo")
    play(game, "move wholesaler cape to limpopo")
    assert refused(game, "move wholesaler limpopo to cape").rule == "HA-5.5"
    assert traders(play(game, "move limpopo to cape")) == {"cape": 1}


def test_ha_5_6_a_trader_is_placed_on_a_free_or_own_coast_or_at_an_own_post():
    ada, ben = player("cape, horn, heart, hoggar, kalahari"), player("horn, niger-delta, kalahari")
    game = adas_turn(ada, ben, neutrals="cape, limpopo", posts=["heart", "kalahari", "lake-chad"])
    places = offered(game, "place")
    assert places >= {"cape", "lower-nile", "heart"}
    for barred in ("horn", "niger-delta", "limpopo", "hoggar", "kalahari", "lake-chad"):
        assert refused(game, f"place {barred}").rule == "HA-5.6"


def test_ha_5_6_placing_costs_4_on_the_coast_and_2_at_an_own_post():
    def cost(region):
        game = adas_turn(player("cape, heart, horn"), player(), posts=["heart", "horn", "limpopo"])
        return 2 + spent(play(game, f"place {region}"))[1]

    assert [cost(region) for region in ("cape", "limpopo", "heart", "horn")] == [4, 4, 2, 2]


def test_ha_5_7_one_price_a_turn_moves_a_step_for_4_points():
    game = play(adas_turn(player("horn"), player()), "lower gold")
    assert (game.position()["prices"]["gold"], spent(game)) == (2, (0, 2))
    assert refused(game, "raise ivory").rule == "HA-5.7"


def test_ha_5_7_the_next_turn_has_a_shift_of_its_own():
    game = play(adas_turn(player("horn"), player()), "lower gold", "done")
    assert play(all_pass(game), "neutral heart", "lower gold").position()["prices"]["gold"] == 3 - 2


def test_ha_5_7_prices_stay_within_0_to_4_and_africa_within_0_to_1():
    game = adas_turn(player(), player(), prices={"gold": 4, "ivory": 0, "africa": 1})
    assert offered(game, "raise") == {"diamonds", "ivory", "bananas"}
    assert offered(game, "lower") == {"gold", "diamonds", "bananas", "africa"}


def test_ha_5_8_actions_come_in_any_order_until_the_player_is_done():
    game = adas_turn(player("horn"), player(), neutrals="blue-nile")
    play(game, "move horn to blue-nile", "raise gold", "place cape", "move cape to limpopo", "done")
    assert options(game) == {"done", "palaver blue-nile"}
    assert refused(game, "place cape").rule == "HA-5.8"


def test_r6_no_points_are_spent_after_a_palaver():
    game = adas_turn(player("horn 3"), player("horn"), neutrals="horn", pair="4, 4")
    play(stake(stake(play(game, "done"))), "pass")
    assert refused(game, "move horn to blue-nile").rule == "HA-5.8"


def test_example_3_action_points():
    game = adas_turn(player("niger-delta 5"), player(), pair="4, build-post:3", neutrals="lake-chad")
    play(game, "play build-post", *["place niger-delta"] * 2, *["move niger-delta to lake-chad"] * 3)
    play(game, "raise ivory")
    assert (spent(game), traders(game)) == ((0, 7), {"niger-delta": 4, "lake-chad": 3})
    assert refused(game, "move lake-chad to heart").rule == "HA-5.5"
    assert refused(game, "raise gold").rule == "HA-5.7"
