"""Names of lines and comments on moves."""

import pytest

from tests.games.tables import complaint, open_save, place, player, save_data, table


def forked():
    """Two lines that part at Blue's first pawn. The game stands on the second."""
    game = place(table(player(), player()), "intrigue", "colonies")
    game.name_line("First")
    game.undo()
    place(game, "industries").name_line("Second")
    return game


def pawns(game):
    return [each["pawns"] for each in game.position()["players"]]


def test_a_name_leads_to_the_end_of_its_line_however_far_that_has_grown():
    game = place(forked(), "colonies")
    game.go_to_line("first")
    assert pawns(game) == [["intrigue 1"], ["colonies 1"]]
    game.go_to_line("Second")
    assert pawns(game) == [["intrigue 1", "colonies 1"], ["industries 1"]]


def test_a_line_has_one_name_which_can_be_changed_and_removed():
    game = place(forked(), "colonies")
    game.name_line("  Better ")
    assert game.lines == ("First", "Better")
    game.name_line("")
    assert game.lines == ("First",)


def test_an_unknown_name_is_answered_with_the_nearest():
    assert 'Did you mean "Second"' in complaint(forked().go_to_line, "Secnd")
    assert "name_line" in complaint(table(player(), player()).go_to_line, "x")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("FIRST", "already called"), ("x" * 41, "longer"), ("a\nb", "line break"), (7, "not a name")],
)
def test_a_bad_name_changes_nothing(name, cause):
    game = forked()
    assert cause in complaint(game.name_line, name)
    assert game.lines == ("First", "Second")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x" * 1001, "limit is 1000"), ("\0", "control"), ("\ud800", "control"), (None, "not a comment")],
)
def test_a_bad_comment_changes_nothing(text, cause):
    game = forked()
    game.comment = "Kept"
    assert cause in complaint(setattr, game, "comment", text)
    assert game.comment == "Kept"


def test_a_comment_stays_with_its_move_and_is_saved():
    game = forked()
    game.comment = "Two\r\nlines"
    game.undo()
    loaded = open_save(save_data(game))
    assert (loaded.comment, place(loaded, "industries").comment, loaded.lines) == (
        "",
        "Two\nlines",
        game.lines,
    )


def test_a_copy_has_notes_of_its_own():
    game = forked()
    twin = game.copy()
    twin.name_line("Other")
    twin.comment = "Other"
    assert (game.lines, game.comment) == (("First", "Second"), "")


def test_a_tree_without_a_move_keeps_the_other_lines_with_their_notes():
    game = forked()
    game.comment = "On the second"
    tree, numbers = game.tree.without(game.end_of("First"))
    assert numbers == {0: 0, 1: 1, 3: 2}
    assert (tree.line_names, tree.comments) == ({0: "Second"}, {2: "On the second"})
    assert tree.state_at(2) == game.state
    assert len(game.tree.nodes) == 4
