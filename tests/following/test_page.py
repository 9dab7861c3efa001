"""The page beside the board."""

from collections import defaultdict
from random import Random

import pytest

import mcnb
from mcnb.course.progress import Progress
from mcnb.course.puzzles.own import OwnPuzzles
from tests.following.real_table import Witness, played
from tests.following.test_entries import DEAL, HAND, TO_COLONIES, entered, moves
from tests.ui.desk import Desk, reloaded
from tests.ui.stage import staged

OFFERS = ("enter", "correct", "undo", "dialog", "close", "tab", "figure", "round", "look", "rule")


def test_the_set_up_keeps_its_names_and_seat_through_a_reload():
    desk = Desk().act("page", "follow-setup").act("form", players="2", me="1", **{"name-1": "<b>Ben"})
    desk = reloaded(desk).act("follow")
    assert desk.app.follow.followed.followed_by == "<b>Ben"
    assert "<b>Ben" not in desk.page.html


def test_a_game_that_cannot_be_followed_is_not_offered():
    assert "follow-setup" in Desk().act("game", "imperial-2030").page.values("page")
    assert "follow-setup" not in Desk().act("game", "heart-of-africa").page.values("page")


def test_entries_outlast_a_reload_and_another_game():
    desk = reloaded(Desk(entered(*DEAL)).act("enter", "place colonies"))
    desk.act("page", "home").act("play-now").act("page", "home")
    assert "followed" in desk.page.text
    desk.act("reopen", desk.page.values("reopen")[1])
    assert moves(desk.app.follow.followed.entries) == TO_COLONIES[:4]


def test_advice_comes_only_on_request_and_only_for_the_follower():
    desk = Desk(entered(*DEAL))
    assert "hinted" not in desk.page.html
    assert "hinted" in desk.act("advice").page.html
    assert "hinted" not in desk.act("enter", "place colonies").act("advice").page.html


def test_a_contradiction_leads_to_the_earlier_entry_and_undo_takes_the_correction_back():
    desk = Desk(entered(*TO_COLONIES, *HAND, "pass", "pass", "draw asia", closed_discs=[1]))
    before = desk.app.follow.followed.entries
    assert "Correct entry 10" in desk.act("enter", "draw asia").page.text
    desk.act("correct", "10").act("enter", "draw asia")
    assert "draw asia" in desk.app.follow.followed.decision.options
    assert reloaded(desk).act("undo").app.follow.followed.entries == before


def test_the_browsers_back_ends_a_correction_and_never_begins_one():
    desk = Desk(entered(*TO_COLONIES))
    present, correction = desk.app.place, desk.act("correct", "4").app.place
    assert correction != present
    assert "You are correcting" in desk.act("page", "rules").act("place", correction).page.text
    for place in (present, correction):
        assert "You are correcting" not in desk.act("place", place).page.text and desk.app.place == place
    assert moves(desk.app.follow.followed.entries) == TO_COLONIES
    assert desk.act("correct", "4").act("enter", "place intrigue").app.place == correction
    assert desk.act("page", "rules").act("page", "play").app.place == present


def test_steps_on_one_figure_make_one_entry():
    desk = Desk(entered(*DEAL)).act("dialog", "figures")
    game = desk.app.follow.followed
    desk.act("figure", "0/8").act("figure", "0", **{"figure-0": " 11 "})
    assert (moves(game.entries)[3:], desk.app.dialog) == (["set cash Ann 11"], "figures")
    assert moves(desk.act("figure", "0/7").app.follow.followed.entries) == DEAL
    assert "Cash" in desk.act("figure", "0", **{"figure-0": "lots"}).notice


def test_a_position_of_the_editor_is_followed_from_there():
    desk = Desk().act("page", "follow-setup").act("follow-position", players="3", me="2", **{"name-2": "Cy"})
    assert 'value="2" selected="">Cy<' in desk.act("dialog", "play-on").page.html
    game = desk.act("follow-here", me="2").app.follow.followed
    assert (game.followed_by, game.decision.kind) == ("Cy", "place")
    assert [each["colonies"] == ["?"] for each in game.position()["players"]] == [True, True, False]


