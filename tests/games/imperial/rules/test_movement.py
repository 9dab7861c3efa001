"""IM-5: fleets, armies, convoys, rail and canals, and the rule that each illegal route names."""

import pytest

from tests.games.imperial.tables import maneuver, march, nation, player, reach, sail
from tests.games.tables import options, play, refused, told, turn

RUSSIA = {"moscow", "murmansk", "novosibirsk", "vladivostok"}


def convoy(armies, fleets, **others):
    """Europe's armies are to act."""
    return play(maneuver(turn="europe", europe={"armies": armies, "fleets": fleets}, **others), "pass")


def at_panama(**usa):
    """Ann's Brazil has the flag in Colombia, and Cy moves the USA."""
    return maneuver(turn="usa", brazil={"flags": "colombia"}, usa=usa)


def test_im_5_1_fleets_act_before_armies_and_flags_come_last():
    game = maneuver(russia={"armies": "moscow, moscow", "fleets": "vladivostok, murmansk"})
    assert "Fleets act before armies" in str(refused(game, "pick army moscow"))
    assert "First pick the unit" in str(refused(game, "move sea-of-japan"))
    play(sail(game, "vladivostok", "move sea-of-japan"), "pass")
    assert refused(game, "pick fleet murmansk").rule == "IM-5.1"
    march(game, "moscow", "move iran")
    assert nation(game, "russia", "flags") == []
    assert nation(play(game, "pass"), "russia", "flags") == ["iran", "sea-of-japan"]


def test_im_5_1_a_unit_moves_once_even_beside_one_that_has_not():
    game = march(maneuver(russia={"armies": "moscow, iran, turkey"}), "moscow", "move iran")
    march(game, "iran", "stay")
    assert "already acted" in str(refused(game, "pick army iran"))
    assert "There is no Russian army in Peru" in str(refused(game, "pick army peru"))


def test_im_5_2_a_fleet_leaves_harbour_for_its_own_sea():
    game = sail(maneuver(russia={"fleets": "vladivostok"}), "vladivostok")
    assert reach(game) == {"sea-of-japan"}
    assert refused(game, "move china-sea").rule == "IM-5.2"


def test_im_5_2_a_fleet_at_sea_goes_to_the_next_sea_and_never_to_a_harbour():
    game = sail(maneuver(russia={"fleets": "north-atlantic"}), "north-atlantic")
    assert reach(game) == {"caribbean-sea", "gulf-of-guinea", "mediterranean-sea"}
    assert {refused(game, f"move {to}").rule for to in ("murmansk", "quebec", "south-atlantic")} == {"IM-5.2"}


def test_im_5_3_an_army_takes_one_step_and_never_stops_at_sea():
    game = march(maneuver(russia={"armies": "congo"}), "congo")
    assert reach(game) == {"east-africa", "nigeria", "south-africa"}
    assert {refused(game, f"move {to}").rule for to in ("gulf-of-guinea", "mongolia")} == {"IM-5.3"}


def test_im_5_3_a_step_and_a_convoy_dont_combine():
    game = march(convoy("nigeria", "north-atlantic"), "nigeria")
    assert reach(game) == {"congo", "east-africa", "guinea", "north-africa"}
    assert "free fleet of its own in the Gulf of Guinea" in str(refused(game, "move quebec"))


def test_im_5_4_a_fleet_that_has_moved_carries_past_foreign_fleets_and_flags():
    china = {"fleets": "sea-of-japan", "flags": "sea-of-japan"}
    game = maneuver(russia={"armies": "vladivostok", "fleets": "vladivostok"}, china=china)
    march(sail(game, "vladivostok", "move sea-of-japan", "pass", "pass"), "vladivostok", "move japan")
    assert nation(game, "russia", "armies", "flags") == (["japan"], ["japan"])


def test_im_5_4_a_fleet_carries_again_in_the_next_maneuver():
    players = player("russia 9", 1), player()
    game = play(maneuver(*players, russia={"armies": "korea, korea", "fleets": "sea-of-japan"}), "pass")
    march(march(game, "korea", "move japan"), "korea")
    assert refused(game, "move japan").rule == "IM-5.4"
    play(game, "stay", "rondel maneuver-2", "pass")
    assert "japan" in reach(march(game, "korea"))


def test_im_5_4_a_foreign_fleet_carries_nobody():
    game = march(maneuver(russia={"armies": "korea"}, china={"fleets": "sea-of-japan"}), "korea")
    assert refused(game, "move japan").rule == "IM-5.4"


def test_im_5_4_the_government_chooses_between_chains_of_fleets():
    game = convoy("paris, london", "north-atlantic, mediterranean-sea, caribbean-sea")
    march(game, "paris", "move north-africa")
    assert options(game) == {"via north-atlantic", "via mediterranean-sea"}
    causes = {
        "via north-atlantic mediterranean-sea": "detour",
        "via caribbean-sea": "coast to coast",
        "via north-atlantic indian-ocean": "don’t touch",
        "via north-atlantic gulf-of-guinea": "no European fleet in the Gulf of Guinea",
    }
    assert all(cause in str(refused(game, move)) for move, cause in causes.items())
    march(play(game, "via mediterranean-sea"), "london")
    assert ("quebec" in reach(game), "near-east" in reach(game)) == (True, False)


