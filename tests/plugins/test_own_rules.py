"""The example game takes own rules with the few lines that docs/own-rules.md asks for."""

import mcnb
from mcnb.testing import check_game
from tests.games.own_rules import Income, Storm, Tax, ban, noting
from tests.games.tables import open_save, play, play_out, save_data, told


def test_each_round_begins_and_ends_once():
    calls = []
    play_out(mcnb.new_game("commons", 2, rules={"rounds": 2, "noting": noting(calls)}))
    assert calls == [("start", 1), ("end", 1), ("start", 2), ("end", 2)]


def test_a_tax_and_an_income_are_paid_in_fish_and_a_save_opens_without_their_classes():
    game = play(mcnb.new_game("commons", 2, rules={"tax": Tax(50), "income": Income(1)}), "take 5", "take 2")
    assert game.state.caught == [1 + 5 - 2 + 1, 1 + 2 - 1 + 1]
    assert told(game, "tax") == ["Yellow pays 2 fish. Tax.", "Blue pays 1 fish. Tax."]
    assert list(mcnb.rounds(game).income_tax) == [-2, -1]
    assert mcnb.ledger(open_save(save_data(game))).equals(mcnb.ledger(game))


def test_modest_takes_the_most_that_is_left_within_its_share():
    view = mcnb.new_game("commons", 2, rules={"ban": ban("take 4", "take 0")}).view()
    assert mcnb.bot("modest").choose(view)[0] == "take 3"


def test_it_passes_the_checks_under_a_rule_with_every_hook():
    check_game("commons", players=3, rules={"storm": Storm(), "rounds": 3})
