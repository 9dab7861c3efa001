"""Owners' components files."""

import pytest
import tomli_w

import mcnb
from mcnb.core.loading import from_bytes
from mcnb.games.heart_of_africa.engine.house_rules import TEACHING_FILE, TEACHING_SET
from tests.games.heart_of_africa.tables import GAME, components, influence, player, position
from tests.games.tables import complaint, open_save, play, play_out, random_steps, save_data, told

TEXT = TEACHING_FILE.read_text("utf-8")


def game_with(box, players=3, **rules):
    return mcnb.new_game(GAME, players, seed=1, rules={"components": box, **rules})


def small_box():
    """Four regions in a row, for two players, with next to nothing in the supply."""
    box = components()
    ids = ["west", "middle", "heart", "east"]
    box["regions"] = [
        {"id": id, "coast": id in ("west", "east"), "neighbours": ids[max(n - 1, 0) : n] + ids[n + 1 : n + 2]}
        for n, id in enumerate(ids)
    ]
    box["regions"][1] |= {"name": "<b>{Mitte}</b>", "commodity": "gold", "trading_post": True}
    box["game"] |= {"component_set": "My box", "max_players": 2, "target_score": 30, "pairs_on_offer": 1}
    box["supply"] |= {"traders_per_player": 3, "neutral_traders": 2, "wholesalers_per_player": 0}
    box["start"] = {"2": box["start"]["2"] | {"influence": 5, "traders": 2, "bonus_markers": 0}}
    box["palaver_stones"]["kinds"] = [{"traders": 1, "influence": 0, "copies": 1}]
    box["bonus_markers"]["kinds"] = []
    return box


def test_the_teaching_set_has_the_published_totals():
    box = TEACHING_SET
    sites = [region for region in box.regions.values() if region.commodity]
    assert [*map(len, (box.markers, box.stones, box.bonuses, box.regions, sites))] == [83, 15, 9, 24, 11]


def test_house_rule_components_is_a_file_by_its_path(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT.replace("influence = 12", "influence = 15"), "utf-16")
    assert influence(game_with(path)) == influence(game_with(str(path))) == [15] * 3
    assert "no such file" in complaint(game_with, tmp_path / "other.toml")


def test_a_position_file_finds_its_components_beside_it_but_an_upload_opens_no_file(tmp_path):
    (tmp_path / "mine.toml").write_text(TEXT.replace("heart = 3", "heart = 9"), "utf-8")
    text = tomli_w.dumps(position(player(), player(), rules={"components": "mine.toml"}))
    (tmp_path / "table.toml").write_text(text, "utf-8")
    assert mcnb.load(tmp_path / "table.toml").state.components.scoring.heart == 9
    assert "another file" in complaint(from_bytes, text.encode(), "table.toml")


def test_a_save_and_a_position_file_carry_their_components(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(tomli_w.dumps(small_box()), "utf-8")
    game = game_with(path, 2, round_limit=5)
    path.unlink()
    moves = play_out(game.copy())
    play(game, *moves[:12])
    loaded, stated = open_save(save_data(game)), from_bytes(game.as_position(), "table.toml")
    assert told(play(loaded, *moves[12:])) == told(play(game, *moves[12:]))
    assert play(stated, *moves[12:]).position() == game.position()


def test_a_save_carries_the_teaching_set_too():
    assert save_data(mcnb.new_game(GAME))["rules"]["components"] == components()


@pytest.mark.parametrize("seed", range(2))
def test_a_tiny_box_plays_to_the_end(seed):
    game, bot = game_with(small_box(), 2, round_limit=12), mcnb.bot("standard", seed=seed)
    for _ in random_steps(game, seed):
        assert bot(game.view()) in game.decision.options
    assert any("<b>{Mitte}</b>" in text for text in told(game))


def test_the_files_target_and_numbers_of_players_hold():
    assert game_with(small_box(), 2).state.rules.target == 30
    assert game_with(small_box(), 2, target_score=60).state.rules.target == 60
    assert complaint(game_with, small_box(), 3) == "My box is for 2 to 2 players, not 3."


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('["kalahari", "limpopo"]', '["kalahari"]', 'One-way border: "limpopo" lists "cape"'),
        (
            '["kalahari", "limpopo"]',
            '["kalahari", "limpopo", "cape"]',
            '"cape" is listed as its own neighbour',
        ),
        ('["kalahari", "limpopo"]', '["kalahari", "limpop"]', 'cape: neighbours: "limpop" is unknown'),
        ('function = "recruit"', 'function = "teleport"', 'kinds: entry 17: function: "teleport" is unknown'),
        ('per = "once"', 'per = "ounce"', 'Did you mean "once"?'),
        ('id = "cape"', 'id = "horn"', 'Two regions have the id "horn"'),
        ('name = "The Cape"', 'name = "Limpopo"', 'Two regions are called "Limpopo"'),
        ('heart_region = "heart"', 'heart_region = "hart"', 'heart_region: "hart" is unknown'),
        ('commodity = "gold"', 'commodity = "oil"', 'niger-bend: commodity: "oil" is unknown'),
        ("\nmove = 1", "\nmove = 0", 'costs: move: "0" is not a whole number from 1'),
        ("\nmove = 1", "\n", 'The key "move" is missing'),
        ("[scoring]", "[scorings]", 'Did you mean "scoring"?'),
        ("lon = 22.0\nlat = -32.0", "", '"cape" lacks lon or lat'),
        ("scores = [8, 7, 6]", "scores = [8, 7]", "start.3: scores needs exactly 3 numbers"),
        ("prices = [3, 2, 1, 1]", "prices = [5, 2, 1, 1]", 'start.5: prices: "5" is not'),
        ("max_players = 5", "max_players = 4", "to max_players (4)"),
        ("neutral_traders = 25", "neutral_traders = 10", "needs 11 of neutral_traders, and the box has 10"),
        ("coast = true", "coast = false", "2 players need as many empty coastal regions"),
        ("copies = 10", "copies = 400", "action_markers: copies:"),
        ("[game]", "[game", "line 9"),
    ],
)
def test_a_wrong_file_is_refused_by_name(right, wrong, cause):
    assert right in TEXT
    assert cause in complaint(game_with, TEXT.replace(right, wrong).encode())


def test_a_map_in_two_parts_is_refused():
    box = small_box()
    box["regions"].append({"id": "island", "neighbours": []})
    assert 'No borders lead from "west" to "island"' in complaint(game_with, box, 2)


@pytest.mark.parametrize("rubbish", [b"", b"\x89PNG\0\0", b'game = "heart-of-africa"', 7, {"game": []}])
def test_something_else_is_refused(rubbish):
    assert complaint(game_with, rubbish).startswith("rules: components: ")
