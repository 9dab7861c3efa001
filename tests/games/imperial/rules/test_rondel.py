"""IM-3: the order of turns, and moving on the rondel."""

import pytest

from tests.games.imperial.tables import nation, on_turn, player, table
from tests.games.tables import cash, options, play, refused, told, turn

SPACES = [
    "investor",
    "import",
    "production-1",
    "maneuver-1",
    "taxation",
    "factory",
    "production-2",
    "maneuver-2",
]


def china(money):
    """China has 11 power and stands on Investor."""
    return table(player("china 9", money), player("india 9"), china={"power": 11, "rondel": "investor"})


def test_im_3_1_a_nation_without_bonds_is_skipped_round_after_round():
    game, turns = table(player("china 9"), player("usa 2")), []
    for space in ("maneuver-1", "maneuver-1", "taxation"):
        game.play(f"rondel {space}")
        turns.append((game.position()["round"], on_turn(game)))
    assert turns == [(1, "usa"), (2, "china"), (2, "usa")]


def test_im_3_1_a_nation_plays_in_the_round_of_its_first_bond():
    game = play(table(player("russia 9"), player("usa 9")), "rondel investor", "buy india 2")
    assert (on_turn(game), turn(game)) == ("india", ("Ben", "rondel"))


def test_im_3_2_the_spaces_follow_clockwise_and_can_be_shared():
    game = table(
        player("russia 9", 3), player("china 9"), russia={"rondel": "maneuver-2"}, china={"rondel": "import"}
    )
    assert game.decision.options == tuple(f"rondel {space}" for space in SPACES[:6])


def test_im_3_3_the_first_space_is_free_and_passes_nothing():
    game = table(player("russia 9"), player("china 9"))
    assert game.decision.options == tuple(f"rondel {space}" for space in SPACES)
    game.play("rondel maneuver-2")
    assert (cash(game), on_turn(game)) == ([0, 0], "china")


def test_im_3_3_starting_on_investor_is_a_landing():
    game = play(table(player("russia 9"), player("china 9"), russia={"treasury": 9}), "rondel investor")
    assert (cash(game), turn(game)) == ([4, 2], ("Ben", "invest"))


def test_im_3_4_a_move_must_be_paid_for_and_must_leave_the_space():
    game = china(5)
    assert options(game) == {f"rondel {space}" for space in SPACES[1:5]}
    assert "2 × (1 + 2) = 6 M" in str(refused(game, "rondel factory"))
    assert refused(game, "rondel investor").rule == "IM-3.4"


@pytest.mark.parametrize(
    ("space", "fee"), [("maneuver-1", 0), ("taxation", 3), ("factory", 6), ("production-2", 9)]
)
def test_example_2_each_space_beyond_three_costs_one_plus_the_factor(space, fee):
    game = china(20)
    assert "7 spaces ahead" in str(refused(game, "rondel maneuver-2"))
    game.play(f"rondel {space}")
    assert (cash(game), nation(game, "china", "treasury")) == ([20 - fee, 0], 4 * (space == "taxation"))


def test_im_3_5_investments_follow_the_action_of_a_move_over_investor():
    game = table(player("russia 9"), player("china 9"), russia={"rondel": "maneuver-2"})
    game.play("rondel production-1")
    assert (turn(game), cash(game)) == (("Ann", "production"), [0, 0])
    game.play("produce all")
    assert (turn(game), cash(game)) == (("Ben", "invest"), [0, 2])


def test_im_3_6_a_government_may_give_its_own_cash():
    game = table(player("russia 9", 4), player("china 9"), russia={"treasury": 2})
    play(game, "rondel factory", "build murmansk gift 3")
    assert (cash(game), nation(game, "russia", "treasury")) == ([1, 0], 0)
    assert "Ann gives it the missing 3 M" in told(game, "IM-4.1")[0]


def test_r3_a_gift_is_exactly_the_shortfall():
    game = play(table(player("russia 9", 4), player("china 9"), russia={"treasury": 1}), "rondel import")
    assert "takes no gift" in str(refused(game, "import army moscow gift 1"))
    game.play("import army moscow")
    assert {refused(game, f"import army moscow{gift}").rule for gift in ("", " gift 2")} == {"IM-3.6"}
    assert cash(play(game, "import army moscow gift 1")) == [3, 0]


@pytest.mark.parametrize("space", ["factory", "import", "production-1", "maneuver-1", "investor"])
def test_r4_building_producing_moving_and_investing_may_be_declined(space):
    game = table(russia={"treasury": 9, "armies": "moscow"})
    play(game, f"rondel {space}", "pass")
    assert nation(game, "russia", "armies", "fleets", "factories") == (
        ["moscow"],
        [],
        ["moscow", "vladivostok"],
    )
    assert (on_turn(game), nation(game, "russia", "treasury")) == ("china", 5 if space == "investor" else 9)
