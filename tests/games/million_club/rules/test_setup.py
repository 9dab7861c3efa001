"""MC-1 and MC-10: the box, the set-up and the roles."""

from collections import Counter

import pytest

import mcnb
from tests.games.tables import (
    INTRIGUES,
    REGIONS,
    TYPES,
    cash,
    colonies,
    complaint,
    holdings,
    industries,
    intrigue,
    options,
    place,
    play,
    player,
    table,
    told,
    turn,
)

ROLE_IDS = [f"MC-10.{number}" for number in range(1, 7)]


def with_roles(players=6, seed=1, **rules):
    """A game with roles, and the seat of each role by its rule."""
    game = mcnb.new_game("million-club", players, seed=seed, rules={"roles": True, **rules})
    return game, {event.rule: game.players.index(event.player) for event in game.events[:players]}


def test_mc_1_1_there_are_five_discs():
    discs = {move.split()[1] for round in (1, 2) for move in options(table(player(), player(), round=round))}
    assert discs == {"lobby", "intrigue", "colonies", "exchange", "industries"}


@pytest.mark.parametrize("type", TYPES)
def test_mc_1_2_the_box_has_13_cards_of_a_type(type):
    assert len(holdings(table(player(f"{type}:1 " * 13), player()), "industries")[0]) == 13
    assert "has 13 (MC-1.2)" in complaint(table, player(f"{type}:1 " * 13), player(f"{type}:2"))


@pytest.mark.parametrize("region", REGIONS)
def test_mc_1_2_the_box_has_6_cards_of_a_region(region):
    assert holdings(table(player("", f"{region} " * 6), player()), "colonies")[0] == [region] * 6
    assert "has 6 (MC-1.2)" in complaint(table, player("", f"{region} " * 6), player("", region))


def test_r1_a_full_disc_and_machiavelli_draw_each_of_the_eight_intrigues_once():
    game = table(*[player()] * 6, seed=5)  # without cards to act on, no intrigue asks anything
    place(game, *["intrigue"] * 5, "industries", "intrigue", *["industries"] * 5)
    hand = [move.split()[1] for move in game.decision.options]
    while game.decision.kind == "intrigue":
        game.play(game.decision.options[0])
    (extra,) = [event.fact.intrigue for event in game.events if event.rule == "MC-5.2"]
    assert sorted([*hand, extra]) == sorted(INTRIGUES)


@pytest.mark.parametrize("players", range(2, 7))
def test_mc_1_3_each_starts_with_7_m_one_industry_at_level_1_and_one_colony(players):
    game = mcnb.new_game("million-club", players, seed=players)
    assert game.players == ("Yellow", "Blue", "Red", "White", "Black", "Green")[:players]
    assert cash(game) == [7] * players
    assert set(industries(game)) <= {f"{type}:1" for type in TYPES}
    assert set(colonies(game)) <= set(REGIONS)
    assert turn(game) == ("Yellow", "place")


def test_mc_1_3_the_starting_cards_are_random():
    games = [mcnb.new_game("million-club", 2, seed=seed) for seed in range(600)]
    types = Counter(industries(game)[0] for game in games)
    regions = Counter(colonies(game)[1] for game in games)
    assert len(types) == 3 and all(150 < count < 250 for count in types.values())
    assert len(regions) == 5 and all(80 < count < 160 for count in regions.values())


def test_mc_1_4_a_rivals_colonies_show_only_their_number():
    game = table(player("", "asia india"), player("", "africa"))
    assert colonies(game.view("Yellow")) == ["asia india", "?"]
    assert colonies(game.view("Blue")) == ["? ?", "africa"]
    assert "Asia" not in " ".join(told(game.view("Blue")))


def test_mc_1_4_a_draft_hand_and_the_cards_set_aside_are_hidden():
    game = table(player(), player(), decks={"colonies": ["asia", "india", "africa"]})
    place(game, "colonies", "colonies", "industries", "industries")
    assert game.view("Blue").options == game.view("Blue").decision.options == ()
    game.play("discard asia")
    assert "Asia" not in " ".join(told(game.view("Blue")))


def test_r11_cash_picks_looks_and_deals_are_public_but_not_the_cards_in_them():
    game = intrigue("colonial-contract", player(cash=5), player("", "asia india", cash=1), player())
    red = play(game, "buy asia").view("Red")
    assert cash(red) == cash(red.imagine(1)) == [2, 4, 7]
    assert "Yellow picks Colonial Contract" in told(red, "MC-5.1")[-1]
    assert told(red, "MC-5.5") == [
        "Yellow looks at Blue’s colonies. Colonies: 2 face down.",
        "Yellow buys a colony from Blue. Pays Blue 3 M.",
    ]


