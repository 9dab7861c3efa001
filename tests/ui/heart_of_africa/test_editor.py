"""Heart of Africa's position editor."""

import tomllib

import pytest

import mcnb
from mcnb.games.heart_of_africa.engine.house_rules import TEACHING_SET
from tests.games.heart_of_africa.tables import adas_palavers
from tests.games.tables import open_text, play
from tests.ui.desk import Desk
from tests.ui.heart_of_africa.tables import auction, own_box, player, rivals, table
from tests.ui.what_if.exploring import current_study, exploring, reloaded, send, shown
from tests.ui.what_if.mistakes import german_problem

SITES = [id for id, region in TEACHING_SET.regions.items() if region.commodity]


def editing(game=None):
    return exploring(game or table(player(9, 6, {"cape": 3}), player(8, 5)), "position")


def edit(desk, *actions):
    """Click buttons that are on the page."""
    for action in actions:
        verb, _, value = action.partition(" ")
        assert (value or None) in desk.page.values(f"position:{verb}"), action
        assert not desk.act(f"position:{verb}", value).notice
    return desk


def choose(desk, action, typed):
    verb, _, value = action.partition(" ")
    name = f"position-{action.replace(' ', '-')}"
    assert f'name="{name}"' in desk.page.html
    return send(desk, f"position:{verb}", name, typed, value)


def problem(desk):
    return str(current_study(desk).tab.problem or "")


def position(desk):
    assert not problem(desk)
    return shown(desk).position()


def holdings(desk, key):
    return [each.get(key) for each in position(desk)["players"]]


def test_a_click_on_a_region_opens_all_that_can_stand_in_it():
    desk = edit(editing(), "region lake-chad", "traders 1 1", "traders 1 1", "wholesaler 0", "neutrals 1")
    edit(desk, "post", "tile gold", "region cape", "traders 0 -1")
    assert holdings(desk, "traders") == [{"cape": 2}, {"lake-chad": 2}]
    assert holdings(desk, "wholesaler") == ["lake-chad", None]
    now = position(desk)
    assert (now["neutrals"]["lake-chad"], now["posts"], now["tiles"]["lake-chad"]) == (
        2,
        ["lake-chad"],
        "gold",
    )
    assert not desk.page.values("position:tile") and "bid 6" not in desk.page.values("move")
    assert "bid 6" in edit(desk, "region cape").page.values("move")


def test_numbers_and_prices_are_set_and_exported_and_the_charts_follow():
    desk = edit(editing(), "add pool 1", "add reputation 0 1", "price gold 1", "price africa 1")
    choose(choose(desk, "set influence 0", " 20 "), "set round", "30")
    (content,) = edit(desk, "export").downloads.values()
    now = open_text(content.decode()).position()
    assert (now["round"], now["pool"], now["prices"]["gold"], now["prices"]["africa"]) == (30, 1, 2, 1)
    assert (now["players"][0]["influence"], now["players"][0]["reputation"]) == (20, 3)
    assert len(shown(desk).state.stack) == 83 - 2 * 29 - 8
    assert desk.act("tab", "influence").charts["influence"]["data"][0]["y"][-1] == 20


def test_the_standings_follow_points_names_and_seats_and_a_tie_can_be_turned():
    desk = edit(editing(), "seat 1", "add points 1 1")
    assert position(desk)["standings"] == ["Ada", "Ben"]
    assert position(edit(desk, "ahead"))["standings"] == ["Ben", "Ada"]
    send(desk, "position:name", "position-name-1", "Ada", "1")
    assert problem(desk)
    send(desk, "position:name", "position-name-1", "<i>Bo</i>", "1")
    assert sorted(position(desk)["standings"]) == ["<i>Bo</i>", "Ada"] and "<i>" not in desk.page.html
    assert position(send(desk, "position:players", "position-players", "3"))["standings"][2] == "Red"
    assert len(position(send(desk, "position:players", "position-players", "2"))["standings"]) == 2


def test_markers_come_out_of_the_stack_until_the_box_has_no_more():
    desk = choose(editing(), "queue 0 1", "recruit:3")
    assert position(desk)["queue"][0] == "plain:1, recruit:3"
    for _ in range(5):
        choose(desk, "give markers", "draw-bonus")
    assert "Draw a bonus" in problem(desk)
    while problem(desk):
        edit(desk, "take markers draw-bonus")
    queued = "".join(position(desk)["queue"]).count("draw-bonus")
    assert holdings(desk, "markers")[0] == ["draw-bonus"] * (4 - queued)


