"""IM-6: battles."""

from tests.games.imperial.tables import maneuver, march, nation, on_turn, sail, table
from tests.games.tables import options, play, refused, turn


def in_iran(**others):
    """An Indian army has just arrived in Iran."""
    return march(maneuver(turn="india", india={"armies": "mumbai"}, **others), "mumbai", "move iran")


def armies(game, *names):
    return [len(nation(game, name, "armies")) for name in names]


def test_im_6_1_a_battle_takes_one_unit_from_each_side_if_either_wants_it():
    def after(*moves):
        return armies(play(in_iran(russia={"armies": "iran, iran"}), *moves), "india", "russia")

    assert after("attack russia army") == after("pass", "fight army") == [0, 1]
    assert after("pass", "pass") == [1, 2]


def test_im_6_2_the_newcomer_picks_its_opponent_first():
    game = in_iran(russia={"armies": "iran"}, china={"armies": "iran"})
    assert (turn(game), options(game)) == (
        ("Cy", "battle"),
        {"attack russia army", "attack china army", "pass"},
    )
    assert "no European army in Iran" in str(refused(game, "attack europe army"))
    assert refused(game, "attack india army").rule == "IM-6.1"
    assert armies(play(game, "attack china army"), "india", "russia", "china") == [0, 1, 0]


def test_im_6_2_fleets_fight_at_sea():
    game = maneuver(russia={"fleets": "sea-of-japan"}, china={"fleets": "china-sea"})
    sail(game, "sea-of-japan", "move china-sea", "pass", "fight fleet")
    assert nation(game, "russia", "fleets") == nation(game, "china", "fleets") == []


def test_im_6_3_an_army_may_attack_a_fleet_in_harbour():
    game = maneuver(russia={"armies": "indochina"}, china={"armies": "shanghai", "fleets": "shanghai"})
    march(game, "indochina", "move shanghai", "declare hostile")
    assert options(game) == {"attack china army", "attack china fleet", "pass"}
    assert nation(play(game, "attack china fleet"), "china", "armies", "fleets") == (["shanghai"], [])


def test_im_6_4_a_unit_may_attack_where_it_stands_and_the_others_act_afterwards():
    game = maneuver(russia={"armies": "iran, moscow"}, india={"armies": "iran"})
    march(game, "iran", "attack india army")
    assert (armies(game, "russia", "india"), options(game)) == ([1, 0], {"pick army moscow", "pass"})


def test_im_6_4_a_fleet_in_harbour_may_attack_an_occupier():
    game = sail(maneuver(russia={"fleets": "murmansk"}, europe={"armies": "murmansk hostile"}), "murmansk")
    assert 'write "hostile army"' in str(refused(game, "attack europe army"))
    assert armies(play(game, "attack europe hostile army"), "europe") == [0]


def test_r5_the_others_are_asked_in_nation_order_after_the_mover_even_under_its_government():
    game = play(in_iran(**{name: {"armies": "iran"} for name in ("russia", "usa", "europe")}), "pass")
    assert [turn(game), turn(play(game, "pass"))] == [("Cy", "defence"), ("Ben", "defence")]
    assert turn(play(game.copy(), "pass")) == ("Ann", "defence")
    assert armies(play(game, "fight army"), "india", "usa", "europe", "russia") == [0, 1, 0, 1]
    assert on_turn(game) == "brazil"


def test_r5_the_defender_picks_its_own_unit():
    game = maneuver(russia={"armies": "indochina"}, china={"armies": "shanghai", "fleets": "shanghai"})
    march(game, "indochina", "move shanghai", "declare friendly", "pass")
    assert options(game) == {"fight army", "fight fleet", "pass"}
    assert nation(play(game, "fight fleet"), "china", "armies", "fleets") == (["shanghai"], [])


def test_r5_there_is_no_battle_on_the_way_or_for_a_new_unit():
    game = march(
        maneuver(russia={"armies": "moscow"}, china={"armies": "novosibirsk"}), "moscow", "move korea"
    )
    assert turn(game) == ("Ben", "rondel")
    game = play(table(china={"armies": "moscow"}), "rondel production-1", "produce all")
    assert turn(game) == ("Ben", "rondel")
