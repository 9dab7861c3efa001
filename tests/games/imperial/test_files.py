"""Position files and saves. The samples are never written anew: every release must open them."""

import copy
import random
from pathlib import Path

import pytest

import mcnb
from mcnb.core.events import Recorded, Restored
from tests.games.imperial.tables import GAME, crowded, flags, nation, player, table
from tests.games.tables import (
    complaint,
    holdings,
    open_save,
    open_text,
    play_out,
    random_steps,
    save_data,
    turn,
)

SAMPLES = Path(__file__).with_name("samples")
TEXT = (SAMPLES / "position.toml").read_text("utf-8")
RUBBISH = [
    None,
    True,
    -1,
    1,
    3,
    2.5,
    10**30,
    "",
    "russia",
    "moscow",
    "china-sea",
    "army",
    [],
    [[]],
    ["x"],
    {},
]


def test_the_sample_position_opens_in_the_middle_of_a_maneuver():
    game = mcnb.load(SAMPLES / "position.toml")
    assert (turn(game), game.position()["round"]) == (("Ben", "armies"), 7)
    assert nation(game, "india", "fleets", "rondel") == (["indian-ocean"], "maneuver-2")
    assert nation(game, "europe", "government", "factories") == ("Ann", ["paris", "london"])
    assert [score.total for score in game.scores().values()] == [5 + 4, 2, 11 + 2]
    assert "partial" in complaint(mcnb.load, game.position())


def test_the_manuals_example_is_the_sample_position():
    manual = (Path(__file__).parents[3] / "docs" / "imperial-2030.md").read_text("utf-8")
    assert f"```toml\n{TEXT}```" in manual


def test_the_sample_save_replays_under_todays_rules_and_plays_on():
    game = mcnb.load(SAMPLES / "save-format-2.json")
    assert not any(isinstance(event.fact, Recorded | Restored) for event in game.events)
    assert (turn(game), game.position()["round"]) == (("Ann", "defence"), 7)
    play_out(game)
    assert game.position()["round"] == 12


def test_a_position_may_be_typed_loosely_and_in_german():
    loose = TEXT
    for strict, typed in {
        '"imperial-2030"': '"Imperial 2030"',
        'turn = "india"': 'Turn = "Indien"',
        "[nations.russia]": "[nations.Russland]",
        '["russia 9", "india 6", "europe 2"]': '"Russland 9, India 6; europe2"',
        '["iran", "new-delhi hostile"]': '["IRAN", "Neu-Delhi (feindlich)"]',
        "cash = 5": 'cash = "5 Mio."',
        '"production-2"': '"Produktion 2"',
    }.items():
        assert strict in loose
        loose = loose.replace(strict, typed)
    assert open_text(loose).position() == open_text(TEXT).position()