def test_bonus_markers_are_given_taken_and_left_unknown():
    desk = choose(choose(editing(), "give bonuses", "gold:2"), "give bonuses", "once:3")
    edit(desk, "take bonuses gold:2", "seat 1")
    assert 'value="once:3"' not in desk.page.html
    own, unknown = holdings(choose(desk, "give bonuses", "?"), "bonuses")
    assert own == ["once:3"] and len(unknown) == 1


def test_the_next_stones_can_be_named():
    desk = choose(choose(editing(), "give stones", "0"), "give stones", "14")
    assert shown(edit(desk, "take stones 0")).state.next_stones == ((2, 0),)


def test_an_edit_keeps_the_order_of_the_stack_and_a_new_seed_shuffles_it():
    desk = edit(editing(), "add pool 1")
    stack = shown(desk).state.stack
    assert shown(edit(desk, "add pool 1")).state.stack == stack
    shuffled = shown(send(desk, "position:seed", "position-seed", "77")).state.stack
    assert shuffled != stack and sorted(shuffled) == sorted(stack)


@pytest.mark.parametrize(
    ("action", "typed"), [("set points 0", "many"), ("set reputation 0", "9"), ("set round", "99")]
)
def test_a_bad_number_is_named_and_kept_through_a_reload_until_it_is_undone(action, typed, monkeypatch):
    desk = choose(editing(), action, typed)
    assert action.split()[1] in problem(desk).lower() and typed in problem(desk)
    assert problem(reloaded(desk, monkeypatch)) == problem(desk)
    assert holdings(edit(desk, "undo"), "points") == [9, 8]


def test_the_target_ends_the_game_and_fewer_points_open_it_again():
    desk = choose(editing(), "set points 0", "42")
    assert shown(desk).decision is None and "Final standings | 1st | A | Ada | 42 | 2nd" in desk.page.text
    assert shown(edit(editing(shown(desk)), "add points 0 -1")).decision.kind == "bid"


def test_bids_stay_through_an_edit_and_a_turn_under_way_is_taken_back_to_edit_the_map():
    for desk in (editing(auction()), editing(auction()).act("cards").act("lift-curtain")):
        edit(desk, "region horn", "traders 0 1")
        assert (shown(desk).decision.player, holdings(desk, "traders")[0]) == ("Cy", {"horn": 1})
    desk = editing(rivals())
    assert not desk.page.values("position:region")
    assert "cape" in edit(desk, "keep-moves 0").page.values("position:region")


def test_an_imagined_turn_has_no_start_so_an_edit_begins_its_round_anew():
    game = rivals()
    game.play("stake 2")
    desk = edit(editing(game).act("cards").act("lift-curtain"), "region cape", "traders 1 1")
    assert (holdings(desk, "traders"), holdings(desk, "influence")) == ([{"cape": 3}, {"cape": 3}], [5, 5])
    assert (position(desk)["pool"], shown(desk).decision.kind) == (1, "bid")


def test_a_new_position_begins_with_an_empty_map_in_round_1():
    desk = edit(
        Desk(lang="de").act("game", "heart-of-africa").act("new-position"), "region cape", "traders 2 1"
    )
    assert holdings(desk, "traders") == [{}, {}, {"cape": 1}, {}]
    assert holdings(edit(desk, "new"), "traders") == [{}] * 4
    assert (position(desk)["round"], shown(desk).decision.kind) == (1, "bid")


def test_an_owners_components_stay_through_edits():
    game = mcnb.new_game("heart-of-africa", 2, seed=1, rules={"components": own_box(8)})
    desk = edit(editing(game), "region land-3", "traders 1 1")
    send(desk, "position:rule", "position-rule-target_score", "60", "target_score")
    assert (holdings(desk, "traders"), shown(desk).state.rules.target) == ([{}, {"land-3": 1}], 60)


def test_the_turn_panel_says_whether_a_click_on_the_map_edits_or_plays():
    desk = editing()
    assert "a click on the map edits a region" in desk.page.text
    assert "click what is lit" not in desk.page.text
    assert "click what is lit" in desk.act("side", "lines").page.text


