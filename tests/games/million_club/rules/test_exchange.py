"""MC-7: the Exchange."""

import pytest

from tests.games.tables import cash, industries, options, place, play, player, refused, table, told, turn

MARKET = "factories:4 " * 4 + "raw-materials:4 " * 3 + "transport:3+2"  # prices 16, 12 and 5


def trade(first, second, money, market=MARKET, **rules):
    """Yellow's two pawns have been paid; Blue owns the market."""
    game = table(player(cash=money), player(market), rules=rules)
    return place(game, f"exchange {first}", "industries", f"exchange {second}", "industries")


@pytest.mark.parametrize(
    ("sector", "arithmetic"),
    [
        ("factories", "Factories 16 − Raw materials 12 = 4 M a pawn"),
        ("raw-materials", "Raw materials 12 − Transport 5 = 7 M a pawn"),
        ("transport", "Transport 5 − Factories 16 = −11 M a pawn"),
    ],
)
def test_mc_7_1_each_type_depends_on_the_next(sector, arithmetic):
    assert arithmetic in told(trade(sector, sector, 30), "MC-7.2")[0]


def test_mc_7_2_example_two_pawns_on_factories_at_16_and_12_earn_8_m():
    assert cash(trade("factories", "factories", 0)) == [8, 7]


def test_mc_7_2_a_negative_margin_is_paid_to_the_bank():
    assert cash(trade("transport", "transport", 30)) == [8, 7]


def test_mc_7_2_the_three_margins_sum_to_zero():
    game = table(player(cash=20), player(cash=20), player(MARKET, cash=20))
    place(game, "exchange factories", "exchange raw-materials", "exchange transport", *["industries"] * 3)
    assert cash(game) == [24, 27, 9]


def test_mc_7_2_pays_at_the_prices_after_the_lobby():
    game = table(player("factories:1", cash=0), player(), round=2)
    place(game, "exchange factories", "industries", "lobby factories", "industries")
    assert cash(play(game, "develop factories:1", "pass"))[0] == 2


def test_r7_factories_earn_factories_minus_raw_materials_not_minus_transport():
    assert cash(trade("factories", "factories", 10, "factories:3 raw-materials:1 transport:4"))[0] == 14


def test_mc_7_3_a_debt_beyond_ones_cash_is_forgiven():
    game = trade("transport", "transport", 5)
    assert cash(game) == [0, 7]
    assert told(game, "MC-7.3") == ["Yellow is forgiven 17 M. Owed 22 − all their cash 5 = 17 M."]


@pytest.mark.parametrize("sectors", [("transport", "raw-materials"), ("raw-materials", "transport")])
@pytest.mark.parametrize(("before", "after"), [(0, 0), (5, 1)])
def test_r8_a_gain_and_a_loss_are_netted_first(sectors, before, after):
    assert cash(trade(*sectors, before))[0] == after  # 7 - 11


def test_mc_7_4_a_takeover_costs_three_times_the_value_paid_to_the_rival():
    game = trade("factories", "factories", 7)  # 15 M, but only after the payout
    assert turn(game) == ("Yellow", "takeover")
    assert cash(play(game.copy(), "pass")) == [15, 7]
    game.play("takeover Blue transport:3+2")
    assert (cash(game), industries(game)[0]) == ([0, 22], "transport:3+2")
    assert "transport" not in industries(game)[1]
    assert turn(game) == ("Blue", "industries")


def test_r9_the_buyer_must_have_the_money():
    game = trade("factories", "factories", 6)
    assert options(game) == {"takeover Blue factories:4", "takeover Blue raw-materials:4", "pass"}
    assert str(refused(game, "takeover Blue transport:3+2")) == "That costs 15 M, and you have 14 M. (MC-7.4)"


def test_r9_a_rivals_last_industry_may_be_taken():
    game = play(trade("factories", "factories", 1, "factories:1"), "takeover Blue factories:1")
    assert industries(game) == ["factories:1", ""]
