"""Saves: whole, renamed, from other rules or other random generators, and damaged."""

import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mcnb
from mcnb.core import saves
from mcnb.core.moments import moments_of
from mcnb.core.registry import ENGINES
from tests.games.tables import (
    cash,
    colonies,
    complaint,
    industries,
    loves_secrets,
    open_save,
    open_text,
    options,
    place,
    play,
    play_out,
    play_until,
    random_steps,
    save_data,
    told,
    turn,
)

SAMPLE_FILE = Path(__file__).with_name("samples") / "save-format-1.json"  # never to be written anew
SAMPLE_WITH_NOTES = SAMPLE_FILE.with_name("save-format-2.json")  # nor this


def sample():
    return json.loads(SAMPLE_FILE.read_text("utf-8"))


def game_in_round(round, seed=1, players=3):
    game = mcnb.new_game("million-club", players, seed=seed)
    return play_until(game, lambda game: game.state.round == round and game.decision.kind == "rotation")


def test_format_1_opens_whole():
    game = mcnb.load(SAMPLE_FILE)
    assert (game.players, game.seed, game.bots) == (("Anna Lena", "Jürgen"), 7, (None, "standard"))
    assert game.position()["rules"] == {"colony_cost": 1}
    assert (game.position()["round"], turn(game)) == (2, ("Anna Lena", "colonies"))
    assert (cash(game), industries(game)) == ([7, 6], ["factories:2", "raw-materials:2"])
    assert colonies(game) == ["america", "america oceania"]
    assert options(game) == {"buy america", "buy india", "discard america", "discard india"}
    assert not any(node.gap or node.restored for node in game.tree.nodes)
    assert save_data(game)["moves"] == sample()["moves"]
    for _ in range(3):
        game.undo()
    assert save_data(place(game, "industries"))["moves"] == sample()["moves"]  # the side line


def test_format_1_is_saved_again_as_format_4_with_nothing_else_changed():
    assert save_data(mcnb.load(SAMPLE_FILE)) == sample() | {
        "format": 4,
        "follow": None,
        "made_up": [],
        "lines": {},
        "comments": {},
        "effects": {},
    }


def test_format_2_opens_whole():
    game = mcnb.load(SAMPLE_WITH_NOTES)
    assert game.lines == ("Börse zuerst", "<b>Colonies</b>")
    assert (game.comment, turn(game)) == ('Cheap, and "safe".\nBut slow.', ("Ben", "place"))
    game.go_to_line("Börse zuerst")
    assert game.position()["players"][0]["pawns"] == ["exchange factories"]
    assert turn(game) == ("Ann", "place")


def test_a_save_keeps_every_line_and_the_place_in_them():
    game = game_in_round(3)
    for seed in range(3):
        play_out(game, seed)
        for _ in range(20):
            game.undo()
    loaded = open_save(save_data(game))
    assert (loaded.as_save(), told(loaded)) == (game.as_save(), told(game))


def test_a_save_does_not_depend_on_the_random_generator():
    game = game_in_round(6)
    loaded = open_save({**save_data(game), "seed": 999})
    assert told(loaded) == told(game)


def test_players_can_be_renamed_in_a_save():
    game = mcnb.new_game("million-club", ["Ann", "Ben", "Cy"], seed=1)
    assert any("Ann" in move for move in play_out(game))
    renamed = open_save({**save_data(game), "players": ["Ben", "#0", "Ann"]})
    assert renamed.scores()["Ben"] == game.scores()["Ann"]
    assert [event.fact for event in renamed.events] == [event.fact for event in game.events]


def test_what_would_be_too_large_to_load_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(saves, "MAX_BYTES", 1000)
    assert "too large" in complaint(game_in_round(2).save, tmp_path / "x.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "correction", [{"industry_cost": 30}, {"privileges": False}, {"reverse_cycle": True}, {"start_cash": 0}]
)
def test_a_line_that_no_longer_replays_opens_as_recorded_plays_on_and_saves_whole(correction, seed):
    game = game_in_round(5, seed)
    game.undo()
    game.play(game.decision.options[-1])
    data = save_data(game)
    data["rules"] |= correction
    loaded = open_save(data)
    assert loaded.position()["players"] == game.position()["players"]
    assert any("as it was stored" in text for text in told(loaded))
    assert save_data(loaded)["moves"] == data["moves"]
    assert all(moments_of(loaded.tree, number) for number in range(len(loaded.tree.nodes)))
    for _ in random_steps(loaded, seed, loves_secrets):
        assert loaded.view().imagine(1).view().position() == loaded.view().position()
    again = open_save(save_data(loaded))
    assert (again.as_save(), told(again)) == (loaded.as_save(), told(loaded))
    while again.current:
        again.undo()
        assert len(options(again)) >= 2


