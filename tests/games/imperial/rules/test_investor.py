"""IM-9: interest, investments, governments and Swiss banks."""

import pytest

from tests.games.imperial.tables import by_nation, nation, on_turn, player, table
from tests.games.tables import cash, holdings, options, play, refused, told, turn


def interest(treasury, own_cash=0, **keys):
    """Ann governs Russia with the 12; Ben has the 6 and Cy the 4. Di gets the investor's 2 M."""
    players = player("russia 12", own_cash), player("russia 6"), player("russia 4"), player("china 9")
    game = play(table(*players, investor="Di", russia={"treasury": treasury}, **keys), "rondel investor")
    return cash(game)[:3], nation(game, "russia", "treasury")


def passing(*players, **keys):
    """Russia has passed Investor on its way to an Import that it declines."""
    game = play(table(*players, russia={"rondel": "maneuver-2"}, **keys), "rondel import")
    return play(game, "pass") if game.decision.kind == "import" else game


def brazil_announces(space, treasury=8, stands="factory", own_cash=2, **keys):
    """Ann's Brazil has 7 power and owes 8 M of interest. Ben and Di are Swiss banks, and Cy has the card."""
    players = player("brazil 12", own_cash), player("brazil 6"), player("europe 9"), player()
    brazil = {"power": 7, "rondel": stands, "treasury": treasury}
    return play(table(*players, turn="brazil", investor="Cy", brazil=brazil, **keys), f"rondel {space}")


def test_im_9_1_passing_investor_brings_investments_but_no_interest():
    game = table(player("russia 9"), player("china 9"), russia={"rondel": "maneuver-2", "treasury": 9})
    play(game, "rondel import", "pass")
    assert (cash(game), nation(game, "russia", "treasury"), turn(game)) == ([0, 2], 9, ("Ben", "invest"))


def test_im_9_1_leaving_investor_is_not_passing_it():
    game = play(table(russia={"rondel": "investor"}), "rondel maneuver-1")
    assert (on_turn(game), cash(game)) == ("china", [0, 0, 0])


def test_im_9_2_the_nation_pays_each_holder_of_its_own_bonds():
    assert interest(treasury=12) == ([5, 3, 2], 2)


def test_im_9_3_the_government_comes_last_and_covers_for_the_others():
    assert interest(treasury=0, own_cash=9) == ([4, 3, 2], 0)


def test_example_5_a_short_treasury_costs_the_government_first():
    assert interest(treasury=7) == ([2, 3, 2], 0)
    assert interest(treasury=4, own_cash=3) == ([2, 3, 2], 0)


def test_r11_the_others_are_paid_in_full_from_the_governments_left_while_the_money_lasts():
    assert interest(treasury=2, own_cash=2) == ([0, 3, 1], 0)
    players = player("russia 6"), player("russia 12", 1), player("russia 4"), player("china 9")
    game = play(table(*players, investor="Di", russia={"treasury": 2}), "rondel investor")
    assert cash(game)[:3] == [1, 0, 2]


def test_house_rule_liability_off_spares_the_government():
    assert interest(treasury=4, own_cash=9, rules={"liability": False}) == ([9, 3, 1], 0)


def test_im_9_4_the_card_holder_gets_two_and_may_buy_one_free_bond_of_any_nation():
    game = passing(player("russia 9, india 2"), player("china 4", 1))
    assert options(game) == {
        *(f"buy {name} 2" for name in ("russia", "china", "brazil", "usa", "europe")),
        *("upgrade china 4 to 6", "pass"),
    }
    causes = {
        "buy india 2": "Ann holds the bond India 2",
        "buy usa 4": "costs 4 M, and the player has 3 M",
        "upgrade china 4 to 2": "a dearer one",
        "upgrade india 2 to 4": "Ben doesn’t hold",
    }
    assert all(cause in str(refused(game, move)) for move, cause in causes.items())
    game.play("buy usa 2")
    assert (cash(game), nation(game, "usa", "treasury"), on_turn(game)) == ([0, 1], 2, "china")


def test_example_6_an_upgrade_returns_the_old_bond_and_takes_over():
    game = passing(player("russia 9, india 9, india 2"), player("india 6", 4), player(cash=6))
    game.play("upgrade india 6 to 12")
    assert (cash(game)[1], holdings(game, "bonds")[1], nation(game, "india", "treasury")) == (
        0,
        ["india 12"],
        6,
    )
    assert "buy india 6" in options(game)
    assert nation(game, "india", "government") == "Ann"
    assert nation(play(game, "pass"), "india", "government") == "Ben"


