"""What a move would bring, and the arithmetic of a score."""

import pytest

from mcnb.games.imperial.engine import previews
from mcnb.games.imperial.engine.workings import workings
from tests.games.imperial.tables import flags, maneuver, march, player, sail, table
from tests.games.tables import play


def preview(game, move):
    """Its lines and its caution. It must leave the table as it was."""
    before = game.state.copy()
    told = previews.preview(game.state, game.node.options[move], game.tree.narrator.names)
    assert game.state == before
    return [str(line) for line in told.lines], told.caution and str(told.caution)


def test_a_taxation_shows_power_money_and_the_fee():
    russia = {"flags": flags(9), "armies": ["iran"] * 4, "treasury": 1, "power": 5, "rondel": "investor"}
    assert preview(table(player("russia 9", 2), player(), russia=russia), "rondel taxation")[0] == [
        "2 factories × 2 + 9 flags = 13 M. Power 5 → 11.",
        "Treasury 1 + 13 − pay 4 − your bonus 3 = 7 M.",
        "The power factor rises from 1 to 2.",
        "4 spaces: 1 × (1 + factor 1) = 2 M of your own cash.",
    ]


def test_the_last_taxation_shows_the_final_points_after_the_fee_and_promises_no_investment():
    russia = {"flags": flags(2), "power": 24, "rondel": "maneuver-2"}
    lines, _ = preview(
        table(player("russia 9", 10), player("russia 2"), player(), russia=russia), "rondel taxation"
    )
    assert "This ends the game. Points: Ann 21, Ben 5, Cy 0." in lines
    assert not any("invest" in line for line in lines)


def test_interest_shows_what_the_government_can_still_cover_after_its_fee():
    players = player("russia 12", 2), player("russia 6"), player("russia 4")
    lines, caution = preview(table(*players, russia={"treasury": 3, "rondel": "taxation"}), "rondel investor")
    assert lines[:2] == ["Interest in M: Ann 0 of 5, Ben 3, Cy 1 of 2.", "10 M are due. Treasury 3 → 0 M."]
    assert "Ann, as the government, pays 1 M" in caution


def test_a_move_over_investor_warns_of_the_swiss_banks():
    game = table(player("russia 9"), player(), russia={"treasury": 4, "rondel": "maneuver-2"})
    assert preview(game, "rondel import")[1] == "A Swiss bank may force a stop on Investor instead: Ben."
    assert preview(play(game, "rondel import"), "stop")[0][0] == "Interest in M: Ann 4."


@pytest.mark.parametrize(
    ("move", "control", "is_open"),
    [
        ("buy russia 2", "Credit 2 against 9 for Ann, who governs Russia.", False),
        ("buy russia 12", "Credit 12 against 9 for Ann: you would govern Russia.", True),
        ("upgrade india 2 to 4", "Credit 4 against 6 for Ann, who governs India.", False),
        ("buy india 4", "Credit 6 against 6 for Ann: level is not enough to govern India.", False),
        ("buy china 4", "Credit 13 against 2 for Cy: you keep China.", True),
        ("buy usa 2", "As its only creditor, with 2 M, you govern the USA.", True),
    ],
)
def test_a_bond_shows_what_it_does_to_control(move, control, is_open):
    game = table(player("russia 9, india 6"), player("china 9, india 2", 10), player("china 2"))
    lines, caution = preview(play(game, "rondel investor"), move)
    assert (lines[0], caution) == (
        control,
        "Still to buy before the government is settled: Cy." if is_open else None,
    )


def test_an_upgrade_shows_the_difference_in_price_interest_and_points():
    game = play(table(player("russia 9"), player("india 6", 4), india={"power": 15}), "rondel investor")
    assert preview(game, "upgrade india 6 to 12")[0][1:] == [
        "You pay the Indian treasury 6 M, and your interest rises by 2 M.",
        "At today’s power factor that is 2 × 3 = 6 points.",
    ]


def test_a_destination_shows_what_is_there_the_way_and_who_must_allow_it():
    game = maneuver(
        russia={"fleets": "indian-ocean", "armies": "moscow"}, china={"flags": "north-africa, korea"}
    )
    assert preview(sail(game.copy(), "indian-ocean"), "move mediterranean-sea")[1] == (
        "It takes permission from Ben for the Suez Canal."
    )
    assert preview(march(play(game, "pass"), "moscow"), "move korea")[0] == [
        "The Chinese flag there is unguarded, and comes down when the Maneuver ends.",
        "With the railway: Moscow → Novosibirsk → Vladivostok → Korea.",
    ]


@pytest.mark.parametrize(
    ("others", "words"), [([], "hostile or friendly"), (["beijing hostile"], "must be friendly")]
)
def test_the_last_factory_is_judged_as_it_will_be_once_the_army_has_left(others, words):
    game = play(maneuver(russia={"armies": ["beijing hostile", *others]}), "pick hostile army beijing")
    assert words in preview(game, "move shanghai")[0][0]
    assert (play(game, "move shanghai").decision.kind == "stance") == (not others)


def test_the_end_of_a_maneuver_promises_only_the_flags_that_there_will_be():
    russia = {"armies": "iran", "flags": flags(15)}
    assert preview(maneuver(russia=russia), "pass") == (
        ["The Maneuver ends, with no new flag for the nation."],
        "The nation has 0 flags to spare, too few for all.",
    )
    one_comes_back = maneuver(russia=russia, china={"armies": "peru"})
    assert preview(one_comes_back, "pass") == (["The Maneuver ends. New flags: Iran."], None)


def test_a_battle_shows_who_is_left():
    game = march(
        maneuver(russia={"armies": "iran"}, china={"armies": "iran"}, india={"armies": "iran"}), "iran"
    )
    assert "Only Indian units are left" in preview(game, "attack china army")[0][1]


def test_the_workings_of_a_score():
    game = table(player("russia 2, russia 12, usa 4", 3), player(), russia={"power": 10}, usa={"power": 5})
    told = [(str(each.label), each.least, str(each.why)) for each in workings(game.state, 0) if each.least]
    assert told == [
        ("Cash", 3, "3 M, at a point each."),
        ("Russian bonds", 12, "Interest (1 + 5) × power factor 2 = 12."),
        ("US bonds", 2, "Interest 2 × power factor 1 = 2."),
    ]