def exported(desk):
    desk.downloads.clear()
    (content,) = edit(desk, "export").downloads.values()
    return tomllib.loads(content.decode())


def test_an_unknown_marker_stays_unknown_through_export_and_on_the_table():
    desk = choose(edit(editing(table(player(9, 6), player(8, 5), round=9)), "seat 1"), "give bonuses", "?")
    again = editing(mcnb.load(exported(desk)))
    for each in (desk, again):
        file = exported(each)
        assert (file["players"][1]["bonuses"], file.get("sold")) == (["?"], None)
        assert not any(file["decks"].values())
        assert 'class="bonus down"' in each.page.html and "1st" in each.page.text


def test_a_marker_that_is_named_for_a_rival_has_been_seen_unless_the_box_is_unticked():
    desk = choose(edit(editing(), "seat 1"), "give bonuses", "gold:2")
    assert shown(desk).view("Ada").position()["players"][1]["bonuses"] == ["gold:2"]
    choose(desk, "shown", False)
    assert shown(desk).view("Ada").position()["players"][1]["bonuses"] == ["?"]


def test_markers_that_were_only_imagined_go_into_the_editor_as_unknown():
    game = table(player(9, 6, bonuses=["gold"]), player(8, 5, bonuses=["once", "post"], shown=["post"]))
    game.bots = (None, "standard")
    file = exported(editing(game))
    assert [each["bonuses"] for each in file["players"]] == [["gold:2"], ["?", "post:2"]]
    assert not any(file["decks"].values())


def test_a_marker_put_in_the_queue_leaves_the_sold_ones_alone_while_the_box_has_more():
    desk = choose(
        editing(table(player(9, 6), player(8, 5), round=2, sold=["2", "3"])), "queue 0 1", "plain:2"
    )
    assert position(desk)["sold"] == ["plain:2", "plain:3"]


@pytest.mark.parametrize(
    ("steps", "start"),
    [
        ([("set round", "x")], "Runde: "),
        ([("set round", "41")], "Markerpaare: Das sind 4 Paare"),
        ([("set pool", "x")], "Pool: "),
        ([("set pool", "1000")], "Einfluss: In dieser Stellung"),
        ([("set points 0", "x")], "Spieler 1 (Ada): Siegpunkte: "),
        ([("set influence 0", "x")], "Spieler 1 (Ada): Einfluss: "),
        ([("set reputation 0", "9")], "Spieler 1 (Ada): Reputation: "),
        ([("seed", "x")], "Seed: "),
        ([("rule target_score", "x")], ""),
        ([("rule round_limit", "x")], ""),
        ([("give markers", "recruit")] * 5, "Anwerben: In dieser Stellung"),
        ([("give bonuses", "?")] * 10, "Sonder-SP-Marker: In dieser Stellung"),
        ([("price gold 9", "")], "Rohstoffbörse: Gold: "),
        ([("region cape", ""), ("traders 0 20", "")], "Spieler 1 (Ada): "),
        ([("region cape", ""), ("traders 0 500", "")], "Spieler 1 (Ada): Händler: Kap"),
        ([("region cape", ""), ("neutrals 30", "")], "Neutrale Händler: "),
        ([step for site in SITES for step in ((f"region {site}", ""), ("tile gold", ""))], "Rohstoffe: Gold"),
    ],
)
def test_a_wrong_field_is_named_as_on_the_screen(steps, start):
    assert german_problem(table(player(9, 6), player(8, 5)), steps).startswith(start)


def test_renaming_a_player_through_anothers_name_changes_nothing_else():
    game = adas_palavers(player(9, 6, {"cape": 2, "horn": 2}), player(20, 5, {"cape": 1, "horn": 1}))
    desk = editing(play(game, "palaver cape with Ben"))
    before = exported(desk)
    assert "palaver cape with Ben" in before["moves"]
    for name in ("Ad", "Ada", "Adam"):
        send(desk, "position:name", "position-name-1", name, "1")
        assert bool(problem(desk)) == (name == "Ada")
    assert repr(exported(desk)) == repr(before).replace("Ben", "Adam")


def test_the_last_neutral_can_be_taken_off_the_map():
    desk = edit(
        editing(table(player(9, 6), player(8, 5), neutrals={"horn": 1})), "region horn", "neutrals -1"
    )
    assert position(desk)["neutrals"] == mcnb.load(exported(desk)).position()["neutrals"] == {}