def test_im_9_5_swiss_banks_invest_clockwise_from_the_card_without_income():
    game, asked = (
        passing(player(cash=2), player("russia 9"), player(cash=2), player(cash=2), investor="Cy"),
        [],
    )
    while game.decision.kind == "invest":
        asked.append(game.decision.player)
        game.play("pass")
    assert (asked, cash(game)) == (["Cy", "Di", "Ann"], [2, 0, 4, 2])


@pytest.mark.parametrize(("bond", "government"), [(2, "Ann"), (9, "Ben")])
def test_im_9_6_only_a_strictly_higher_credit_takes_over(bond, government):
    game = play(passing(player("russia 6"), player("russia 4", 7)), f"buy russia {bond}")
    assert nation(game, "russia", "government") == government


@pytest.mark.parametrize(
    ("holder", "moves", "government"),
    [
        ("Ben", ["buy china 16", "buy china 12"], "Ben"),
        ("Cy", ["buy china 12", "buy china 16"], "Cy"),
        ("Ann", ["pass", "buy china 16", "buy china 12"], "Ben"),
    ],
)
def test_r12_equal_challengers_count_clockwise_from_the_card_holder_inclusive(holder, moves, government):
    """Both come to 18 against Ann's 9."""
    game = passing(player("russia 9, china 9"), player("china 2", 20), player("china 6", 20), investor=holder)
    assert nation(play(game, *moves), "china", "government") == government


def test_im_9_7_a_player_is_a_swiss_bank_while_governing_nothing():
    game = play(passing(player("russia 2", 9), player(cash=2)), "buy russia 4")
    assert [text.split(".")[0] for text in told(game, "IM-9.7")] == [
        "Ann governs no nation and becomes a Swiss bank",
        "Ben governs again and is no longer a Swiss bank",
    ]


def test_r12_who_loses_or_gains_a_government_is_a_swiss_bank_only_from_the_next_time():
    game = play(passing(player("russia 2", 9), player(cash=2)), "buy russia 4")
    assert (turn(game), by_nation(game, "government")[0]) == (("Ben", "rondel"), "Ben")


def test_im_9_8_the_card_goes_to_the_left():
    assert play(passing(investor="Cy"), "pass").position()["investor"] == "Ann"


def test_im_9_9_without_a_swiss_bank_nobody_can_force_a_stop():
    game = play(table(russia={"rondel": "maneuver-2", "treasury": 20}), "rondel import")
    assert turn(game) == ("Ann", "import")


def test_im_9_9_a_move_that_ends_on_investor_or_short_of_it_is_not_stopped():
    assert turn(brazil_announces("investor")) == ("Cy", "invest")
    assert turn(brazil_announces("production-2")) == ("Ann", "production")


def test_example_7_a_swiss_bank_stops_brazil_only_if_the_treasury_covers_all_interest():
    game = play(brazil_announces("import"), "stop")
    assert nation(game, "brazil", "rondel", "treasury", "armies") == ("investor", 0, [])
    assert (cash(game), turn(game)) == ([2 + 5, 3, 2, 0], ("Cy", "invest"))
    game = brazil_announces("import", treasury=7)
    assert (cash(game)[0], turn(game)) == (0, ("Ann", "import"))


def test_r13_the_banks_are_asked_clockwise_from_the_card_until_one_stops():
    game = brazil_announces("import")
    assert [turn(game), turn(play(game, "pass"))] == [("Di", "forced-stop"), ("Ben", "forced-stop")]
    assert nation(play(game.copy(), "stop"), "brazil", "rondel") == "investor"
    assert (turn(play(game, "pass")), cash(game)[0]) == (("Ann", "import"), 0)


def test_r13_a_stopped_nation_pays_for_the_spaces_that_it_has_moved():
    game = play(brazil_announces("production-1", stands="taxation", own_cash=6), "stop")
    assert cash(game)[0] == 6 - 2 + 5


def test_house_rule_forced_stop_off_lets_every_nation_pass():
    assert turn(brazil_announces("import", rules={"forced_stop": False})) == ("Ann", "import")
