"""MC-6 and MC-8: drafting colonies and industries."""

from tests.games.tables import (
    REGIONS,
    TYPES,
    cash,
    colonies,
    industries,
    options,
    place,
    play,
    player,
    refused,
    table,
    told,
    turn,
)

IDLE = "exchange factories"  # earns nothing while nobody owns an industry


def offers(*cards):
    return {f"{verb} {card}" for verb in ("buy", "discard") for card in cards}


def all_colonies_but(*left):
    return " ".join(region for region in REGIONS for _ in range(6 - left.count(region)))


def test_mc_6_1_each_seat_buys_a_colony_for_2_m_or_sets_one_aside_and_passes_the_rest():
    game = table(player(), player(), decks={"colonies": ["asia", "india", "africa", "oceania"]})
    place(game, "colonies", "colonies", IDLE, IDLE)
    assert (turn(game), options(game)) == (("Yellow", "colonies"), offers("asia", "india", "africa"))
    game.play("discard india")
    assert (turn(game), options(game)) == (("Blue", "colonies"), offers("asia", "africa"))
    game.play("buy asia")
    assert (colonies(game), cash(game)) == (["", "asia"], [7, 5])
    assert game.position()["round"] == 2


def test_mc_6_1_who_cannot_pay_can_only_set_a_card_aside():
    game = table(player(cash=1), player(cash=2), decks={"colonies": ["asia", "india", "india"]})
    place(game, "colonies", "colonies", IDLE, IDLE)
    assert options(game) == {"discard asia", "discard india"}
    assert refused(game, "buy asia").rule == "MC-6.1"
    assert options(play(game, "discard asia")) == offers("india")


def test_mc_6_2_acquisition_offers_the_next_card_of_the_deck_for_2_m():
    game = table(player(), player(), decks={"colonies": ["asia", "india", "oceania"]})
    play(place(game, "colonies", IDLE, IDLE, IDLE), "buy asia")
    assert (turn(game), options(game)) == (("Yellow", "acquisition"), offers("oceania"))
    game.play("buy oceania")
    assert (colonies(game)[0], cash(game)[0]) == ("asia oceania", 3)


def test_mc_6_2_the_cards_set_aside_are_shuffled_back():
    game = table(player(), player("", all_colonies_but("asia", "india", "africa")))
    play(place(game, "colonies", "colonies", IDLE, IDLE), "discard asia", "discard india")
    place(game, "colonies", "colonies", IDLE, IDLE)
    assert options(game) == offers("asia", "india", "africa")


def test_r6_a_short_deck_gives_what_there_is_and_then_nothing():
    game = table(player(), player("", all_colonies_but("asia")))
    place(game, "colonies", IDLE, "colonies", IDLE)
    assert options(game) == offers("asia")
    game.play("discard asia")
    assert game.position()["round"] == 2
    assert "Yellow gets no card" in told(game, "MC-6.1")[-1]
    assert "Yellow gets no card" in told(game, "MC-6.2")[-1]


def test_r6_an_empty_deck_gives_nobody_anything():
    game = table(player(), player(" ".join(f"{type}:1" for type in TYPES * 13)))
    place(game, "industries", "industries", IDLE, IDLE)
    assert turn(game) == ("Blue", "rotation")
    assert (industries(game)[0], cash(game)) == ("", [7, 7])
    assert ["gets no card" in text for text in told(game, "MC-8.1")] == [True, True]


def test_mc_8_1_an_industry_costs_4_m_and_lies_face_up_at_level_1():
    game = table(player(cash=4), player(cash=3), decks={"industries": TYPES})
    place(game, "industries", "industries", IDLE, IDLE)
    assert options(game) == offers(*TYPES)
    game.play("buy transport")
    assert (industries(game.view("Blue")), cash(game)) == (["transport:1", ""], [0, 3])
    assert "Price of Transport: 0 → 1" in told(game, "MC-8.1")[-1]
    assert options(game) == {"discard factories", "discard raw-materials"}


def test_mc_8_2_opportunity_offers_the_next_card_of_the_deck_for_4_m():
    game = table(player(cash=9), player(), decks={"industries": TYPES})
    play(place(game, "industries", IDLE, IDLE, IDLE), "buy factories")
    assert (turn(game), options(game)) == (("Yellow", "opportunity"), offers("transport"))
    game.play("buy transport")
    assert (industries(game)[0], cash(game)[0]) == ("factories:1 transport:1", 1)


def test_mc_8_2_the_cards_set_aside_are_shuffled_back():
    game = table(player(), player(" ".join(f"{type}:1" for type in TYPES * 12)))
    place(game, "industries", "industries", IDLE, IDLE)
    play(game, "discard factories", "discard transport", "pass")
    place(game, "industries", "industries", IDLE, IDLE)
    assert options(game) == offers(*TYPES)
