"""A move that wins at once comes first, for the advisor and for `expert`."""

import pytest

import mcnb
from tests.games.heart_of_africa import tables as africa
from tests.games.imperial import tables as imperial
from tests.games.tables import place, play, player, table


def last_taxation(rival_cash=0):
    """Two factories and six flags bring 10 M, and so Europe's last 3 power. Ann then has 5 × 5 points."""
    europe = {"power": 22, "rondel": "production-1", "flags": imperial.flags(6), "armies": "berlin, paris"}
    players = imperial.player("europe 12", 20), imperial.player("china 2", rival_cash)
    return imperial.table(*players, round=12, turn="europe", europe=europe)


def last_rotation():
    """Only Blue's last rotation is left, and Blue is 30 points ahead."""
    rich = player("factories:2 raw-materials:2 transport:2 " * 3, cash=0)
    return place(table(player("", cash=0), rich, round=9), *["exchange factories"] * 4)


def last_scoring(*bonuses):
    """Ada has 40 of 42 points and controls two regions, so ending her actions wins."""
    ada = africa.player("cape 2, limpopo", points=40, influence=30, bonuses=list(bonuses))
    game = africa.table(ada, africa.player("lake-chad", points=41), queue=["1, 1"])
    return play(africa.all_pass(game), "neutral atlas-coast")


each_table = pytest.mark.parametrize("game", [last_taxation, last_scoring, last_rotation])


def wins_at_once(game, move):
    name = game.decision.player
    game.play(move)
    return game.decision is None and game.scores()[name].rank == 1


@each_table
def test_the_advice_begins_with_the_sure_win_and_says_that_it_ends_the_game(game):
    advice = mcnb.advise(game().view(), playouts=1, seed=1)
    assert wins_at_once(game(), advice.best)
    assert str(advice.moves[0].why).startswith("This move ends the game")
    assert advice.moves[0].why.text("de").startswith("Dieser Zug beendet die Partie")


@each_table
def test_the_expert_takes_the_sure_win(game):
    move, reason = mcnb.bot("expert", seed=1).choose(game().view())
    assert wins_at_once(game(), move)
    assert "ends the game" in str(reason)


def test_without_secrets_a_sure_win_has_no_interval():
    best = mcnb.advise(last_taxation().view(), playouts=1, seed=1)["rondel taxation"]
    assert (best.low, best.win, best.high) == (1, 1, 1)


def test_a_move_that_is_only_judged_to_win_is_not_as_good_as_a_sure_win():
    advice = mcnb.advise(last_taxation().view(), playouts=1, seed=1)
    assert advice["rondel factory"].win > 0.99
    assert advice["rondel taxation"].is_best and not advice["rondel factory"].is_best


def test_a_move_that_ends_the_game_in_a_loss_is_no_sure_win():
    view = last_taxation(rival_cash=90).view()
    assert not any("ends the game" in str(each.why) for each in mcnb.advise(view, playouts=1, seed=1))
    assert "ends the game" not in str(mcnb.bot("expert", seed=1).explain(view))


def test_a_win_that_needs_one_more_move_of_ones_own_comes_first_too():
    best = mcnb.advise(last_scoring("gold:2").view(), playouts=1, seed=1).moves[0]
    assert best.move == "done"
    assert str(best.why).startswith("With this move and the next, Ada ends the game")


def test_the_advice_is_a_sequence_of_its_options():
    view = last_taxation().view()
    advice = mcnb.advise(view, playouts=1, seed=1)
    assert list(advice) == advice.moves
    assert len(advice) == len(view.options)
    assert advice[0] is advice["rondel taxation"]
    assert "rondel taxation" in advice and "pass" not in advice
