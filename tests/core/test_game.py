"""Starting a game, undoing, copying, and the tree of lines."""

import copy
import pickle
from numbers import Integral

import pytest

import mcnb
from tests.games.tables import complaint, place, play_out, play_until, refused, save_data, told


def new_game(players=2, seed=1):
    return mcnb.new_game("million-club", players, seed=seed)


def lines(game):
    return [(parent, move) for parent, _, move in save_data(game)["moves"]]


def test_a_game_has_four_players_and_fresh_cards_unless_told_otherwise():
    games = [mcnb.new_game("Million Club") for _ in range(4)]
    assert games[0].players == ("Yellow", "Blue", "Red", "White")
    assert len({game.seed for game in games}) > 1


def test_names_lose_outer_spaces_and_none_is_the_seats_colour():
    assert new_game([" Ann ", None, "x" * 40]).players == ("Ann", "Blue", "x" * 40)


def test_numbers_may_be_of_any_integer_type_as_those_from_a_data_frame_are():
    @Integral.register
    class Three:
        def __int__(self):
            return 3

    game = mcnb.new_game("million-club", Three(), seed=Three(), rules={"racket": Three()})
    assert game.as_save() == new_game(3, 3).as_save()


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (1, "for 2 to 6 players, not 1"),
        (7, "for 2 to 6 players, not 7"),
        ("Ann", "a number or as a list"),
        (True, "a number or as a list"),
        (["Ann", "ann "], "Two players are called"),
        (["Blue", None], "Two players are called"),
        (["Ann", " "], "is not a name"),
        (["Ann", 5], "is not a name"),
        (["Ann", "x" * 41], "longer than 40"),
        (["Ann", "B\nen"], "line break"),
        (["Ann", "\ud800"], "control character"),
    ],
    ids=ascii,
)
def test_wrong_players_are_refused(players, cause):
    assert cause in complaint(new_game, players)


def test_a_wrong_game_seed_player_or_language_is_refused():
    assert 'Did you mean "million-club"?' in complaint(mcnb.new_game, "milion-club")
    assert complaint(new_game, seed="lucky").startswith("seed: ")
    assert complaint(new_game, seed=2**63).startswith("seed: ")
    assert 'Did you mean "Blue"?' in complaint(new_game().view, "Bleu")
    assert "choose from en, de" in complaint(new_game().events[0].text, "fr")


def test_there_is_nothing_to_undo_at_the_start():
    assert complaint(new_game().undo) == "There is no move to undo."


def test_undo_takes_back_a_move_with_all_that_it_forced():
    game = place(new_game(), *["exchange factories"] * 3)
    before = game.position(), told(game), game.decision
    place(game, "exchange factories").undo()
    assert (game.position(), told(game), game.decision) == before


def test_undo_reopens_a_finished_game():
    game = new_game()
    last = play_out(game)[-1]
    game.undo()
    assert last in game.decision.options


def test_undoing_and_playing_something_else_keeps_both_lines():
    game = place(new_game(), "colonies", "intrigue")
    game.undo()
    place(game, "industries")
    assert lines(game) == [(0, "place colonies"), (1, "place intrigue"), (1, "place industries")]
    assert not any("goes to Intrigue" in text for text in told(game))


def test_playing_an_undone_move_again_follows_its_line():
    game = place(new_game(), "colonies", "intrigue")
    before = game.as_save()
    game.undo()
    game.undo()
    assert place(game, "colonies", "intrigue").as_save() == before


@pytest.mark.parametrize(
    "duplicate",
    [mcnb.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["method", "copy", "deepcopy", "pickle"],
)
def test_a_copy_is_independent_and_meets_the_same_cards(duplicate):
    game = play_until(new_game(), lambda game: game.decision.kind == "colonies")
    twin, before = duplicate(game), (game.position(), told(game), lines(game))
    play_out(twin)
    assert (game.position(), told(game), lines(game)) == before
    play_out(game)
    assert told(game) == told(twin)


def test_changing_a_position_does_not_change_the_game():
    game = new_game()
    game.position()["players"][0]["colonies"].clear()
    game.events.clear()
    assert (game.position(), told(game)) == (new_game().position(), told(new_game()))


def test_a_refusal_can_cross_to_another_process():
    error = refused(new_game(), "pass")
    twin = pickle.loads(pickle.dumps(error))
    assert (twin.rule, twin.text("de")) == (error.rule, error.text("de"))
