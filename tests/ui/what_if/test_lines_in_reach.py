"""The user's lines never leave the screen without a word, and there is always a way back to them."""

import pytest

import mcnb
from tests.games.tables import cash, place, play_out
from tests.ui.desk import Desk
from tests.ui.what_if.exploring import current_study, exploring, market, placing, reloaded, send, shown

SEATS = [None, "standard"]


def named(desk, name="<i>Mine"):
    return send(placing(desk, "colonies"), "lines:name", "lines-name-0", name, "0")


def edited():
    return (
        named(exploring(market())).act("side", "position").act("position:pay", "1").act("position:pay", "1")
    )


def moved_on():
    desk = named(Desk(market(), SEATS).act("what-if")).act("page", "play")
    return placing(desk, "intrigue").act("skip").act("page", "what-if")


@pytest.mark.parametrize("replace", [edited, moved_on])
@pytest.mark.parametrize("reloads", [False, True])
def test_replaced_lines_are_named_and_one_click_away(replace, reloads, monkeypatch):
    desk = reloaded(replace(), monkeypatch) if reloads else replace()
    assert not shown(desk).lines
    assert "Your earlier lines are kept: <i>Mine" in desk.page.text and "<i>" not in desk.page.html
    assert shown(desk.act("take-back")).lines == ("<i>Mine",)
    assert current_study(desk).tab.name == "lines"


def test_going_back_sets_the_edited_position_aside_in_turn():
    assert cash(shown(edited().act("take-back").act("take-back"))) == [9, 7]


def test_the_note_goes_when_it_is_closed_or_the_edits_are_undone(monkeypatch):
    assert not reloaded(edited().act("leave-aside"), monkeypatch).page.values("take-back")
    assert not edited().act("position:undo").act("position:undo").page.values("take-back")


def test_a_table_without_work_goes_without_a_note():
    assert not exploring(market(), "position").act("position:pay", "1").page.values("take-back")


def test_a_notebook_has_the_way_back_without_any_file():
    game, desk = place(market(), "colonies"), Desk()
    game.name_line("Mine")
    widget = mcnb.WhatIf(game)
    desk.app = widget._app
    desk.act("side", "position").act("position:pay", "1").act("take-back")
    assert widget.game.lines == ("Mine",)
    widget.close()


def test_the_first_page_lists_older_pages_on_request():
    for number in range(6):
        desk = named(exploring(market()), f"Plan {number}")
    assert len(desk.act("page", "home").page.values("reopen-what-if")) == 4
    page = desk.act("all-studies").page
    assert {f"Plan {number}" for number in range(6)} <= set(page.texts)
    assert not page.values("all-studies")


@pytest.mark.parametrize(("page", "is_over"), [("home", False), ("home", True), ("what-if", False)])
def test_a_save_with_lines_says_so_and_leads_to_them(page, is_over):
    game = Desk(place(market(round=9), "colonies", "intrigue"), SEATS).playback.game
    if is_over:
        play_out(game)
    assert not Desk().act("open", "game.json", game.as_save()).page.values("show-lines")
    game.name_line("Mine")
    desk = Desk().act("page", page).act("open", "game.json", game.as_save())
    assert desk.page.values("show-lines") and not desk.app.dialog
    assert ("real cards face up" in desk.page.text) != is_over
    assert "Mine" in desk.act("show-lines").page.texts
