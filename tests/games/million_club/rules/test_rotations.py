"""MC-2: values, rotations and share prices."""

from tests.games.tables import cash, industries, options, place, play, player, refused, table, told, turn


def in_the_lobby(yellow, blue=None):
    """Yellow has 2 x 2 rotations for factories."""
    game = table(yellow, blue or player(), round=2)
    return place(game, "lobby factories", "industries", "lobby factories", "industries")


def test_mc_2_1_value_is_level_plus_capital_increases():
    game = table(player("factories:3+2"), player("factories:1 transport:4"))
    assert [score.parts["industries"] for score in game.scores().values()] == [5, 5]


def test_mc_2_2_example_a_level_3_industry_goes_to_4_or_pays_3_m_and_goes_to_2():
    game = in_the_lobby(player("factories:3", cash=0))
    developed, withdrawn = play(game.copy(), "develop factories:3"), play(game, "withdraw factories:3")
    assert (industries(developed)[0], cash(developed)[0]) == ("factories:4", 0)
    assert (industries(withdrawn)[0], cash(withdrawn)[0]) == ("factories:2", 3)


def test_mc_2_2_a_card_turns_neither_above_4_nor_below_1():
    game = in_the_lobby(player("factories:1 factories:4"))
    assert options(game) == {"develop factories:1", "withdraw factories:4", "pass"}
    assert refused(game, "develop factories:4").rule == "MC-2.2"
    assert refused(game, "withdraw factories:1").rule == "MC-2.2"


def test_mc_2_2_equal_cards_give_one_move_and_only_one_of_them_turns():
    game = in_the_lobby(player("factories:1 factories:1"))
    assert game.decision.options == ("develop factories:1", "pass")
    assert industries(play(game, "develop factories:1"))[0] == "factories:1 factories:2"


def test_r2_a_player_may_forgo_the_rest_of_the_rotations():
    game = play(in_the_lobby(player("factories:1")), "develop factories:1", "pass")
    assert industries(game)[0] == "factories:2"
    assert turn(game) == ("Yellow", "lobbyist")


def test_r3_the_limits_apply_to_the_level_and_a_withdrawal_pays_the_value():
    game = in_the_lobby(player("factories:1+3 factories:3+2", cash=0))
    assert options(game) == {
        "develop factories:1+3",
        "develop factories:3+2",
        "withdraw factories:3+2",
        "pass",
    }
    game.play("withdraw factories:3+2")
    assert (industries(game)[0], cash(game)[0]) == ("factories:1+3 factories:2+2", 5)


def test_mc_2_3_the_price_is_the_sum_of_all_values_and_changes_at_once():
    game = in_the_lobby(player("factories:2+1 transport:4"), player("factories:4 factories:1"))
    play(game, "develop factories:2+1", "withdraw factories:3+1")
    developed, withdrew = told(game, "MC-2.2")
    assert "Price of Factories: 8 → 9" in developed
    assert "Price of Factories: 9 → 8" in withdrew


def test_mc_2_3_the_price_has_no_ceiling():
    game = table(player("factories:4 " * 13, cash=0), player())
    place(game, "exchange factories", "industries", "exchange factories", "industries")
    assert cash(game)[0] == 2 * 52
