"""Moves as people type them."""

import pytest

from tests.games.heart_of_africa.tables import adas_palavers, adas_turn, player, stake, table, traders
from tests.games.tables import ODD_NAMES, play, refused, told


def acting():
    ada = player("lake-chad 2, horn", wholesaler="horn", markers=["build-post"])
    return adas_turn(ada, player(), pair="recruit:3, 4")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  MOVE Lake Chad  to  Heart of Africa ", "move lake-chad to heart"),
        ("move Tschadsee to Oberer Nil", "move lake-chad to upper-nile"),
        ("move wholesaler horn to blue_nile", "move wholesaler horn to blue-nile"),
        ("place The Cape", "place cape"),
        ("raise Elfenbein", "raise ivory"),
        ("raise Afrika", "raise africa"),
        ("play build post", "play build-post"),
        ("play Handelshaus", "play build-post"),
        ("play recruit:3", "play recruit"),
        ("points recruit", "points recruit:3"),
        ("points Anwerben 3", "points recruit:3"),
    ],
)
def test_case_spaces_and_german_names_do_not_matter(typed, meant):
    assert meant in acting().decision.options
    assert told(play(acting(), typed)) == told(play(acting(), meant))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Choose from"),
        ("mvoe horn to cape", 'Did you mean "move"?'),
        ("move horn", 'Write "move wholesaler ORIGIN to REGION" or "move ORIGIN to REGION".'),
        ("place lake tchad", 'Did you mean "lake-chad"?'),
        ("raise golf", 'Did you mean "gold"?'),
        ("points recruit:2", "Of that kind it has: recruit:1, recruit:3."),
        ("points wholesaler", "wholesaler:1 or wholesaler:2"),
        ("stake -1", "not a whole number"),
        ("palaver horn with Benn", 'Did you mean "Ben"?'),
        ("done now", 'Write "done".'),
        ("move " + "to " * 5000, "is not a move"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unreadable_move_is_answered_with_its_cause_and_with_what_is_asked(typed, cause):
    message = str(refused(acting(), typed))
    assert cause in message and "Ada is to move" in message


@pytest.mark.parametrize("name", [*ODD_NAMES, "Ben with Cy"])
def test_any_name_can_be_typed_in_a_move(name):
    game = adas_palavers(player("heart, horn"), player("heart, horn", name=name))
    assert play(game, f"PALAVER Horn of Africa with {name}").state.palaver[:2] == ("horn", 1)


def test_a_last_trader_may_be_called_all():
    game = stake(stake(adas_palavers(player("cape 3"), player("cape 2"))))
    assert traders(play(game, "send all Limpopo"), 1) == {"limpopo": 1}


def test_a_position_file_may_list_forced_moves_in_any_spelling():
    moves = ["pass", "pass", "neutral cape", "play build post", "choose Horn of Africa", "place horn"]
    game = table(player("horn", markers=["build-post"]), player(), moves=moves)
    assert (game.position()["posts"], traders(game)) == (["horn"], {"horn": 2})