def test_its_files_and_its_link_open():
    desk = Desk(entered(*TO_COLONIES, *HAND))
    again = Desk().act("open", "evening.json", desk.download("game"))
    assert moves(again.app.follow.followed.entries) == [*TO_COLONIES, *HAND]
    link = mcnb.link(desk.app.follow.followed, site="https://example.org/")
    assert mcnb.load(link).view("Ann").position()["players"] == desk.app.follow.followed.position()["players"]


@pytest.mark.parametrize("title", ["million-club", "imperial-2030"])
def test_whatever_the_page_offers_leads_to_a_page_that_can_be_drawn(title):
    desk, random, tabs = Desk(entered(title=title)), Random(title), set()
    for number in range(90):
        offers = defaultdict(list)
        for each in desk.page.elements:
            if each.get("data-act") in OFFERS and "disabled" not in each:
                offers[each["data-act"]].append(each.get("data-value"))
        if tab := min({*offers["tab"]} - tabs, default=None) if number % 4 == 0 else None:
            tabs.add(tab)
            desk.act("tab", tab)
            continue
        act = random.choice([each for each in (*sorted(offers), "enter", "enter", "enter") if offers[each]])
        desk.act(act, random.choice(offers[act]))
    assert {"money", "sources"} & tabs and desk.app.follow.followed.entries


def test_its_accounts_and_charts_are_those_of_any_game():
    game = entered(*TO_COLONIES, *HAND, "pass", "pass")
    assert [*mcnb.rounds(game).cash] == game.state.cash
    assert mcnb.money_chart(game).data and mcnb.price_chart(game.view()).data


def test_a_notebooks_table_enters_into_the_very_game():
    table = mcnb.Table(game := entered(*DEAL))
    table._handle_custom_msg({"act": "enter", "value": "place colonies", "turn": table._app.turn}, [])
    table.close()
    assert moves(game.entries) == TO_COLONIES[:4]


def test_a_whole_game_is_followed_by_touch_with_a_correction_and_a_review(browser):
    real = played("million-club", 3, players=2, bots=("random", "standard"))
    witness, slip = Witness(real, 0), None
    with staged(browser, "phone") as stage:
        stage.show(desk := Desk())
        stage.page.locator("[data-value=follow-setup]").scroll_into_view_if_needed()
        stage.tap("[data-value=follow-setup]")
        stage.page.select_option("[name=players]", "2")
        stage.answer()
        for seat, name in enumerate(real.players):
            stage.page.locator(f"[name=name-{seat}]").evaluate("(field, name) => field.value = name", name)
        stage.tap("[data-act=follow]")
        game, true = desk.app.follow.followed, mcnb.new_game("million-club", real.players, follow="Ann")
        while true.decision:
            entry = witness.entry(true)
            true.play(entry)
            if slip is None and entry.startswith("place exchange") and true.state.unplaced_pawns()[1:]:
                slip = true.entry(-1)
                entry = next(each for each in game.decision.options if "exchange" in each and each != entry)
            stage.touch(f".key[data-value='{entry}']")  # without scrolling: it must be under the thumb
            stage.act()
            stage.send(desk)  # it is drawn only once the finger's press is over
            stage.page.locator(f".mcnb[data-turn='{desk.app.turn}']").wait_for()
            if slip and true.entry_count == slip.number + 2:
                stage.tap(f".entry[data-value='{slip.number}']")
                stage.tap(f".key[data-value='{slip.move}']")
        assert slip and game.entries == true.entries
        stage.show(desk)
        assert stage.page.locator("dialog .total td.points").all_inner_texts() == [
            str(each.total) for each in sorted(real.scores().values(), key=lambda each: each.rank)
        ]
        stage.tap("dialog [data-value=review]")
        assert stage.shows(".findings li") and OwnPuzzles(Progress(), "million-club").waiting
