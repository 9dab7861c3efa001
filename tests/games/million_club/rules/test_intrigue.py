"""MC-5: the Intrigue draft and its cards."""

import pytest

from tests.games.tables import (
    cash,
    colonies,
    industries,
    intrigue,
    options,
    place,
    play,
    player,
    refused,
    table,
    told,
    turn,
)

NEXT_DISC = ("Blue", "colonies")


def test_mc_5_1_example_four_pawns_draw_five_cards_and_pass_them_on():
    hand = ["racket", "capitalisation", "dumping", "expansion", "capital-increase"]
    game = table(*[player()] * 4, decks={"intrigue": hand}, start_player="Red")
    place(game, *["intrigue"] * 4, *["industries"] * 4)
    for name in ["Red", "White", "Yellow", "Blue"]:
        assert turn(game) == (name, "intrigue")
        assert options(game) == {f"pick {card}" for card in hand}
        game.play(f"pick {hand.pop()}")
    assert game.decision.kind == "industries"
    assert cash(game) == [7, 13, 7, 7]  # Racket was the card set aside


def test_mc_5_1_a_card_is_carried_out_before_the_next_seat_picks():
    game = table(player("factories:1"), player(), decks={"intrigue": ["expansion", "racket", "dumping"]})
    play(place(game, "intrigue", "intrigue", "industries", "industries"), "pick expansion")
    assert turn(game) == ("Yellow", "expansion")
    assert turn(play(game, "pass")) == ("Blue", "intrigue")


def test_mc_5_2_machiavelli_carries_out_the_next_card_of_the_deck():
    game = table(player(), player(), decks={"intrigue": ["dumping", "racket", "capitalisation"]})
    play(place(game, "intrigue", "industries", "industries", "colonies"), "pick dumping")
    assert cash(game) == [13, 7]


def test_mc_5_2_all_intrigues_are_shuffled_together_for_the_next_round():
    hands = set()
    for seed in range(25):
        decks = {"intrigue": ["racket", "capitalisation", "dumping"]}
        game = table(player(), player(), round=5, seed=seed, decks=decks)
        play(place(game, "intrigue", *["exchange factories"] * 3), "pick racket")
        place(game, "intrigue", "intrigue", "colonies", "colonies")
        hands |= options(game)
    assert len(hands) == 8


def test_mc_5_3_capital_increase_raises_a_value_for_good_and_stacks():
    game = intrigue("capital-increase", player("factories:4+1 transport:1"), player())
    assert options(game) == {"boost factories:4+1", "boost transport:1"}
    game.play("boost factories:4+1")
    assert (industries(game)[0], cash(game)[0]) == ("factories:4+2 transport:1", 7)
    assert "Price of Factories: 5 → 6" in told(game, "MC-5.3")[0]


def test_mc_5_3_increases_stay_with_a_card_that_changes_hands():
    game = intrigue("dumping", player("factories:1+2"), player("transport:4"))
    assert industries(game) == ["transport:4", "factories:1+2"]


def test_mc_5_4_colonial_unrest_looks_at_one_rival_and_may_swap():
    rivals = player("", "asia india"), player(), player("", "america")
    game = intrigue("colonial-unrest", player("", "africa asia"), *rivals)
    assert options(game) == {"inspect Blue", "inspect White"}
    game.play("inspect Blue")
    assert colonies(game.view()) == ["africa asia", "asia india", "", "?"]
    assert options(game) == {"swap africa for asia", "swap africa for india", "swap asia for india", "pass"}
    assert colonies(play(game.copy(), "pass")) == ["africa asia", "asia india", "", "america"]
    assert colonies(play(game, "swap africa for asia")) == ["asia asia", "africa india", "", "america"]


def test_mc_5_5_colonial_contract_looks_and_may_buy_for_3_m_paid_to_the_rival():
    game = intrigue("colonial-contract", player(cash=3), player("", "asia asia india", cash=1))
    assert options(game) == {"buy asia", "buy india", "pass"}
    game.play("buy asia")
    assert (colonies(game), cash(game)) == (["asia", "asia india"], [0, 4])