def test_a_recorded_move_is_shown_to_its_player_only():
    data = sample()
    data["rules"]["closed_discs"][1] = 3  # Colonies, where the pawns of round 2 went
    game = open_save(data)
    secret = "Jürgen played buy "
    assert any(text.startswith(secret) for text in told(game.view("Jürgen")))
    assert not any(secret in text for text in told(game.view("Anna Lena")))


def last_state(data):
    return data["states"][str(data["current"])]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.update(format=5, novelty=1), "format 5, from a newer mcnb"),
        (lambda data: data.update(game="chess"), 'game: "chess" is unknown'),
        (lambda data: data.pop("moves"), 'The key "moves" is missing'),
        (lambda data: data.update(format=2), 'The key "lines" is missing'),
        (lambda data: data.update(format=2, lines={"999": "x"}, comments={}), 'lines: "999" is not'),
        (lambda data: data.update(format=2, lines={"0": "x" * 41}, comments={}), "longer than 40"),
        (lambda data: data.update(format=2, lines={}, comments={"1": 7}), 'comments: "7" is not a comment'),
        (lambda data: data.update(format=2, lines=[], comments={}), "don't fit together"),
        (lambda data: data.update(current=999), "current: "),
        (lambda data: data.update(players=["Ann", "Ben", "Cy"]), "don't fit together"),
        (lambda data: data.update(bots=["standard"]), "don't fit together"),
        (lambda data: data["moves"][2].__setitem__(0, 5), "move 3: "),
        (lambda data: data["moves"][2].__setitem__(2, "dance"), 'move 3: "dance" is unknown'),
        (lambda data: data["states"].clear(), "is missing"),
        (lambda data: data["shuffles"]["colonies/0/0"].append(0), "doesn't fit its deck"),
        (lambda data: data["shuffles"].update({"colonies/8/0": [1, 0]}), "doesn't fit its deck"),
        (lambda data: last_state(data).update(cash=[-1, 0]), "not a whole number"),
        (lambda data: last_state(data)["hand"].append("asia"), "don't fit together"),
        (lambda data: last_state(data).update(agenda=[]), "don't fit together"),
        (lambda data: last_state(data)["agenda"].remove({"kind": "end-draft"}), "don't fit together"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named(damage, cause):
    data = sample()
    damage(data)
    assert cause in complaint(open_save, data)


def test_a_save_that_is_cut_off_anywhere_is_refused():
    text = SAMPLE_FILE.read_text("utf-8").strip()
    for length in range(1, len(text), 37):
        assert "damaged or cut off" in complaint(open_text, text[:length], "x.json")


def places_in(data, path=()):
    """The path to each value in JSON data."""
    entries = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in entries:
        yield (*path, key)
        yield from places_in(value, (*path, key))


def fuzzing_saves():
    """A short game at each kind of decision that it meets."""
    rules = {"roles": True, "closed_discs": [5, 4, 1]}
    game, found = mcnb.new_game("million-club", 6, seed=2, rules=rules), {}
    for _ in random_steps(game, 2, lambda move: move != "pass"):
        found.setdefault(game.decision.kind, save_data(game.view().imagine(1)))
    return [sample(), json.loads(SAMPLE_WITH_NOTES.read_text("utf-8")), *found.values()]


SAVES = fuzzing_saves()
KINDS = [*ENGINES["million-club"].automatic, *ENGINES["million-club"].decisions]
WORDS = [*KINDS, "", "?", "asia", "factories", "racket", "setup", "lobby", "scoring", "factories:4", "pass"]
VALUES = st.one_of(
    st.integers(-1, 7),
    st.sampled_from(WORDS),
    st.sampled_from([None, True, 1.5, float("nan"), 10**30, [], {}, [[]], [0, ""], "\ud800"]),
)


@settings(max_examples=600, derandomize=True, database=None, deadline=None)
@given(st.sampled_from(range(len(SAVES))), st.randoms(use_true_random=False), VALUES, st.integers(0, 3))
def test_a_damaged_save_gives_an_error_or_a_game_that_plays_on_saves_and_loads(which, chooser, value, how):
    data = copy.deepcopy(SAVES[which])
    *path, key = chooser.choice([path for path in places_in(data) if path[0] != "shuffles" or len(path) < 3])
    holder = data
    for step in path:
        holder = holder[step]
    if how == 0:
        del holder[key]
    elif how == 1 and isinstance(holder, list):
        holder.insert(chooser.randrange(len(holder)), holder[key])
    else:
        holder[key] = value
    try:
        game = open_save(data)
    except mcnb.Error as error:
        assert "\n" not in error.text("en") + error.text("de")
        return
    twin, last_round = open_save(save_data(game)), game.state.round + 1
    for move in random_steps(game, which):
        if game.state.round > last_round:
            break
        assert game.decision.prompt.text("de")
        play(twin, move)
    assert told(open_save(save_data(game))) == told(game) == told(twin)
