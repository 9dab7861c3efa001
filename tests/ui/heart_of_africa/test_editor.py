"""Heart of Africa's position editor."""

import pytest

import mcnb
from tests.games.tables import open_text
from tests.ui.desk import Desk
from tests.ui.heart_of_africa.tables import auction, own_box, player, rivals, table
from tests.ui.what_if.exploring import explorer, exploring, reloaded, send, shown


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
    return str(explorer(desk).tab.problem or "")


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
    assert len(now["sold"]) == 2 * 29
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
    desk = editing()
    stack = shown(desk).state.stack
    assert shown(edit(desk, "add pool 1")).state.stack == stack
    shuffled = shown(send(desk, "position:seed", "position-seed", "77")).state.stack
    assert shuffled != stack and sorted(shuffled) == sorted(stack)


@pytest.mark.parametrize(
    ("action", "typed"), [("set points 0", "many"), ("set reputation 0", "9"), ("set round", "99")]
)
def test_a_bad_number_is_named_and_kept_through_a_reload_until_it_is_undone(action, typed, monkeypatch):
    desk = choose(editing(), action, typed)
    assert action.split()[1] in problem(desk) and typed in problem(desk)
    assert problem(reloaded(desk, monkeypatch)) == problem(desk)
    assert holdings(edit(desk, "undo"), "points") == [9, 8]


def test_the_target_ends_the_game_and_fewer_points_open_it_again():
    desk = choose(editing(), "set points 0", "42")
    assert shown(desk).decision is None and "Final standings | 1st | A | Ada | 42 | 2nd" in desk.page.text
    assert shown(edit(editing(shown(desk)), "add points 0 -1")).decision.kind == "bid"


def test_bids_stay_through_an_edit_and_a_turn_under_way_is_taken_back_to_edit_the_map():
    for desk in (editing(auction()), editing(auction()).act("cards").act("unveil")):
        edit(desk, "region horn", "traders 0 1")
        assert (shown(desk).decision.player, holdings(desk, "traders")[0]) == ("Cy", {"horn": 1})
    desk = editing(rivals())
    assert not desk.page.values("position:region")
    assert "cape" in edit(desk, "keep-moves 0").page.values("position:region")


def test_an_imagined_turn_has_no_start_so_an_edit_begins_its_round_anew():
    game = rivals()
    game.play("stake 2")
    desk = edit(editing(game).act("cards").act("unveil"), "region cape", "traders 1 1")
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
