"""Position files and saves."""

import random
from pathlib import Path

import pytest

import mcnb
from mcnb.core.registry import ENGINES
from tests.games.heart_of_africa.tables import GAME, adas_palavers, influence, player, points, stake, table
from tests.games.tables import complaint, holdings, open_save, open_text, play, play_out, save_data, turn

SAMPLES = Path(__file__).with_name("samples")  # never to be written anew
TEXT = (SAMPLES / "position-format-1.toml").read_text("utf-8")


def test_the_sample_position_opens_as_written():
    game = mcnb.load(SAMPLES / "position-format-1.toml")
    position = game.position()
    assert (turn(game), position["round"], position["partial"]) == (("Cy", "bid"), 6, True)
    assert position["players"][0] == {
        **{"name": "Ann", "points": 20, "influence": 6, "reputation": 3, "wholesaler": "heart"},
        **{"traders": {"lake-chad": 1, "niger-delta": 2}, "markers": ["shift-price"], "bonuses": ["ivory:2"]},
    }
    assert (position["tiles"]["kalahari"], position["tiles"]["lake-chad"]) == ("gold", "ivory")
    assert (position["sold"], len(position["queue"]), len(game.state.stack)) == ([], 4, 83 - 10 - 8)
    assert (points(play(game, "pass")), influence(game)) == ([21, 15, 13], [6, 0, 22])


def test_the_sample_save_goes_on_between_two_stakes():
    game = mcnb.load(SAMPLES / "save-format-2.json")
    assert turn(game) == ("Ben", "stake-influence") and not any(node.restored for node in game.tree.nodes)
    assert "Ada wins the palaver in The Cape, 21 to 10." in " ".join(map(str, stake(game, 2).events))


def test_a_position_may_be_typed_loosely():
    changes = {
        "niger-delta = 2": '"Niger Delta" = "2"',
        "congo-basin": "Kongobecken",
        "plain:4, build-post:3": "4; Handelshaus 3",
        '["ivory"]': '"Elfenbein: 2"',
        '["shift-price"]': '["Shift price:2"]',
        "gold = 3": "GOLD = 3",
    }
    loose = TEXT
    for exact, typed in changes.items():
        assert exact in loose
        loose = loose.replace(exact, typed)
    assert open_text(loose).position() == open_text(TEXT).position()


def test_what_is_left_out_lies_as_at_the_set_up():
    players = [{"points": 8, "influence": 12}] * 4
    stated, fresh = mcnb.load({"game": GAME, "seed": 5, "players": players}), mcnb.new_game(GAME, 4, seed=5)
    assert all(stated.position()[key] == fresh.position()[key] for key in ("tiles", "prices", "neutrals"))
    assert (stated.position()["standings"], holdings(stated, "reputation")) == (list(fresh.players), [2] * 4)


def test_a_view_states_a_table_whose_unseen_markers_are_dealt_from_the_rest():
    game = table(
        player(bonuses=["gold"]), player(bonuses=["once", "post"], shown=["post"]), used_bonuses=["coast"]
    )
    seen = game.view("Ada").position()
    hands = {tuple(holdings(mcnb.load(seen).open_view().imagine(seed), "bonuses")[1]) for seed in range(25)}
    assert all("post:2" in hand for hand in hands)
    assert len(hands) > 3 and not {"gold:2", "coast:1", "?"} & {each for hand in hands for each in hand}


