"""The position editor."""

import tomllib

import pytest

from tests.games.tables import (
    cash,
    colonies,
    holdings,
    industries,
    intrigue,
    open_text,
    place,
    play_out,
    player,
    position_text,
    save_data,
    turn,
)
from tests.ui.desk import Desk
from tests.ui.what_if.exploring import exploring, market, placing, prices, reloaded, send, shown


def editing(**keys):
    return exploring(market(**keys), "position")


def exported(desk):
    desk.downloads.clear()
    (content,) = desk.act("position:export").downloads.values()
    return content.decode()


def test_both_charts_and_the_scores_follow_each_edit():
    desk = editing().act("position:industry", "new transport:1").act("position:industry", "1 transport:3+1")
    assert industries(shown(desk))[0] == "factories:4 transport:3+1"
    assert prices(desk) == ["■4", "◆1", "▲6"]
    assert [trace["y"][-1] for trace in desk.charts["timeline"]["data"][:3]] == [4, 1, 6]
    # Levels 8, market leader in factories 1, a colony 1, dominance 1, and 8 M are 2.
    assert "13 points" in desk.act("position:pay", "1").page.texts


def test_players_round_start_player_rules_and_decks_can_be_set():
    desk = send(editing(), "position:players", "position-players", "3")
    send(desk, "position:start", "position-start", "2")
    send(desk, "position:name", "position-name-2", "<i>Cy</i>", "2")
    send(desk, "position:round", "position-round", "7")
    send(desk, "position:rule", "position-rule-racket", " 5 ", "racket")
    send(desk, "position:rule", "position-rule-closed_discs", "1,1,1,1,1,1,3", "closed_discs")
    send(desk, "position:stack", "position-stack-intrigue", "racket", "intrigue")
    game = open_text(exported(desk))
    assert (turn(game), game.position()["round"]) == (("<i>Cy</i>", "place"), 7)
    assert game.position()["rules"] == {"racket": 5, "closed_discs": [1, 1, 1, 1, 1, 1, 3]}
    assert game.state.shuffled("intrigue")[0] == "racket"
    assert "<i>" not in desk.page.html
    assert turn(shown(send(desk, "position:players", "position-players", "2"))) == ("Yellow", "place")


def test_pawns_stay_through_edits_and_are_exported_as_moves():
    desk = placing(editing(), "colonies", "exchange transport").act("position:pay", "1")
    assert holdings(shown(desk), "pawns") == [["colonies 1"], ["exchange transport"]]
    assert tomllib.loads(exported(desk))["moves"] == ["place colonies", "place exchange transport"]
    assert holdings(shown(desk.act("position:keep-moves", "1")), "pawns") == [["colonies 1"], []]


def test_unseen_cards_and_guesses_stay_open_in_the_export_and_after_a_reload(monkeypatch):
    desk = send(editing().act("position:colony", "+ ?"), "position:cash", "position-cash-0", "3-9", "0")
    placing(desk, "intrigue").act("bot", "round").finish_work().act("back", "line")
    desk = reloaded(desk, monkeypatch)
    desk.app.what_if.current_study.download = desk.downloads.__setitem__
    yellow = tomllib.loads(exported(desk))["players"][0]
    assert (yellow["colonies"], yellow["cash"]) == (["asia", "?"], "3-9")
    assert (colonies(shown(desk))[0], cash(shown(desk))[0]) == ("asia ?", "3-9")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda desk: [desk.act("position:colony", "+ india") for _ in range(6)], "7 cards of India"),
        (lambda desk: send(desk, "position:round", "position-round", "3"), "MC-3.1"),
        (lambda desk: send(desk, "position:cash", "position-cash-0", "lots", "0"), "or a guess such as 3-9"),
        (lambda desk: send(desk, "position:cash", "position-cash-0", "9-3", "0"), "amount first: 3-9"),
        (lambda desk: send(desk, "position:name", "position-name-0", "Blue", "0"), "Two players"),
        (lambda desk: send(desk, "position:rule", "position-rule-racket", "-1", "racket"), "Racket pays: "),
    ],
    ids=["box", "closed disc", "cash", "guess", "name", "rule"],
)
def test_an_impossible_position_says_why_and_keeps_the_edits(spoil, cause, monkeypatch):
    desk = placing(editing(), "colonies")
    spoil(desk)
    desk = reloaded(desk.act("position:seat", "1").act("position:industry", "0 raw-materials:4"), monkeypatch)
    assert cause in desk.page.text and not desk.page.values("move")
    assert prices(desk) == ["■4", "◆1", "▲2"]
    assert desk.app.what_if.current_study.tab.player["industries"][0] == "raw-materials:4"


def test_every_tab_says_that_the_position_is_impossible_until_it_is_mended():
    desk = send(editing(), "position:cash", "position-cash-0", "abc", "0")
    for tab in ("lines", "advice", "review", "exchange", "house-rules"):
        page = desk.act("side", tab).page
        assert "All tabs work on the last possible table" in page.text
        assert page.values("side").count("position") == 2
    send(desk.act("side", "position"), "position:cash", "position-cash-0", "5", "0")
    assert "impossible" not in desk.page.text and not desk.page.values("take-back")


