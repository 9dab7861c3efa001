"""IM-2: nation cards, the draft, and the first governments."""

import pytest

import mcnb
from tests.games.imperial.tables import GAME, NATIONS, by_nation, on_turn
from tests.games.tables import cash, holdings, options, play, refused, told, turn


def cards(game):
    """By seat, the nations whose bond at 9 it holds."""
    return [[bond.split()[0] for bond in bonds if bond.endswith(" 9")] for bonds in holdings(game, "bonds")]


def dealt(*wanted):
    """The first four-player game in which the seats draw these cards."""
    games = (mcnb.new_game(GAME, 4, seed=seed) for seed in range(5000))
    return next(game for game in games if cards(game) == [[card] for card in wanted])


def draft(players=3, seed=0):
    """The game, and the names clockwise from the one who begins."""
    game = mcnb.new_game(GAME, players, seed=seed, rules={"draft": True})
    first = game.players.index(game.decision.player)
    return game, game.players[first:] + game.players[:first]


def test_im_2_1_a_nation_starts_with_two_factories_and_nothing_else():
    game, _ = draft()
    assert by_nation(game, "factories") == [
        *(["moscow", "vladivostok"], ["beijing", "shanghai"], ["new-delhi", "mumbai"]),
        *(["brasilia", "rio-de-janeiro"], ["chicago", "new-orleans"], ["paris", "london"]),
    ]
    for key, nothing in {"power": 0, "treasury": 0, "armies": [], "fleets": [], "flags": []}.items():
        assert by_nation(game, key) == [nothing] * 6
    assert by_nation(game, "rondel") == [None] * 6


@pytest.mark.parametrize(("players", "start"), [(2, 35), (3, 24), (4, 13), (5, 13), (6, 13)])
def test_im_2_2_starting_cash_depends_on_the_number_of_players(players, start):
    game = mcnb.new_game(GAME, players, seed=1)
    assert sum(cash(game)) + sum(by_nation(game, "treasury")) == players * start


def test_im_2_3_two_or_three_players_draw_fixed_hands_and_more_draw_single_cards():
    def deals(players):
        return [cards(mcnb.new_game(GAME, players, seed=seed)) for seed in range(20)]

    assert {tuple(deal[0]) for deal in deals(2)} == {
        ("russia", "india", "usa"),
        ("china", "brazil", "europe"),
    }
    assert {tuple(deal[0]) for deal in deals(3)} == {
        ("russia", "brazil"),
        ("china", "europe"),
        ("india", "usa"),
    }
    for players in (4, 5, 6):
        assert all(len({card for (card,) in deal}) == players for deal in deals(players))
        assert {card for deal in deals(players) for (card,) in deal} == set(NATIONS)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_im_2_4_the_cards_bonds_are_paid_to_their_treasuries(players):
    game = mcnb.new_game(GAME, players, seed=2)
    assert (cash(game), by_nation(game, "treasury")) == ([2] * players, [11] * 6)


def test_r1_each_card_brings_the_small_bond_of_one_other_nation():
    pairs = {frozenset(bonds) for bonds in holdings(mcnb.new_game(GAME, 6, seed=3), "bonds")}
    small = ["europe", "usa", "brazil", "china", "russia", "india"]
    assert pairs == {frozenset([f"{a} 9", f"{b} 2"]) for a, b in zip(NATIONS, small, strict=True)}


def test_im_2_5_a_nation_without_a_creditor_has_no_government():
    game = dealt("china", "india", "brazil", "europe")
    assert by_nation(game, "government") == [None, "Ann", "Ben", "Cy", "Ann", "Di"]


def test_im_2_6_without_a_russian_government_the_card_lies_left_of_chinas():
    game = dealt("india", "brazil", "europe", "china")
    assert (game.position()["investor"], on_turn(game)) == ("Ann", "china")


def test_example_1_four_cards_fill_the_treasuries():
    game = dealt("russia", "china", "india", "europe")
    assert by_nation(game, "treasury") == [9, 9, 11, 2, 2, 11]
    assert by_nation(game, "government") == ["Ann", "Ben", "Cy", "Cy", "Ben", "Di"]
    assert (cash(game), game.position()["investor"]) == ([2] * 4, "Ben")


@pytest.mark.parametrize(("players", "start"), [(2, 37), (3, 25), (4, 19), (5, 15), (6, 13)])
def test_im_2_7_the_draft_has_its_own_starting_cash(players, start):
    game, _ = draft(players)
    assert cash(game) == [start] * players


def test_im_2_7_the_top_creditor_governs_and_who_governs_nothing_is_a_swiss_bank():
    game, (first, second, third) = draft()
    game.play("buy russia 4")
    assert options(game) == {*(f"buy russia {price}" for price in (2, 6, 9, 12, 16, 20, 25)), "pass"}
    assert {refused(game, move).rule for move in ("buy china 2", "buy russia 4", "buy russia 30")} == {
        "IM-2.7"
    }
    play(game, "buy russia 6", "pass", "pass", "buy china 2", *["pass"] * 13)
    assert by_nation(game, "government") == [second, third, None, None, None, None]
    assert (by_nation(game, "treasury")[:2], game.position()["investor"]) == ([10, 2], third)
    assert f"{first} governs no nation and becomes a Swiss bank" in told(game, "IM-2.7")[-1]


def test_r2_chance_picks_the_first_buyer_and_each_nation_starts_further_left():
    assert {draft(seed=seed)[1][0] for seed in range(20)} == {"Ann", "Ben", "Cy"}
    game, names = draft()
    asked = []
    for _ in range(9):
        asked.append(names.index(game.decision.player))
        game.play("pass")
    assert asked == [0, 1, 2, 1, 2, 0, 2, 0, 1]


def test_r2_an_empty_draft_is_repeated_and_the_first_governed_nation_places_the_card():
    game, (first, second) = draft(2)
    play(game, *["pass"] * 12)
    assert (turn(game), "buy russia 2" in options(game)) == ((first, "draft"), True)
    play(game, *["pass"] * 4, "buy india 2", *["pass"] * 7)
    assert (on_turn(game), game.position()["investor"]) == ("india", second)