def test_mc_10_1_the_lobbyists_industry_starts_at_level_2():
    game, seats = with_roles()
    assert industries(game)[seats["MC-10.1"]] in [f"{type}:2" for type in TYPES]


def test_mc_10_2_the_entrepreneur_picks_a_second_industry():
    game, seats = with_roles()
    seat = seats["MC-10.2"]
    (first,) = holdings(game, "industries")[seat]
    assert turn(game) == (game.players[seat], "choose-industry")
    assert options(game) == {f"choose {type}" for type in TYPES}
    game.play("choose transport")
    assert holdings(game, "industries")[seat] == [first, "transport:1"]
    assert first.endswith(":1")


def test_mc_10_3_the_heir_has_11_m():
    game, seats = with_roles()
    assert [cash(game)[seats[rule]] for rule in ROLE_IDS] == [7, 7, 11, 7, 7, 9]


def test_mc_10_3_the_heir_and_the_schemer_keep_their_lead_over_any_start_cash():
    game, seats = with_roles(start_cash=20)
    assert [cash(game)[seats[rule]] for rule in ROLE_IDS] == [20, 20, 24, 20, 20, 22]


def test_mc_10_4_the_capitalists_industry_has_a_capital_increase():
    game, seats = with_roles()
    assert industries(game)[seats["MC-10.4"]] in [f"{type}:1+1" for type in TYPES]


def test_mc_10_5_the_colonist_picks_a_second_colony_in_secret():
    game, seats = with_roles()
    seat = seats["MC-10.5"]
    (first,) = holdings(game, "colonies")[seat]
    game.play("choose factories")
    assert turn(game) == (game.players[seat], "choose-colony")
    assert options(game) == {f"choose {region}" for region in REGIONS}
    game.play("choose oceania")
    assert holdings(game, "colonies")[seat] == [first, "oceania"]
    assert colonies(game.view(game.players[seats["MC-10.3"]]))[seat] == "? ?"


def test_mc_10_6_the_schemer_sets_up_last_sees_all_colonies_and_names_the_start_player():
    game, seats = with_roles()
    seat, name = seats["MC-10.6"], game.players[seats["MC-10.6"]]
    play(game, "choose factories", "choose asia")
    assert (industries(game)[seat], colonies(game)[seat]) == ("", "")
    assert turn(game) == (name, "choose-industry")
    game.play("choose transport")
    assert turn(game) == (name, "choose-colony")
    assert colonies(game.view()) == colonies(game)
    game.play("choose india")
    assert options(game) == {f"start {each}" for each in game.players}
    game.play("start White")
    assert (industries(game)[seat], colonies(game)[seat], cash(game)[seat]) == ("transport:1", "india", 9)
    assert turn(game) == ("White", "place")
    assert game.position()["round"] == 1


@pytest.mark.parametrize("players", range(2, 7))
def test_mc_10_6_roles_are_dealt_at_random_and_the_schemer_only_with_six(players):
    deals = [with_roles(players, seed)[1] for seed in range(60)]
    assert all(sorted(seats.values()) == list(range(players)) for seats in deals)
    first_seat = {rule for seats in deals for rule, seat in seats.items() if seat == 0}
    assert first_seat == set(ROLE_IDS if players == 6 else ROLE_IDS[:5])


def test_r10_each_name_goes_with_its_role():
    game, _ = with_roles()
    names = {event.rule: event.text("de").split(".")[0].split()[-1] for event in game.events[:6]}
    expected = ["Lobbyist", "Unternehmer", "Erbe", "Kapitalist", "Kolonist", "Intrigant"]
    assert [names[rule] for rule in ROLE_IDS] == expected


@pytest.mark.parametrize(
    ("german", "card"),
    [
        ("Kapitalerhöhung", "capital-increase"),
        ("Unruhen in den Kolonien", "colonial-unrest"),
        ("Kolonialen Handelsvertrag abkaufen", "colonial-contract"),
        ("Unfairer Wettbewerb", "unfair-competition"),
        ("Kapitalisierung", "capitalisation"),
        ("Betrug", "racket"),
    ],
)
def test_r10_each_name_goes_with_its_card(german, card):
    game = table(player(), player(), decks={"intrigue": [german, "Dumping"]})
    place(game, "intrigue", "industries", "industries", "colonies")
    assert options(game) == {f"pick {card}", "pick dumping"}
