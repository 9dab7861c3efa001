"""HA-6: what markers can do."""

import pytest

from tests.games.heart_of_africa.tables import (
    adas_palavers,
    adas_turn,
    neutrals,
    offered,
    player,
    stake,
    traders,
)
from tests.games.tables import holdings, play, refused

SIX_POSTS = ["hoggar", "kalahari", "limpopo", "cape", "blue-nile", "upper-nile"]
NINE_BONUSES = ["gold", "diamonds", "ivory", "bananas", "coast", "inland", "post", "reputation", "once"]


def playing(function, *rivals, ada=None, **keys):
    """Ada controls the Heart and the Horn, shares the Cape with Ben, and has just played the marker."""
    ada = player("heart, horn, cape", markers=[function]) | (ada or {})
    return play(adas_turn(ada, *(rivals or [player("cape, limpopo, hoggar")]), **keys), f"play {function}")


def test_ha_6_1_any_number_of_markers_is_played_before_between_and_after_palavers():
    ada = player("heart 3, horn 3", markers=["raise-reputation"] * 2, reputation=1)
    game = adas_palavers(ada, player("heart, horn", reputation=1), pair="raise-reputation:2, 1")
    for region in ("heart", "horn"):
        play(game, "play raise-reputation", f"palaver {region} with Ben")
        assert refused(game, "play raise-reputation").rule == "HA-7.3"
        play(stake(stake(game)), "pass")
    assert holdings(play(game, "play raise-reputation"), "reputation") == [4, 1]


@pytest.mark.parametrize(
    ("function", "ada", "ben", "keys"),
    [
        ("build-post", player("horn"), player(), {"posts": ["horn"]}),
        ("build-post", player("horn"), player(), {"posts": SIX_POSTS}),
        ("wholesaler", player("horn", wholesaler="cape"), player(), {}),
        ("wholesaler", player("horn"), player("horn"), {}),
        ("raise-reputation", player(reputation=5), player(), {}),
        ("lower-reputation", player(), player(reputation=1), {}),
        ("send-neutrals", player("horn"), player("horn"), {}),
        ("send-neutrals", player(), player("horn"), {"neutrals": "heart 25"}),
        ("recruit", player("horn 14"), player(), {}),
        ("draw-bonus", player(), player(), {"used_bonuses": NINE_BONUSES}),
    ],
)
def test_ha_6_1_a_marker_that_would_change_nothing_cannot_be_played(function, ada, ben, keys):
    game = adas_turn(ada | {"markers": [function]}, ben, **keys)
    assert "would change nothing" in str(refused(game, f"play {function}"))


def test_ha_6_2_a_post_is_built_in_a_controlled_region_without_one():
    game = playing("build-post", posts=["heart"])  # only the Horn is left
    assert game.position()["posts"] == ["heart", "horn"]


def test_ha_6_2_a_post_serves_whoever_controls_its_region():
    game = play(adas_turn(player("horn"), player(), posts=["blue-nile"]), "move horn to blue-nile")
    assert "blue-nile" in offered(game, "place")


def test_ha_6_3_the_wholesaler_enters_a_controlled_region():
    game = playing("wholesaler")
    assert offered(game, "choose") == {"heart", "horn"}
    assert refused(game, "choose cape").rule == "HA-6.3"
    assert play(game, "choose horn").position()["players"][0]["wholesaler"] == "horn"


def test_ha_6_4_reputation_rises_a_level():
    assert holdings(playing("raise-reputation"), "reputation") == [3, 2]


def test_ha_6_5_a_chosen_rival_loses_a_level():
    game = playing("lower-reputation", player(), player(reputation=1), player(reputation=4))
    assert offered(game, "target") == {"Ben", "Di"}
    assert holdings(play(game, "target Di"), "reputation") == [2, 2, 1, 3]


@pytest.mark.parametrize(("on_the_map", "sent"), [(1, 2), (23, 1)])
def test_ha_6_6_two_neutrals_or_the_last_go_to_a_rival(on_the_map, sent):
    game = playing("send-neutrals", neutrals=f"kalahari {on_the_map}")
    assert offered(game, "choose") == {"limpopo", "hoggar"}
    assert neutrals(play(game, "choose hoggar"))["hoggar"] == sent


def test_ha_6_7_any_neutral_crosses_one_border():
    game = play(playing("move-neutral", neutrals="cape 2"), "choose cape")
    assert offered(game, "choose") == {"kalahari", "limpopo"}
    assert neutrals(play(game, "choose limpopo")) == {"cape": 1, "limpopo": 1}


@pytest.mark.parametrize(("on_the_horn", "recruits"), [(1, 2), (12, 1)])
def test_ha_6_8_two_traders_or_the_last_join_a_controlled_region(on_the_horn, recruits):
    game = play(playing("recruit", ada=player(f"heart, horn {on_the_horn}")), "choose heart")
    assert traders(game)["heart"] == 1 + recruits


def test_ha_6_9_a_price_shifts_for_free_and_another_can_still_be_bought():
    game = play(playing("shift-price"), "raise diamonds")
    assert game.state.action_points == 2
    assert play(game, "raise diamonds").position()["prices"]["diamonds"] == 1 + 2


def test_ha_6_10_the_top_bonus_marker_is_drawn_face_down():
    game = playing("draw-bonus", decks={"bonuses": ["coast", "once"]})
    assert holdings(game, "bonuses") == [["coast:1"], []]
    assert "coastal" in game.view("Ada").events[-1].text()
    assert "coastal" not in game.view("Ben").events[-1].text()