def test_a_table_at_the_target_or_called_finished_is_over():
    assert table(player(points=42), player()).decision is None
    assert "stopped here" in str(table(player(), player(), finished=True).events[-1])


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("round = 6", "round = 42", 'round: "42" is not a whole number from 1 to 41'),
        ("round = 6", "round = 41", "queue: There are 2 pairs, but by round 41 the box has only 1 left"),
        ("pool = 1", "pol = 1", 'Did you mean "pool"?'),
        ("pool = 1", "pool = 1000", "Influence: this table has 1035"),
        ("pool = 1", 'standings = ["Cy", "Ann", "Jörg"]', "such as: Ann, Jörg, Cy"),
        ("pool = 1", 'standings = ["Ann", "Jörg"]', "Name each player once"),
        ("pool = 1", 'used_bonuses = ["ivory"]', "2 VP per ivory region: this table has 2"),
        ("pool = 1", 'sold = ["recruit:1", "recruit:1"]', "sold: Recruit (1 AP): this table has 3"),
        ('["lake-chad"]', '["lake-chad", "Tschadsee"]', '"lake-chad" is named twice'),
        ("plain:4, ", "", '"build-post:3" is not a pair'),
        ("plain:4", "plain:5", 'queue: entry 1: entry 1: The box has no marker "plain:5"'),
        ("recruit:1", "recruit", "recruit:1 or recruit:3"),
        ("gold = 3", "gold = 5", 'prices: gold: "5" is not a whole number from 0 to 4'),
        ("africa = 0", "africa = 2", "from 0 to 1"),
        ('kalahari = "gold"', 'cape = "gold"', "tiles: cape: This region is not a commodity site"),
        ("[tiles]", '[tiles]\nlake-chad = "gold"\nblue-nile = "gold"', "tiles: Gold: this table has 6"),
        ("congo-basin = 2", "congo-basin = 25", "Neutrals: this table has 26"),
        ("congo-basin = 2", "Nigerbogen = 2", '"niger-bend" is given twice'),
        ("horn = 5", "horn = 15", "player 3 (Cy): Ordinary traders: this table has 15"),
        ("horn = 5", "hron = 5", 'player 3 (Cy): traders: "hron" is unknown. Did you mean "horn"?'),
        ("{ horn = 5 }", "5", "not a table"),
        ("points = 12\n", "", 'player 3 (Cy): The key "points" is missing'),
        ("reputation = 3", "reputation = 6", "from 1 to 5"),
        ("reputation = 3", 'shown = ["gold"]', "must also be among"),
        ('["shift-price"]', '["plain:2"]', "A plain marker has no function"),
        ('["shift-price"]', '["recruit", "recruit", "recruit", "recruit"]', "Recruit: this table has 5"),
        ('["?"]', '["?", "?", "?", "?", "?", "?", "?", "?", "?"]', "Bonus markers: this table has 10"),
        ("traders = 1, influence = 1", "traders = 3", "No stone in the bag says “3 traders”"),
        ('"bid 6"', '"bid 7"', 'move 1, "bid 7": The first bidder'),
    ],
)
def test_a_wrong_position_is_refused_with_its_place_and_cause(right, wrong, cause):
    assert right in TEXT
    assert cause in complaint(open_text, TEXT.replace(right, wrong))


def mid_palaver():
    ada = player("cape 3", markers=["recruit"], bonuses=["gold"])
    return stake(adas_palavers(ada, player("cape 2"), neutrals="cape"), 2, "recruit")


def places(value, path=()):
    """The path to each value inside JSON data."""
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inner:
        yield (*path, key)
        yield from places(each, (*path, key))


def test_a_damaged_table_is_refused_or_plays_on():
    game, engine, chooser = mid_palaver(), ENGINES[GAME], random.Random(1)
    rubbish = [None, -1, 0, 1, 2, 99, "", "cape", "send", "recruit", [], {}, [0]]
    data, refusals = save_data(game), 0
    data["rules"] = {"round_limit": 2}
    for _ in range(40):
        stored = data["start"] = engine.dump_state(game.state)
        *path, key = chooser.choice(
            [each for each in places(stored) if each[0] in ("turn", "agenda", "players")]
        )
        for each in path:
            stored = stored[each]
        stored[key] = chooser.choice(rubbish)
        try:
            loaded = open_save(data | {"moves": [], "states": {"0": data["start"]}, "current": 0})
        except mcnb.Error:
            refusals += 1
        else:
            play_out(loaded)
    assert 20 < refusals < 40


def test_a_stake_beyond_the_holdings_is_refused():
    data = save_data(mid_palaver())
    data["states"][str(data["current"])]["turn"]["palaver"]["stakes"][0]["influence"] = 13
    assert "damaged" in complaint(open_save, data)