@pytest.mark.parametrize("second_fleet", [False, True])
def test_example_9_a_convoy_uses_up_a_fleet_in_each_sea(second_fleet):
    game = convoy("rome, london", ["north-atlantic", "caribbean-sea", *["north-atlantic"] * second_fleet])
    march(march(game, "rome", "move colombia"), "london")
    assert "North Atlantic → Caribbean Sea → Colombia" in told(game, "IM-5.4")[0]
    assert ("quebec" in reach(game), "mexico" in reach(game)) == (second_fleet, False)
    used_up = "mexico" if second_fleet else "quebec"
    assert "has already carried an army" in str(refused(game, f"move {used_up}"))


def test_im_5_5_rail_comes_before_a_step_after_it_or_alone():
    game = maneuver(russia={"armies": "moscow, ukraine"})
    beyond = {"berlin", "ukraine", "turkey", "iran", "kazakhstan", "mongolia", "beijing", "korea"}
    assert reach(march(game.copy(), "moscow")) == (RUSSIA - {"moscow"}) | beyond
    assert reach(march(game, "ukraine")) == RUSSIA | {"berlin", "rome"}


def test_im_5_5_a_foreign_railway_is_of_no_use():
    assert reach(march(maneuver(russia={"armies": "london"}), "london")) == {"paris"}


def test_im_5_6_an_army_that_comes_home_cannot_leave_again():
    game = march(maneuver(russia={"armies": "ukraine"}), "ukraine")
    assert refused(game, "move korea").rule == "IM-5.6"


def test_im_5_6_rail_convoy_and_rail_make_one_move():
    russia = {"armies": "moscow", "fleets": "north-atlantic, caribbean-sea, north-pacific, sea-of-japan"}
    game = play(maneuver(russia=russia, china={"armies": "novosibirsk hostile"}), "pass")
    march(game, "moscow", "move vladivostok")
    assert "Moscow → Murmansk → North Atlantic" in told(game, "IM-5.4")[0]
    game = march(convoy("quebec", "north-atlantic"), "quebec", "move rome")
    assert nation(game, "europe", "armies") == ["rome"]


def test_r6_rail_stops_before_a_blocked_province_which_a_step_can_enter_or_leave():
    game = maneuver(russia={"armies": "moscow, novosibirsk"}, china={"armies": "novosibirsk hostile"})
    assert reach(march(game.copy(), "novosibirsk")) == (RUSSIA - {"novosibirsk"}) | {"kazakhstan", "mongolia"}
    march(game, "moscow")
    assert reach(game) == {"murmansk", "novosibirsk", "berlin", "ukraine", "turkey", "iran", "kazakhstan"}
    error = refused(game, "move vladivostok")
    assert (error.rule, "in Novosibirsk cuts the railway" in str(error)) == ("IM-5.5", True)


def test_r6_clearing_a_province_reopens_it_at_once_and_friends_dont_interrupt():
    game = maneuver(russia={"armies": "moscow, moscow"}, china={"armies": "novosibirsk hostile, novosibirsk"})
    march(game, "moscow", "move novosibirsk", "attack china hostile army")
    assert "korea" in reach(march(game, "moscow"))


@pytest.mark.parametrize("flags", ["", "colombia"])
def test_im_5_7_a_canal_is_open_without_a_flag_and_to_its_owner(flags):
    game = maneuver(turn="usa", usa={"fleets": "caribbean-sea", "flags": flags})
    assert nation(sail(game, "caribbean-sea", "move north-pacific"), "usa", "fleets") == ["north-pacific"]


def test_im_5_7_a_convoy_needs_permission_for_each_canal():
    fleets = "north-pacific, caribbean-sea, north-atlantic, mediterranean-sea, indian-ocean"
    game = convoy("alaska", fleets, brazil={"flags": "colombia"}, india={"flags": "north-africa"})
    march(game, "alaska", "move east-africa")
    assert (turn(game), turn(play(game, "allow"))) == (("Ann", "canal"), ("Cy", "canal"))
    assert nation(play(game.copy(), "allow"), "europe", "armies") == ["east-africa"]
    march(play(game, "refuse"), "alaska")
    assert ("Suez" in str(refused(game, "move east-africa")), "turkey" in reach(game)) == (True, True)


def test_example_10_a_refused_fleet_may_sail_elsewhere():
    game = sail(at_panama(fleets="caribbean-sea"), "caribbean-sea", "move north-pacific")
    assert (turn(game), options(game)) == (("Ann", "canal"), {"allow", "refuse"})
    sail(play(game, "refuse"), "caribbean-sea")
    assert reach(game) == {"north-atlantic", "south-atlantic", "gulf-of-guinea"}
    assert refused(game, "move north-pacific").rule == "IM-5.7"


def test_r7_each_unit_asks_and_a_refusal_lasts_for_the_maneuver():
    game = at_panama(fleets=["caribbean-sea"] * 2, armies="fortaleza")
    sail(sail(game, "caribbean-sea", "move north-pacific", "allow"), "caribbean-sea", "move north-pacific")
    march(play(game, "refuse", "pass"), "fortaleza")
    assert refused(game, "move alaska").rule == "IM-5.7"
    play(game, "stay", *["rondel taxation"] * 6)
    play(game, *["rondel maneuver-2"] * 5, "rondel maneuver-2")
    assert "north-pacific" in reach(sail(game, "caribbean-sea"))


def test_r7_an_army_in_colombia_does_not_open_the_canal_before_its_flag_is_there():
    game = play(at_panama(fleets="caribbean-sea, north-pacific", armies="mexico, fortaleza"), "pass")
    march(march(game, "mexico", "move colombia"), "fortaleza", "move alaska")
    assert turn(game) == ("Ann", "canal")
