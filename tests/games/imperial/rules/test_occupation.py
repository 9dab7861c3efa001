"""IM-7: stances, the last factory, and destruction."""

import pytest

from tests.games.imperial.tables import maneuver, march, nation, on_turn, reach, sail
from tests.games.tables import options, play, refused, told, turn

THREE = ["beijing hostile"] * 3


@pytest.mark.parametrize(("stance", "stands"), [("hostile", "urumqi hostile"), ("friendly", "urumqi")])
def test_im_7_1_an_army_that_enters_a_foreign_province_is_declared(stance, stands):
    game = march(maneuver(russia={"armies": "mongolia"}), "mongolia")
    assert refused(game, f"declare {stance}").rule == "IM-7.1"
    assert nation(play(game, "move urumqi", f"declare {stance}"), "russia", "armies") == [stands]


def test_im_7_2_any_nation_there_may_answer_a_change_with_a_battle():
    game = march(maneuver(russia={"armies": "urumqi"}, india={"armies": "urumqi"}), "urumqi")
    assert refused(game, "declare friendly").rule == "IM-7.2"
    assert turn(play(game, "declare hostile")) == ("Cy", "defence")
    assert nation(play(game.copy(), "pass"), "russia", "armies") == ["urumqi hostile"]
    assert nation(play(game, "fight army"), "russia", "armies") == []


def test_im_7_3_an_army_enters_the_last_factorys_province_as_a_friend_and_may_fight_there():
    game = maneuver(
        russia={"armies": "korea"}, china={"armies": "beijing"}, india={"armies": "shanghai hostile"}
    )
    march(game, "korea", "move beijing")
    assert (nation(game, "russia", "armies"), options(game)) == (["beijing"], {"attack china army", "pass"})
    assert "last unblocked factory" in told(game, "IM-7.3")[0]


def test_im_7_3_only_the_last_factorys_own_province_is_protected():
    game = march(maneuver(russia={"armies": "mongolia"}, china={"factories": "beijing"}), "mongolia")
    assert options(play(game, "move urumqi")) == {"declare hostile", "declare friendly"}


def test_im_7_3_an_army_cannot_turn_hostile_there():
    game = march(maneuver(russia={"armies": "beijing, shanghai"}), "shanghai", "declare hostile")
    assert refused(march(game, "beijing"), "declare hostile").rule == "IM-7.3"


def test_im_7_4_a_factory_goes_with_exactly_three_armies():
    game = play(maneuver(russia={"armies": [*THREE, "beijing hostile"]}), "destroy beijing")
    assert (nation(game, "china", "factories"), nation(game, "russia", "armies")) == (["shanghai"], THREE[:1])


@pytest.mark.parametrize(
    ("armies", "china", "site", "cause"),
    [
        (THREE[:2], {}, "beijing", "takes 3 armies"),
        (THREE, {"armies": "beijing"}, "beijing", "still has a unit"),
        (["shanghai"] * 3, {"fleets": "shanghai"}, "shanghai", "still has a unit"),
        (["urumqi"] * 3, {}, "urumqi", "no foreign factory"),
        (["moscow"] * 3, {}, "moscow", "no foreign factory"),
    ],
)
def test_im_7_4_it_takes_three_armies_and_an_undefended_foreign_factory(armies, china, site, cause):
    error = refused(maneuver(russia={"armies": armies}, china=china), f"destroy {site}")
    assert (error.rule, cause in str(error)) == ("IM-7.4", True)


def test_im_7_5_the_last_unblocked_factory_cannot_be_destroyed_but_a_blocked_one_can():
    game = maneuver(russia={"armies": [*THREE, *["shanghai"] * 3]})
    assert refused(game, "destroy shanghai").rule == "IM-7.5"
    assert refused(play(game, "destroy beijing"), "destroy shanghai").rule == "IM-7.5"


def test_r8_each_army_has_its_own_stance_declared_before_the_battle():
    game = maneuver(russia={"armies": "mongolia, urumqi hostile"}, china={"armies": "urumqi"})
    assert turn(march(game, "mongolia", "move urumqi")) == ("Ann", "stance")
    assert turn(play(game, "declare friendly")) == ("Ann", "battle")
    assert nation(game, "russia", "armies") == ["urumqi", "urumqi hostile"]


def test_r8_a_change_uses_the_move_and_a_fleet_in_harbour_may_answer_it():
    game = maneuver(russia={"armies": "shanghai hostile"}, china={"fleets": "shanghai"})
    play(game, "pick hostile army shanghai", "declare friendly")
    assert options(game) == {"fight fleet", "pass"}
    assert on_turn(play(game, "pass")) == "china"


def test_r8_a_fleet_leaves_a_blocked_harbour_and_carries_nobody_while_in_one():
    game = maneuver(
        russia={"fleets": "vladivostok", "armies": "korea"}, china={"armies": "vladivostok hostile"}
    )
    assert reach(sail(game.copy(), "vladivostok")) == {"sea-of-japan"}
    assert "japan" not in reach(march(play(game, "pass"), "korea"))


def test_r9_any_three_armies_will_do_despite_a_third_nation_and_the_site_can_be_rebuilt():
    russia = {"armies": "korea, beijing, beijing, beijing hostile"}
    game = maneuver(russia=russia, india={"armies": "beijing"}, china={"treasury": 5})
    play(march(game, "korea", "move beijing", "declare friendly", "pass", "pass"), "destroy beijing")
    assert options(game) == {
        f"sacrifice {which}" for which in ("moved friendly", "unmoved friendly", "unmoved hostile")
    }
    assert refused(game, "sacrifice moved hostile").rule == "IM-7.4"
    play(game, "sacrifice unmoved hostile", "sacrifice moved friendly")
    assert options(game) == {"pick army beijing", "pass"}
    play(game, "pass", "rondel factory", "build beijing")
    assert nation(game, "china", "factories", "treasury") == (["beijing", "shanghai"], 0)


def test_example_11_four_armies_clear_urumqi_and_destroy_its_factory():
    china = {"factories": "beijing, shanghai, urumqi", "armies": "urumqi"}
    game = maneuver(russia={"armies": ["kazakhstan"] * 4}, china=china)
    march(game, "kazakhstan", "move urumqi", "declare hostile", "attack china army")
    for _ in range(3):
        march(game, "kazakhstan", "move urumqi", "declare hostile")
    play(game, "destroy urumqi", "rondel taxation")
    assert nation(game, "russia", "armies") == []
    assert nation(game, "china", "factories", "armies", "treasury") == (["beijing", "shanghai"], [], 4)
