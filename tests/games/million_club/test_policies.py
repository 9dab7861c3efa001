"""The shipped policies. Every figure is worked out by hand from the policy's wording."""

import pytest

import mcnb
from mcnb.games.million_club import SPEC
from mcnb.games.million_club.engine.previews import preview
from mcnb.testing import check_game
from tests.games.tables import cash, complaint, options, place, play, player, refused, table, told


def market(*cashes, round=1, **rules):
    """Factories cost 4 + 4 + 3 = 11, Raw materials 1 and Transport 2. So the margins are 10, −1 and −9."""
    cards = ("factories:4 factories:4", "factories:3 raw-materials:1", "transport:2")
    players = [player(each, cash=amount) for each, amount in zip(cards, cashes, strict=True)]
    return table(*players, round=round, rules={"privileges": False, "closed_discs": [1] * 9, **rules})


def pay_out(game, *sectors):
    """Each player has both pawns on the Exchange. It stops at the first rotation of the round's end."""
    return place(game, *(f"exchange {sector}" for sector in sectors))


def end_round(game):
    return play(game, "pass", "pass", "pass")


GAINS = (
    "factories",
    "factories",
    "raw-materials",
    "factories",
    "raw-materials",
    "raw-materials",
)  # 20, 9, −2


def test_policy_exchange_tax_takes_a_part_of_each_gain_and_refunds_no_loss():
    game = pay_out(market(0, 0, 5, exchange_tax=30), *GAINS)
    assert cash(game) == [20 - 6, 9 - 2, 5 - 2]
    assert told(game, "exchange_tax")[1] == "Blue pays 2 M. Exchange tax: 30% of 9 M is 2 M, rounded down."


def test_policy_exchange_tax_is_shared_out_with_the_odd_million_for_the_poorest():
    game = pay_out(market(0, 6, 5, exchange_tax={"percent": 35, "shared": True}), *GAINS)
    # Yellow's 7 go 3 to Blue and 4 to Red. Then Blue's 3 go 1 to Yellow, who has 13, and 2 to Red, who has 9.
    assert cash(game) == [20 - 7 + 1, 6 + 3 + 9 - 3, 5 + 4 + 2 - 2]


def test_policy_exchange_tax_shows_in_the_preview_of_a_pawn():
    game = market(0, 0, 0, exchange_tax=30)
    view = game.view()
    lines = preview(view.state, view.moves["place exchange factories"], view.spoken_names).lines
    assert "Yellow pays 3 M. Exchange tax: 30% of 10 M is 3 M" in str(lines[0])


def test_policy_wealth_tax_takes_a_part_of_the_cash_above_the_allowance():
    game = pay_out(market(9, 0, 5, wealth_tax={"percent": 25, "allowance": 5}), *GAINS)
    assert cash(game) == [29, 9, 3]
    assert cash(end_round(game)) == [29 - 6, 9 - 1, 3]


def test_policy_wealth_tax_is_due_after_the_last_round_too():
    game = end_round(pay_out(market(9, 0, 5, round=9, wealth_tax=25), *GAINS))
    assert game.scores()["Yellow"].parts["wealth"] == (29 - 6) // 4


def test_policy_basic_income_comes_when_each_round_begins():
    assert cash(mcnb.new_game("million-club", 2, rules={"basic_income": 3})) == [10, 10]
    game = market(0, 0, 5, basic_income=3)
    assert cash(game) == [0, 0, 5]  # a position shows the table after it has been paid
    assert cash(end_round(pay_out(game, *GAINS))) == [23, 12, 6]


def test_policy_basic_income_leaves_guessed_cash_open():
    game = end_round(pay_out(market("3-9", 0, 5, basic_income=3), *GAINS))
    assert cash(game)[0] == "26-32"


def test_policy_price_limit_bounds_the_prices_that_the_exchange_pays_by():
    game = market(0, 0, 5, price_limit={"ceiling": 6, "floor": 2})
    assert game.view().prices == {"factories": 6, "raw-materials": 2, "transport": 2}
    assert cash(pay_out(game, *GAINS)) == [8, 4, 5]
    assert "Factories 6 − Raw materials 2 = 4 M a pawn" in told(game, "MC-7.2")[0]


def test_policy_price_limit_holds_when_a_card_turns_and_leaves_its_value():
    game = play(pay_out(market(0, 0, 5, price_limit=6), *GAINS), "withdraw factories:4")
    assert (game.view().prices["factories"], cash(game)[0]) == (6, 10 + 4)
    assert told(game)[-1].endswith(
        "Price of Factories: it stays at 6. Without “Price ceiling or floor” it would be 10."
    )


def test_policy_price_limit_may_be_for_one_type_and_refuses_a_floor_above_the_ceiling():
    floor = {"ceiling": 0, "floor": 5, "sector": "Raw materials"}
    assert list(market(0, 0, 0, price_limit=floor).view().prices.values()) == [11, 5, 2]
    assert "floor of 12 lies above the ceiling of 10" in complaint(market, 0, 0, 0, price_limit={"floor": 12})


def test_policy_supply_shock_raises_one_price_for_its_rounds_only():
    game = market(0, 0, 30, round=3, supply_shock={"round": 4, "change": 8, "lasts": 2})
    margins = []
    for _ in range(4):
        margins.append(tuple(game.view().margins.values()))
        end_round(pay_out(game, *GAINS))
    assert margins == [(10, -1, -9), (2, 7, -9), (2, 7, -9), (10, -1, -9)]


def test_policy_supply_shock_is_in_the_prices_of_the_rounds_that_it_hits():
    def prices(**rules):
        rules = {"closed_discs": [1, 2, 3], **rules}
        bots = [lambda view: view.options[-1]] * 2  # which the shock doesn't move
        rows = mcnb.simulate("million-club", bots, games=1, seed=1, rules=rules, table="prices", jobs=1)
        return rows.raw_materials

    assert list(prices(supply_shock={"round": 2, "lasts": 1}) - prices()) == [0, 0, 8, 0]


def test_policy_share_cap_forbids_growing_beyond_the_share():
    players = player("factories:3 transport:3"), player("factories:4 transport:3"), player("transport:3")
    game = table(*players, rules={"privileges": False, "share_cap": {"percent": 40, "allowance": 3}})
    pay_out(game, *["factories"] * 6)
    # Factories would be 4 of 8, but Transport 4 of 10.
    assert options(game) == {"develop transport:3", "withdraw factories:3", "withdraw transport:3", "pass"}
    refusal = refused(game, "develop factories:3")
    assert (refusal.rule, "Cap on market share" in str(refusal)) == ("share_cap", True)


def test_policy_share_cap_counts_a_takeover_as_no_growth_of_the_market():
    cards = "factories:2", "factories:1 factories:2 transport:4", "factories:1"
    rules = {"share_cap": {"percent": 50, "allowance": 0}}
    game = table(*(player(each, cash=30) for each in cards), rules=rules)
    place(
        game, "exchange transport", "colonies", "colonies", "exchange transport", "industries", "industries"
    )
    while game.decision.kind != "takeover":
        game.play(game.decision.options[-1])
    assert options(game) == {"takeover Blue factories:1", "takeover Red factories:1", "pass"}  # 3 of 6


@pytest.mark.parametrize("policy", SPEC.policies)
def test_the_game_passes_its_checks_under(policy):
    check_game("million-club", players=3, rules={policy: True, "closed_discs": [1, 2, 3, 4, 5]})