def test_mending_the_cause_brings_the_edits_made_meanwhile_onto_the_table():
    desk = send(placing(editing(), "colonies"), "position:round", "position-round", "3")
    desk.act("position:industry", "0 ").act("position:keep-moves", "0")
    assert (prices(desk)[0], shown(desk).position()["round"]) == ("■0", 3)


def test_editing_a_moment_of_a_game_loses_none_of_its_lines():
    game = market(round=8)
    play_out(game)
    desk = exploring(game).act("back", "round")
    send(desk, "lines:name", "lines-name-0", "Mine", "0")
    before = save_data(shown(desk))["moves"], cash(shown(desk))
    desk.act("side", "position").act("position:pay", "1").act("position:pay", "1")
    assert (shown(desk).position()["round"], cash(shown(desk))[0]) == (9, before[1][0] + 2)
    assert "Mine" in desk.act("page", "home").page.texts
    desk.act("page", "what-if").act("position:undo").act("position:undo")
    assert (save_data(shown(desk))["moves"], shown(desk).lines) == (before[0], ("Mine",))


def test_editing_imagined_cards_keeps_the_pawns_placed_before():
    desk = Desk(place(market(), "intrigue", "colonies"), [None, "standard"]).act("what-if", "position")
    position = shown(desk).position()
    position["players"][0]["cash"] += 1
    position["players"][1]["colonies"] = ["?"]  # an edit makes no fact of what was imagined
    assert shown(desk.act("position:pay", "1")).position() == position


def test_the_position_is_played_on_from_the_seat_chosen():
    desk = editing().act("position:pay", "1").act("play-on", **{"play-0": "random", "play-1": "human"})
    assert (desk.app.showing, desk.playback.bots, cash(desk.playback.game)) == (
        "play",
        ("random", None),
        [8, 7],
    )
    assert "Asia" not in desk.page.text
    assert turn(desk.act("skip").playback.game) == ("Blue", "place")


def test_guesses_look_unknown_and_come_back_from_an_opened_export():
    desk = editing().act("position:seat", "1").act("position:colony", "+ ?").act("position:colony", "+ ?")
    first = exported(send(desk, "position:cash", "position-cash-1", "3-9", "1"))
    desk = Desk().act("page", "what-if").act("open", "x.toml", first.encode()).act("side", "position")
    assert tomllib.loads(exported(desk)) == tomllib.loads(first)
    texts = desk.page.texts
    assert {"3–9 M ?", "2 unseen"} <= set(texts)
    # Blue has industries of 3 and two market leads, 3 colonies of which 1 to 3 dominate, and 3 to 9 M.
    assert "9–13 points" in texts
    blue = desk.act("tab", "points").charts["timeline"]["data"][1]
    assert blue["y"][-1] == 9
    assert [trace.get("name") for trace in desk.act("tab", "cash").charts["timeline"]["data"]] == [
        "Yellow",
        None,
    ]


def test_a_game_opened_at_the_table_keeps_its_guesses_on_the_way_to_the_editor():
    file = position_text(player("", "asia"), player("", "india asia ?", "3-9", seen=["asia"]))
    desk = Desk().act("open", "x.toml", file.encode()).act("what-if", "position")
    blue = tomllib.loads(exported(desk))["players"][1]
    assert (blue["cash"], blue["colonies"], blue["seen"]) == ("3-9", ["asia", "?", "?"], ["asia"])


def test_a_colony_that_is_named_for_a_rival_is_one_that_was_seen():
    desk = editing().act("position:seat", "1").act("position:colony", "+ asia").act("position:colony", "+ ?")
    assert colonies(shown(desk).view("Yellow"))[1] == "asia india ?"
    assert colonies(shown(send(desk, "position:seen", "position-seen", False)).view("Yellow"))[1] == "? ? ?"


def test_playing_on_from_guesses_is_a_game_with_real_cash():
    desk = send(editing(), "position:cash", "position-cash-0", "3-9", "0")
    assert cash(desk.act("play-on", **{"play-0": "human", "play-1": "random"}).playback.game)[0] in range(
        3, 10
    )


def test_typing_a_name_through_another_players_changes_nothing_else():
    desk = placing(send(editing(), "position:start", "position-start", "1"), "intrigue")
    before = shown(desk).position()
    assert (
        "Blue"
        in send(desk, "position:name", "position-name-0", "Blue", "0").page.text.partition("impossible")[2]
    )
    before["players"][0]["name"] = "Bluebell"
    assert shown(send(desk, "position:name", "position-name-0", "Bluebell", "0")).position() == before


def test_a_rename_reaches_the_moves_that_name_the_player():
    rivals = player("", "asia"), player("", "india")
    desk = exploring(intrigue("colonial-contract", player(), *rivals)).act("move", "inspect Red")
    send(desk.act("side", "position"), "position:name", "position-name-2", "Cy", "2")
    assert tomllib.loads(exported(desk))["moves"][-1] == "inspect Cy"


@pytest.mark.parametrize(
    ("act", "field", "seat", "words"),
    [("cash", "cash-0", "0", "Spieler 1 (Gelb): Geld: "), ("seed", "seed", "", "höchstens 18 Stellen")],
)
def test_a_mistake_is_named_with_the_labels_of_the_screen(act, field, seat, words):
    assert (
        words
        in send(editing().act("lang", "de"), f"position:{act}", f"position-{field}", "x", seat).page.text
    )
