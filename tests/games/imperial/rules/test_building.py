"""IM-4: Factory, Production and Import."""

import pytest

from tests.games.imperial.tables import nation, on_turn, player, table
from tests.games.tables import options, play, refused, told

ALL = "moscow, vladivostok, murmansk, novosibirsk"


def test_im_4_1_one_factory_costs_the_treasury_five():
    game = play(table(russia={"treasury": 11}), "rondel factory", "build murmansk")
    assert nation(game, "russia", "treasury", "factories") == (6, ["moscow", "vladivostok", "murmansk"])
    assert on_turn(game) == "china"
    assert "shipyard in Murmansk" in told(game, "IM-4.1")[0]


def test_im_4_1_the_site_is_a_free_unblocked_home_province():
    game = play(
        table(russia={"treasury": 5}, china={"armies": "murmansk hostile, novosibirsk"}), "rondel factory"
    )
    assert options(game) == {"build novosibirsk", "pass"}
    for site, cause in {
        "murmansk": "blocked",
        "moscow": "already",
        "urumqi": "not one of",
        "iran": "not one",
    }.items():
        error = refused(game, f"build {site}")
        assert (error.rule, cause in str(error)) == ("IM-4.1", True)


def test_im_4_1_without_the_money_nothing_is_built():
    game = play(table(player("russia 9", 1), player("china 9"), russia={"treasury": 3}), "rondel factory")
    assert (on_turn(game), nation(game, "russia", "treasury")) == ("china", 3)


def test_im_4_2_each_unblocked_factory_makes_its_kind_of_unit_for_nothing():
    game = table(russia={"factories": ALL, "treasury": 1}, china={"armies": "murmansk hostile, moscow"})
    game.play("rondel production-1")
    assert "blocked" in str(refused(game, "produce murmansk"))
    game.play("produce all")
    assert nation(game, "russia", "armies", "fleets", "treasury") == (
        ["moscow", "novosibirsk"],
        ["vladivostok"],
        1,
    )


def test_im_4_2_an_occupier_has_no_use_of_a_factory():
    game = play(table(russia={"armies": "beijing hostile"}), "rondel production-2")
    assert options(game) == {"produce all", "produce moscow", "produce vladivostok", "pass"}


def test_im_4_2_a_factory_works_once():
    game = play(table(), "rondel production-1", "produce moscow")
    assert "has made its unit" in str(refused(game, "produce moscow"))
    assert "no factory" in str(refused(game, "produce murmansk"))
    assert nation(play(game, "produce all"), "russia", "armies", "fleets") == (["moscow"], ["vladivostok"])


def test_r4_near_the_limit_the_government_picks_the_factories():
    game = play(table(russia={"factories": ALL, "armies": ["iran"] * 7}), "rondel production-1")
    assert refused(game, "produce all").rule == "IM-4.4"
    game.play("produce novosibirsk")
    assert refused(game, "produce moscow").rule == "IM-1.3"
    assert options(game) == {"produce vladivostok", "produce murmansk", "pass"}


def test_im_4_3_up_to_three_units_cost_one_each_and_may_share_a_province():
    game = play(table(russia={"treasury": 9}), "rondel import", *["import army novosibirsk"] * 3)
    assert nation(game, "russia", "armies", "treasury") == (["novosibirsk"] * 3, 6)
    assert on_turn(game) == "china"


def test_im_4_3_nothing_is_imported_into_a_blocked_province():
    game = play(table(russia={"treasury": 9}, china={"armies": "murmansk hostile"}), "rondel import")
    assert {refused(game, f"import {kind} murmansk").rule for kind in ("army", "fleet")} == {"IM-4.3"}


def test_im_4_4_a_new_fleet_lies_in_harbour():
    game = play(table(russia={"treasury": 1}), "rondel import", "import fleet murmansk")
    assert nation(game, "russia", "fleets", "flags") == (["murmansk"], [])


def test_example_8_the_usa_imports_its_last_army_and_two_fleets():
    usa = {"armies": ["chicago"] * 5, "fleets": ["caribbean-sea"] * 2, "treasury": 6}
    game = play(table(turn="usa", usa=usa), "rondel import", "import army chicago")
    assert refused(game, "import army chicago").rule == "IM-1.3"
    assert "no harbour" in str(refused(game, "import fleet chicago"))
    play(game, "import fleet new-york", "import fleet new-york")
    assert nation(game, "usa", "treasury", "fleets") == (3, [*["caribbean-sea"] * 2, *["new-york"] * 2])


NO_MONEY = "It costs {} M, but the treasury has {} M and the government 0 M."


@pytest.mark.parametrize(
    ("russia", "siege", "cause"),
    [
        ({"treasury": 9, "factories": ALL}, "", "Each of its cities has one already."),
        (
            {"treasury": 9},
            "murmansk hostile, novosibirsk hostile",
            "Hostile armies block every city that has none.",
        ),
        ({"treasury": 4}, "", NO_MONEY.format(5, 4)),
    ],
)
def test_im_4_1_the_log_names_the_one_cause_why_nothing_is_built(russia, siege, cause):
    game = play(table(russia=russia, china={"armies": siege}), "rondel factory")
    assert told(game, "IM-4.1") == [f"No Russian factory can be built. {cause}"]


@pytest.mark.parametrize(
    ("russia", "siege", "cause"),
    [
        (
            {"treasury": 9, "armies": ["moscow"] * 8, "fleets": ["murmansk"] * 8},
            "",
            "All of its armies and fleets are on the map.",
        ),
        (
            {"treasury": 9, "armies": ["moscow"] * 8},
            "murmansk hostile, vladivostok hostile",
            "Only fleets are left in its supply, and hostile armies block every harbour.",
        ),
        ({}, "", NO_MONEY.format(1, 0)),
    ],
)
def test_im_4_3_the_log_names_the_one_cause_why_nothing_is_imported(russia, siege, cause):
    game = play(table(russia=russia, china={"armies": siege}), "rondel import")
    assert told(game, "IM-4.3") == [f"No further Russian unit can be imported. {cause}"]