def test_mc_5_6_unfair_competition_raises_one_and_lowers_one_of_each_rival():
    rivals = [
        player("factories:2 factories:4 transport:3"),
        player("factories:1+2"),
        player("factories:1 factories:3"),
    ]
    game = intrigue("unfair-competition", player("factories:1 factories:4 transport:1"), *rivals)
    assert options(game) == {"develop factories:1", "develop transport:1"}
    game.play("develop factories:1")
    assert game.decision.player == "Yellow"
    assert options(game) == {"lower Blue factories:2", "lower Blue factories:4"}
    game.play("lower Blue factories:4")
    assert industries(game) == [
        "factories:2 factories:4 transport:1",
        "factories:2 factories:3 transport:3",
        "factories:1+2",
        "factories:1 factories:2",
    ]
    assert cash(game) == [7] * 4


def test_r5_unfair_competition_with_nothing_to_raise_lowers_nobody():
    game = intrigue("unfair-competition", player("factories:4"), player("factories:3"))
    assert (industries(game), turn(game)) == (["factories:4", "factories:3"], NEXT_DISC)


def test_mc_5_7_dumping_swaps_cards_of_any_type_whose_values_differ_by_at_most_1():
    blue = player("factories:1 factories:3 raw-materials:2 transport:1+3 transport:4+1")
    game = intrigue("dumping", player("factories:3"), blue)
    targets = ["factories:3", "raw-materials:2", "transport:1+3"]
    assert options(game) == {f"swap factories:3 for Blue {card}" for card in targets}
    game.play("swap factories:3 for Blue raw-materials:2")
    assert industries(game) == [
        "raw-materials:2",
        "factories:1 factories:3 factories:3 transport:1+3 transport:4+1",
    ]


def test_mc_5_8_expansion_gives_two_rotations_on_the_same_card():
    game = intrigue("expansion", player("factories:2 factories:3 transport:1", cash=0), player())
    game.play("develop factories:3")
    assert options(game) == {"withdraw factories:4", "pass"}
    assert refused(game, "develop transport:1").rule == "MC-5.8"
    game.play("withdraw factories:4")
    assert (industries(game)[0], cash(game)[0]) == ("factories:2 factories:3 transport:1", 4)
    assert turn(game) == NEXT_DISC


def test_mc_5_9_capitalisation_takes_6_m():
    assert cash(intrigue("capitalisation", player(cash=1), player())) == [7, 7]


def test_mc_5_10_racket_takes_3_m_and_each_rival_pays_the_bank_3_m_or_all_they_have():
    game = intrigue("racket", player(cash=1), player(cash=10), player(cash=2), player(cash=0))
    assert cash(game) == [4, 7, 0, 0]


@pytest.mark.parametrize("card", ["capital-increase", "unfair-competition", "dumping"])
def test_r4_a_card_without_a_may_cannot_be_declined(card):
    game = intrigue(card, player("factories:1 transport:2"), player("factories:2"))
    assert game.decision.kind == card
    assert "can’t pass" in str(refused(game, "pass"))


def test_r4_expansion_may_be_declined():
    game = play(intrigue("expansion", player("factories:1"), player()), "pass")
    assert (industries(game)[0], turn(game)) == ("factories:1", NEXT_DISC)


@pytest.mark.parametrize(
    "card",
    [
        "capital-increase",
        "colonial-unrest",
        "colonial-contract",
        "unfair-competition",
        "dumping",
        "expansion",
    ],
)
def test_r4_a_card_that_cannot_be_carried_out_may_be_picked_and_does_nothing(card):
    game = intrigue(card, player("", "asia"), player("factories:2"))
    assert (industries(game), colonies(game), cash(game)) == (["", "factories:2"], ["asia", ""], [7, 7])
    assert turn(game) == NEXT_DISC
    assert any("does nothing for Yellow" in text for text in told(game))


@pytest.mark.parametrize("card", ["colonial-unrest", "colonial-contract"])
def test_r4_the_look_happens_even_when_no_deal_can_follow(card):
    game = intrigue(card, player(cash=2), player("", "asia india"))
    assert turn(game) == NEXT_DISC
    assert colonies(game.view("Yellow")) == ["", "asia india"]
