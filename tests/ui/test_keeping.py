"""Setting up, saving, opening, exporting and autosaves."""

import csv
import errno
import io
import json
import os

import pytest

import mcnb
from mcnb.core import saves
from tests.games.tables import place, player, table
from tests.ui.desk import Desk

FORM = {"players": "2", "seat-0": "human", "seat-1": "random", "name-0": " Anna Lena ", "name-1": ""}


def started():
    return Desk().act("start", **FORM, seed="5").act("move", "place colonies")


def autosaves(home):
    return sorted((home / "games").glob("*"))


def test_play_now_seats_one_human_among_three_bots_and_asks_for_a_move():
    desk = Desk().act("play-now")
    assert desk.playback.bots == (None, "level-1", "level-1", "level-1")
    assert "Your move: first pawn" in desk.page.text


def test_the_form_sets_names_seats_roles_house_rules_and_seed():
    fields = {"rule-roles": True, "rule-closed_discs": "2, 5", "rule-racket": "", "seed": " 12 "}
    desk = Desk().act("start", **FORM, **fields)
    same = mcnb.new_game(
        "million-club", ["Anna Lena", "Blue"], seed=12, rules={"roles": True, "closed_discs": [2, 5]}
    )
    assert desk.playback.game.position() == same.position()
    assert desk.playback.bots == (None, "random")


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("rule-colony_cost", "two", 'Cost of a colony: "two" is not a whole number'),
        ("name-1", "anna lena", "Two players are called"),
        ("name-1", "x" * 41, "longer than 40 characters"),
        ("seed", "abc", 'Seed: "abc" won’t do'),
    ],
)
def test_a_mistake_in_the_form_is_named_and_what_was_typed_stays(field, value, cause):
    desk = Desk().act("start", **FORM | {field: value})
    assert cause in desk.notice
    assert desk.playback is None
    assert {"name": field, "value": value}.items() <= next(
        e for e in desk.page.elements if e.get("name") == field
    ).items()


@pytest.mark.parametrize(("kind", "name"), [("game", "x.json"), ("position", "x.toml")])
def test_what_is_saved_opens_again(kind, name):
    desk = started().act("skip")
    other = Desk().act("open", name, desk.download(kind))
    assert other.playback.game.position() == desk.playback.game.position()
    assert other.page.values("move") == desk.page.values("move")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "game": "million-cl', "damaged or cut off"),
        (b'{"cells": []}', "not a game saved by mcnb"),
        (b'{"format": 99, "game": "million-club"}', "from a newer mcnb"),
        (b" " * (saves.MAX_BYTES + 1), "too large"),
        (b'game = "million-club"\nrond = 3', 'Did you mean "round"'),
    ],
    ids=["damaged", "foreign", "newer", "large", "mistyped"],
)
def test_a_bad_file_is_named_with_its_cause_and_the_game_goes_on(content, cause, home):
    desk = started()
    game, kept = desk.playback.game, [path.read_bytes() for path in autosaves(home)]
    assert desk.act("open", "bad.json", content).notice.startswith("bad.json: ")
    assert cause in desk.notice
    assert desk.playback.game is game
    assert [path.read_bytes() for path in autosaves(home)] == kept


def test_a_game_is_listed_and_resumed_with_its_seats():
    desk = started()
    later = Desk().act("page", "home")
    assert "Anna Lena, Blue | Million Club · Round 1" in later.page.text
    later.act("reopen", *later.page.values("reopen"))
    assert later.playback.game.events == desk.playback.game.events
    assert later.playback.bots == (None, "random")


def test_two_tabs_on_one_game_both_keep_their_moves(home):
    first = started()
    second = Desk().act("reopen", first.app.table.autosave.id)
    first.act("skip").act("move", "place intrigue")
    second.act("skip").act("move", "place industries")
    kept = [mcnb.load(path).position()["players"][0]["pawns"] for path in autosaves(home)]
    assert sorted(any("intrigue" in pawn for pawn in pawns) for pawns in kept) == [False, True]


def test_a_full_disk_is_reported_and_the_game_and_its_earlier_file_stay(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    desk = started()
    (file,) = autosaves(home)
    earlier = file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "the disk is full" in desk.act("skip").notice
    assert (autosaves(home), file.read_bytes()) == ([file], earlier)
    assert not desk.act("move", "place intrigue").notice
    assert mcnb.load(file).events == desk.playback.game.events


def test_a_damaged_autosave_is_listed_says_why_and_is_left_alone(home, monkeypatch):
    id = started().app.table.autosave.id
    (file,) = autosaves(home)
    file.write_text(json.dumps(json.loads(file.read_text()) | {"current": 99}))
    damaged = file.read_bytes()
    monkeypatch.setenv("QUERY_STRING", f"game={id}&lang=de")
    dashboard = mcnb.Dashboard()
    assert "Der Spielstand ist beschädigt" in dashboard._html
    assert "Nicht lesbar" in dashboard._html
    assert (dashboard.game, file.read_bytes()) == (None, damaged)


def test_the_address_names_only_autosaves(home, monkeypatch):
    mcnb.new_game("million-club").save(home / "elsewhere.json")
    (home / "games").mkdir()
    monkeypatch.setenv("QUERY_STRING", "game=../elsewhere")
    assert mcnb.Dashboard().game is None


@pytest.mark.parametrize(("lang", "delimiter"), [("en", ","), ("de", ";")])
def test_the_log_and_the_prices_export_as_csv_in_which_a_name_is_no_formula(lang, delimiter):
    game = table(
        player("factories:2", name="=1+1"),
        player("transport:1", name='Zoë, "Z"'),
        rules={"privileges": False},
    )
    place(game, *["exchange factories"] * 4).play("develop factories:2")
    desk = Desk(game, [None, "standard"], lang)

    def rows(kind):
        return list(csv.DictReader(io.StringIO(desk.download(kind).decode("utf-8-sig")), delimiter=delimiter))

    log, prices = rows("log"), rows("prices")
    assert [row["rule"] for row in log] == [event.rule for event in game.events]
    assert {row["player"] for row in log} == {"'=1+1", 'Zoë, "Z"', ""}
    assert not [cell for row in log + prices for cell in row.values() if cell.startswith("=")]
    assert [(row["factories"], row["transport_margin"]) for row in prices] == [("2", "-1"), ("3", "-2")]
