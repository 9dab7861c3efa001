"""IM-8: flags."""

from tests.games.imperial.tables import flags, maneuver, march, nation, on_turn, sail
from tests.games.tables import options, play, refused, told, turn


def flagged(game, *names):
    return [nation(game, name, "flags") for name in names]


def test_im_8_1_flags_go_to_lands_and_seas_held_alone_and_never_to_provinces():
    russia = {"armies": "moscow, iran, urumqi hostile", "fleets": "china-sea"}
    game = play(maneuver(russia=russia, india={"flags": "iran"}), "pass", "pass")
    assert flagged(game, "russia", "india") == [["china-sea", "iran"], []]


def test_im_8_2_a_flag_stays_in_an_empty_or_shared_region():
    game = maneuver(russia={"armies": "turkey", "flags": "turkey"}, india={"armies": "iran", "flags": "iran"})
    march(game, "turkey", "move iran", "pass", "pass")
    assert flagged(game, "russia", "india") == [["turkey"], ["iran"]]


def test_im_8_3_a_battle_gives_the_flag_at_once_to_a_nation_left_alone():
    russia = {"fleets": "china-sea, murmansk", "flags": "china-sea"}
    game = sail(
        maneuver(russia=russia, china={"fleets": ["china-sea"] * 2}), "china-sea", "attack china fleet"
    )
    assert (on_turn(game), flagged(game, "russia", "china")) == ("russia", [[], ["china-sea"]])


def test_im_8_3_the_nation_on_turn_waits_for_the_flag_step_even_after_a_battle():
    game = maneuver(russia={"armies": "iran, iran"}, india={"armies": "iran", "flags": "iran"})
    assert flagged(march(game, "iran", "attack india army"), "russia", "india") == [[], ["iran"]]
    assert flagged(play(game, "pass"), "russia", "india") == [["iran"], []]


def test_im_8_3_a_nation_left_behind_gets_the_flag_in_the_flag_step():
    game = maneuver(russia={"armies": "iran, moscow", "flags": "iran"}, india={"armies": "iran"})
    march(game, "iran", "move moscow")
    assert flagged(game, "russia", "india") == [["iran"], []]
    assert flagged(play(game, "pass"), "russia", "india") == [[], ["iran"]]


def test_im_8_4_without_a_spare_flag_a_nation_only_removes_the_foreign_one_until_one_comes_back():
    russia = {"armies": "iran", "flags": flags(15)}
    game = play(maneuver(russia=russia, india={"flags": "iran"}, china={"armies": "colombia"}), "pass")
    assert flagged(game, "russia", "india") == [sorted(flags(15)), []]
    march(play(game, "rondel maneuver-1"), "colombia", "move peru")
    assert flagged(game, "russia", "china") == [sorted({*flags(15), "iran"} - {"peru"}), ["colombia", "peru"]]


def test_im_8_4_after_a_battle_too_a_nation_without_a_spare_flag_only_removes_one():
    russia, india = {"armies": "iran, moscow", "flags": "iran"}, {"armies": "iran, iran", "flags": flags(15)}
    game = march(maneuver(russia=russia, india=india), "iran", "attack india army")
    assert (on_turn(game), flagged(game, "russia", "india")) == ("russia", [[], sorted(flags(15))])


def test_r10_a_government_with_too_few_flags_must_choose_where_they_go():
    game = play(maneuver(russia={"armies": "iran, turkey, korea", "flags": flags(13)}), "pass")
    assert (turn(game), options(game)) == (("Ann", "flag"), {"flag iran", "flag korea", "flag turkey"})
    assert (refused(game, "pass").rule, refused(game, "flag peru").rule) == ("IM-8.4", "IM-8.1")
    play(game, "flag korea", "flag turkey")
    assert (on_turn(game), flagged(game, "russia")) == ("china", [sorted([*flags(13), "korea", "turkey"])])


def test_r10_a_nation_that_is_not_on_turn_chooses_too():
    game = maneuver(russia={"armies": "peru"}, china={"armies": "iran, korea", "flags": flags(15)})
    assert (turn(play(game, "pass")), options(game)) == (("Ben", "flag"), {"flag iran", "flag korea"})


def without_a_flag(game):
    return [text.split(".")[0] for text in told(game, "IM-8.4") if "All 15 are on the map" in text]


def test_im_8_4_the_log_says_once_that_a_sixteenth_flag_is_not_placed():
    game = play(maneuver(russia={"armies": "iran", "flags": flags(15)}, china={"armies": "korea"}), "pass")
    assert without_a_flag(game) == ["No Russian flag goes up in Iran"]
    assert without_a_flag(play(game, "rondel maneuver-1", "pass")) == ["No Russian flag goes up in Iran"]


def test_im_8_4_the_log_names_what_is_left_when_the_last_flag_is_placed():
    game = play(maneuver(russia={"armies": "iran, korea", "flags": flags(14)}), "pass", "flag iran")
    assert without_a_flag(game) == ["No Russian flag goes up in Korea"]


def test_im_8_4_the_log_says_so_after_a_battle_too():
    russia, india = {"armies": "iran, moscow", "flags": "iran"}, {"armies": "iran, iran", "flags": flags(15)}
    game = march(maneuver(russia=russia, india=india), "iran", "attack india army")
    assert without_a_flag(game) == ["No Indian flag goes up in Iran"]
