"""IM-1: the nations, the map, the supply, bonds and the power factor."""

from collections import Counter

import pytest

import mcnb
from mcnb.games.imperial.engine.world import HOME, NEIGHBOURS, PORTS, REGIONS, SEAS
from tests.games.imperial.tables import (
    GAME,
    INTEREST,
    NATIONS,
    by_nation,
    maneuver,
    march,
    nation,
    on_turn,
    player,
    reach,
    sail,
    table,
)
from tests.games.tables import cash, complaint, options, play, refused, turn


def test_im_1_1_the_nations_come_in_order_and_keep_their_money_apart():
    game, order = table(), []
    for _ in NATIONS:
        order.append(on_turn(game))
        game.play("rondel taxation")
    assert order == ["russia", "china", "india", "brazil", "usa", "europe"]
    assert (by_nation(game, "treasury"), cash(game)) == ([4] * 6, [0, 0, 0])


def test_im_1_2_the_map_has_24_provinces_27_lands_11_seas_and_160_borders():
    assert Counter(HOME.values()) == dict.fromkeys(NATIONS, 4)
    assert (len(REGIONS), len(SEAS)) == (24 + 27 + 11, 11)
    borders = {(region, other) for region in REGIONS for other in NEIGHBOURS[region]}
    assert len(borders) == 2 * 160
    assert borders == {(other, region) for region, other in borders}
    assert all(sea in SEAS and sea in NEIGHBOURS[port] for port, sea in PORTS.items())


@pytest.mark.parametrize(
    ("name", "port", "armies", "fleets"),
    [("china", "shanghai", 10, 6), ("usa", "new-york", 6, 10), ("india", "mumbai", 8, 8)],
)
def test_im_1_3_a_nation_has_a_limited_supply_of_each_unit(name, port, armies, fleets):
    forces = {"treasury": 9, "armies": [port] * (armies - 1), "fleets": [port] * (fleets - 1)}
    game = play(table(turn=name, **{name: forces}), "rondel import", f"import army {port}")
    assert refused(game, f"import army {port}").rule == "IM-1.3"
    game.play(f"import fleet {port}")
    assert [len(units) for units in nation(game, name, "armies", "fleets")] == [armies, fleets]
    assert on_turn(game) != name


def test_im_1_3_a_lost_unit_returns_to_the_supply():
    game = maneuver(russia={"armies": ["moscow"]}, china={"armies": ["kazakhstan"] * 10})
    play(march(game, "moscow", "move kazakhstan", "attack china army"), "rondel production-1", "produce all")
    assert nation(game, "china", "armies") == ["beijing", *["kazakhstan"] * 9]


@pytest.mark.parametrize(("price", "interest"), INTEREST.items())
def test_im_1_4_each_bond_yields_its_interest(price, interest):
    game = table(player(f"russia {price}"), player("china 9"), russia={"treasury": 20})
    assert cash(play(game, "rondel investor"))[0] == interest


def test_im_1_5_each_five_power_points_are_one_power_factor():
    def factor(power):
        return table(player("russia 2"), player("china 2"), russia={"power": power}).scores()["Ann"].total

    assert [factor(power) for power in (0, 4, 5, 9, 10, 14, 15, 19, 20, 24, 25)] == [
        *(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5)
    ]


def test_im_1_6_the_sum_of_prices_decides_who_governs():
    game = table(player("russia 12"), player("russia 4, russia 9"))
    assert (nation(game, "russia", "government"), turn(game)) == ("Ben", ("Ben", "rondel"))


@pytest.mark.parametrize(("armies", "revenue"), [("moscow", 4), ("moscow, moscow hostile", 2)])
def test_im_1_7_only_a_hostile_army_blocks(armies, revenue):
    game = play(table(china={"armies": armies}), "rondel taxation")
    assert nation(game, "russia", "treasury") == revenue


def test_im_1_8_the_pacific_joins_the_edges_and_white_areas_are_no_regions():
    game = sail(maneuver(russia={"fleets": "sea-of-japan"}), "sea-of-japan")
    assert reach(game) == {"china-sea", "north-pacific"}
    assert "switzerland" in str(refused(game, "move switzerland"))


def test_r16_london_is_linked_to_paris_and_east_africa_not_to_the_near_east():
    game = maneuver(turn="europe", europe={"armies": "london, east-africa, japan"})
    assert options(game) == {"pick army london", "pick army east-africa", "pass"}
    assert refused(game, "pick army japan").rule == "IM-5.4"
    assert {"paris", "rome", "turkey"} <= reach(march(game.copy(), "london"))
    assert reach(march(game, "east-africa")) == {"congo", "nigeria", "north-africa", "south-africa"}


def test_r16_five_lands_are_islands():
    islands = {region for region in REGIONS if region not in SEAS and set(NEIGHBOURS[region]) <= SEAS}
    assert islands == {"japan", "philippines", "indonesia", "australia", "new-zealand"}


def test_r17_other_variants_are_refused_and_an_unchanged_revenue_earns_its_bonus():
    assert "investor_card" in complaint(mcnb.new_game, GAME, rules={"investor_card": False})
    game = table(player("russia 9", 20), player(), russia={"flags": "iran, turkey"})
    play(game, "rondel taxation", "rondel maneuver-2", "rondel taxation", "pass", "pass")
    assert cash(game)[0] == 20 + 1 - 2 + 1
