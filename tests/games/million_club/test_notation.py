"""Moves as text: how they are written, what else is understood, and players' names in them."""

import pytest

import mcnb
from mcnb.core.loading import from_bytes
from tests.games.tables import (
    ODD_NAMES,
    industries,
    intrigue,
    options,
    place,
    play,
    play_out,
    player,
    random_steps,
    refused,
    table,
    told,
)


def kinds_played(game, seed):
    """Play every move in capitals and with stray spaces; the kinds of decision met."""
    kinds = set()
    for move in random_steps(game, seed):
        kinds.add(game.decision.kind)
        sloppy = "  " + move.upper().replace("-", " ").replace(" ", " \t") + "\n"
        assert play(game.copy(), sloppy).state == play(game.copy(), move).state
    return kinds


def test_every_kind_of_move_is_read_in_any_case_and_spacing():
    games = [mcnb.new_game("million-club", 6, seed=seed, rules={"roles": True}) for seed in range(6)]
    games.append(intrigue("unfair-competition", player("factories:1"), player("factories:2 factories:3")))
    kinds = set().union(*(kinds_played(game, seed) for seed, game in enumerate(games)))
    assert kinds == set(games[0].tree.engine.decisions)


@pytest.mark.parametrize(
    "typed",
    [
        "swap Fabriken:3+1 for Blau Rohstoffe:3",
        "swap factories : 3 + 1 for blue raw_materials: 3",
        "Swap factories 3+1 FOR Blue Raw materials 3",
        "swap\u00a0factories:3+1 for Blue raw–materials:3+0",
    ],
)
def test_german_names_and_loose_spellings_mean_the_same_move(typed):
    game = intrigue("dumping", player("factories:3+1"), player("raw-materials:3 transport:4"))
    assert industries(play(game, typed))[0] == "raw-materials:3"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("plase colonies", 'Did you mean "place"?'),
        ("place colonys", 'Did you mean "colonies"?'),
        ("place exchange factorys", 'Did you mean "factories"?'),
        ("takeover Bleu factories:1", 'Did you mean "Blue"?'),
        ("swap asai for india", 'Did you mean "asia"?'),
        ("swap factoris:1 for Blue transport:1", 'Did you mean "factories"?'),
        ("develop factories", "Write TYPE:LEVEL"),
        ("develop factories:5", "from 1 to 4"),
        ("place", 'Write it as "place DISC SECTOR"'),
        ("pass now", 'Write it as "pass"'),
        ("", "Choose from: pass, place"),
        (None, '"None" is not a move'),
        ("swap " + "factories:1 for " * 60_000, "is not a move"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_unreadable_move_gets_its_cause_and_the_question(typed, cause):
    error = refused(table(player(), player()), typed)
    assert cause in str(error)
    assert "Yellow is asked: Place your first pawn" in str(error)
    assert len(str(error)) < 400


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_stays_that_name_in_moves_events_and_files(name):
    game = intrigue("dumping", player("factories:1"), player("transport:1"), player("transport:2", name=name))
    move = f"swap factories:1 for {name} transport:2"
    assert options(game) == {"swap factories:1 for Blue transport:1", move}
    assert industries(play(game.copy(), f" {move.upper()} "))[2] == "factories:1"
    game.play(move)
    (event,) = [each for each in game.events if each.rule == "MC-5.7"]
    assert f"with {name}." in event.text("en") and f"mit {name}." in event.text("de")
    for twin in (from_bytes(game.as_save(), "x.json"), from_bytes(game.as_position(), "x.toml")):
        assert twin.players[2] == twin.view(name).player == name
        assert (twin.position(), told(twin)) == (game.position(), told(game))


@pytest.mark.parametrize("names", [ODD_NAMES[:6], ODD_NAMES[4:], ["Blue", "Gelb", "a-b", "a b", "#0", "-"]])
def test_a_table_of_odd_names_plays_the_same_game(names):
    def moves_and_scores(players):
        game = mcnb.new_game("million-club", players, seed=1, rules={"roles": True})
        count = len(play_out(game))
        return count, list(from_bytes(game.as_save(), "x.json").scores().values())

    assert moves_and_scores(names) == moves_and_scores(6)


def test_a_default_name_is_translated_unless_another_player_has_the_translation():
    game = place(mcnb.new_game("million-club", ["Yellow", "Blue", "Gelb"], seed=1), "colonies", "colonies")
    assert [event.text("de").split()[0] for event in game.events[-2:]] == ["Yellow", "Blau"]
    assert game.view("Gelb").player == "Gelb"