def test_a_table_between_any_two_turns_is_stated_in_full():
    game, count = mcnb.load(crowded(4, rounds=2)), 0
    for _ in random_steps(game):
        if game.decision.kind == "rondel":
            twin, count = mcnb.load(game.position()), count + 1
            twin.state.chance = game.state.chance
            assert twin.state == game.state
    assert count == 12


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"russia": {"armys": []}}, 'nations.russia: "armys"'),
        ({"russia": {"power": 26}}, "nations.russia: power: "),
        ({"russia": {"treasury": -1}}, "nations.russia: treasury: "),
        ({"russia": {"rondel": "production"}}, "has Production twice"),
        ({"russia": {"armies": "kasachstan, mongola"}}, '"mongolia"'),
        ({"russia": {"armies": ["iran"] * 9}}, "These are 9, and the nation has only 8. (IM-1.3)"),
        ({"russia": {"armies": ["iran"] * 101}}, "101 entries"),
        ({"russia": {"armies": "2 moscow"}}, '"2 moscow" has a number. Name the region once for each unit'),
        ({"russia": {"fleets": "china-sea x3"}}, "once for each unit"),
        ({"russia": {"armies": "friendly urumqi hostile"}}, '"REGION [hostile]"'),
        ({"russia": {"armies": "china-sea"}}, "which is a sea"),
        ({"russia": {"armies": "iran hostile"}}, "can’t be hostile"),
        ({"russia": {"fleets": "moscow"}}, "A fleet can’t lie in Moscow"),
        ({"russia": {"fleets": "london"}}, "A fleet can’t lie in London"),
        ({"russia": {"factories": "moscow, paris"}}, "Paris is not one of the Russian home provinces"),
        ({"russia": {"factories": "moscow, moscow"}}, "room for one"),
        ({"russia": {"factories": []}}, "always keeps a factory"),
        (
            {"china": {"armies": "moscow hostile, vladivostok hostile"}},
            "nations.russia: A nation always keeps",
        ),
        ({"russia": {"flags": "paris"}}, "takes no flag"),
        ({"russia": {"flags": [*flags(15), "iran"]}}, "These are 16"),
        (
            {"russia": {"flags": "iran"}, "usa": {"flags": "iran"}},
            "nations.usa: flags: There are two flags in Iran",
        ),
        ({"russia": {"government": "Ben"}}, "Ben can’t govern without the highest credit. Credits: Ann 9."),
        ({"russia": {"power": 25}, "usa": {"power": 25}}, "can’t all have: Russia, USA"),
        ({"investor": "Benn"}, '"Ben"'),
        ({"round": 4, "rules": {"round_limit": 3}}, "round: "),
        ({"moves": ["rondel taxation", "stop"]}, "Ben is to decide"),
        (
            {"turn": "europe", "rules": {"round_limit": 1}, "moves": ["rondel maneuver-1", "produce all"]},
            'move 2, "produce all": The game is over',
        ),
    ],
    ids=lambda value: str(value)[:40],
)
def test_an_impossible_table_is_refused_with_its_place_and_cause(keys, message):
    assert message in complaint(table, **keys)


@pytest.mark.parametrize(
    ("bonds", "keys", "message"),
    [
        (["", ""], {}, "Nobody holds a bond"),
        (["usa 9"], {}, "players: "),
        (["usa 9", "usa 9"], {}, "player 2 (Ben): bonds: The bond USA 9 is given twice"),
        (["usa 8", ""], {}, "No bond costs 8"),
        (["usa 6", "usa 2, usa 4"], {}, "Say which of them governs"),
        (["usa 9", ""], {"turn": "china"}, "it has no turn"),
        (["usa 9", ""], {"china": {"armies": "iran"}}, "can have no units or flags"),
    ],
)
def test_bonds_that_dont_fit_are_refused(bonds, keys, message):
    assert message in complaint(table, *map(player, bonds), **keys)


def spoilt(data, chooser):
    """A copy with one value, anywhere in it, replaced by rubbish."""
    twin = inner = copy.deepcopy(data)
    while True:
        key = chooser.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        if not (isinstance(inner[key], dict | list) and inner[key] and chooser.random() < 0.9):
            inner[key] = chooser.choice(RUBBISH)
            return twin
        inner = inner[key]


def count_playable(opener, files):
    """Each must be refused with an `Error`, or else play on and save."""
    playable = 0
    for data in files:
        try:
            game = opener(data)
        except mcnb.Error:
            continue
        for _ in zip(range(30), random_steps(game), strict=False):
            assert game.decision.prompt.text("de")
        assert game.as_save()
        playable += 1
    return playable


def test_rubbish_in_a_position_is_refused_or_gives_a_game_that_plays():
    chooser, data = random.Random(1), crowded(0)
    assert 0 < count_playable(mcnb.load, [spoilt(data, chooser) for _ in range(200)]) < 100


def test_rubbish_in_a_stored_table_is_refused_or_gives_a_game_that_plays():
    chooser, game, saves = random.Random(2), mcnb.load(crowded(0)), {}
    for _ in random_steps(game):
        if game.decision.kind not in saves:
            saves[game.decision.kind] = save_data(game.view().imagine(1))
    files = [save | {"start": spoilt(save["start"], chooser)} for save in saves.values() for _ in range(12)]
    assert 0 < count_playable(open_save, files) < len(files) / 2


def test_a_save_in_the_draft_keeps_the_order_of_buyers():
    game = mcnb.new_game(GAME, 5, seed=4, rules={"draft": True, "round_limit": 1})
    game.play("buy russia 4")
    twin = open_save(save_data(game))
    assert play_out(twin, 1) == play_out(game, 1)
    assert holdings(twin, "bonds") == holdings(game, "bonds")
