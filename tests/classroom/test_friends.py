"""An evening of friends. Every page and notice that these tests read is searched for a school's words."""

import base64
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

import mcnb
from examples.commons.commons import SPEC
from mcnb.classroom import friends
from mcnb.classroom.changes import Changes
from mcnb.classroom.friends.state import Evenings
from mcnb.classroom.repository import ClassRepository
from mcnb.core.registry import GAMES
from mcnb.core.text import Catalog
from mcnb.ui.model import TableModel
from tests.classroom.evenings import SCHOOL
from tests.classroom.rooms import AtOnce, Never
from tests.ui.desk import Desk

SAMPLES = Path(__file__).parent / "samples"


class Broken(AtOnce):
    def result(self, function, *arguments):
        raise mcnb.Error("It broke off.")


def snapshot(night):
    table = night.table
    return table.names, table.turn, table.plans, table.game.position(), [*map(str, table.game.events)]


def agree(night, wish):
    for phone in night.phones.values():
        phone.allow(wish)


def put_aside(screen):
    return screen.act("dialog", "aside").click("Put the game aside")


def saved(screen):
    return base64.b64decode(screen.click("Save").app.extras["content"])


# Before the game


def test_the_first_to_join_picks_for_all_and_bots_fill_the_rest(night):
    assert "Take a seat" in night.phone().page.text and "first to join" in night.computer.page.text
    night.join("Ann", "Ben")
    assert "Ann picks the game now" in night["Ben"].act("start").notice
    assert "Ann picks the game now" in night["Ben"].act("choose", "size", size="2").notice
    night["Ann"].choose(size=5, bot="level-2").act("rules", **{"A-start_cash": "9"})
    assert all(word in night["Ben"].page.text for word in ("5 seats", ": 9", "3 seats go", "level 2"))
    assert "many" in night["Ann"].act("start", **{"A-start_cash": "many"}).notice and not night.table
    night["Ann"].click("Start with 2 people")
    rules = night.table.game.state.rules
    assert (night.table.seats.count(None), rules.start_cash, rules.rounds) == (3, 9, 9)
    assert "begun" in night["Ann"].act("choose", "size", turn="friends/million-club", size="2").notice


@pytest.mark.parametrize("game", ["imperial-2030", "heart-of-africa", SPEC.name])
def test_any_game_with_an_engine_is_played_whole_and_without_the_last_ones_house_rules(night, game):
    mcnb.register(SPEC)
    try:
        ann = night.join("Ann").act("rules", **{"A-start_cash": "9", "A-round_limit": "1"})
        assert "john-company" not in ann.page.html
        ann.choose(game=game, bot="level-1").act(
            "start", turn="friends/million-club", **{"A-start_cash": "9", "A-round_limit": "1"}
        )
        assert not night.table
        ann.click("Start with 1 person")
        assert night.table.game.state.rules == night.table.game.tree.engine.printed_rules
        night.play_until(lambda: night.table.moves > 4 and night.table.awaited)
        assert "of 60" not in ann.page.text and (ann.moves or ann.page.values("select"))
        ben = night.join("Ben")
        assert "watching" in ben.page.text
        assert "have no seat" in ben.act("page", "rules").page.text
        assert ("Primer" in ben.act("page", "primer").page.text) == (game != SPEC.name)
    finally:
        GAMES.reset()


def test_a_school_is_in_no_word_of_the_rules_the_primer_or_the_evenings_own_texts(night):
    ann = night.join("Ann")
    for game, rules in (("million-club", "MC-"), ("imperial-2030", "IM-"), ("heart-of-africa", "HA-")):
        assert "Primer" in ann.act("page", "friends").choose(game=game).act("page", "primer").page.text
        assert rules in ann.act("page", "rules").page.html
    own = Catalog(Path(friends.__file__).with_name("texts.toml")).templates
    assert not [key for key, texts in own.items() if SCHOOL.search(" ".join(texts.values()))]
    assert SCHOOL.search(mcnb.classroom.say("join.title").text("de"))
    assert "tonight’s code" in night.phone().act("join", name="Ben", code="x").notice
    with pytest.raises(mcnb.Error, match="Another “mcnb friends”"):
        Evenings(Changes())


def test_seats_grow_with_the_friends_and_one_too_many_watches_until_another_does(night):
    night.join(*"ABCDEFG")
    assert night.evening.settings.size == 6 and "no seat left" in night["G"].page.text
    night["B"].click("Just watch")
    night["A"].act("start")
    assert sorted(night.table.names) == list("ACDEFG") and "All seats are taken" in night["B"].page.text
    night.join(*"HIJKLMNOPQRST")
    assert "20 people are here" in night.phone().act("join", name="U").notice


def test_a_seat_that_was_added_goes_again_with_a_name_that_was_there_twice(night):
    night.join(*"ABCD")
    night.switch_off("D")
    again = night.join("D")
    assert night.evening.settings.size == 5
    again.click("That’s me")
    assert night.evening.settings.size == 4
    night.computer.act("remove", again.app.member.student.id)
    assert night.evening.settings.size == 4


def test_the_choice_goes_on_when_the_chooser_leaves_or_their_phone_dies(night):
    night.join("Ann", "Ben", "Cem")
    night["Ann"].choose(size=3).click("Just watch")
    assert "You pick" in night["Ben"].page.text
    assert night["Cem"].act("stand-in").app.member.student is not night.evening.chooser
    night.switch_off("Ben")
    night["Cem"].click("Let me pick")
    night.restart()
    assert "Cem picks the game" in night["Ben"].page.text
    night["Cem"].act("start")
    assert sorted(night.table.names)[::2] == ["Ben", "Cem"]


# In the game


def test_no_clock_runs_and_a_bot_thinks_elsewhere_while_phones_are_answered(night):
    table = night.start("Ann", size=2, bot="level-8")
    night.server.background = Never()
    night.play_until(lambda: not table.awaited)
    moves = table.moves
    night.wait()
    assert table.moves == moves and "Waiting for Bot" in night["Ann"].page.text
    put_aside(night["Ann"]).choose(bot="level-1").act("start")
    night.server.background = AtOnce()
    night.play_until(lambda: night.table.awaited)
    night.time += 10**5
    night.wait()
    assert night.table.awaited and night["Ann"].moves and "countdown" not in night["Ann"].page.html


def test_a_bot_that_fails_or_a_full_disk_holds_the_table_until_someone_tries_again(night, home):
    table, ann = night.start("Ann", size=2), night["Ann"]
    night.play_until(lambda: not table.awaited)
    night.server.background = Broken()
    night.wait()
    assert "It broke off." in ann.page.text
    night.server.background = AtOnce()
    ann.click("Try again")
    night.play_until(lambda: table.awaited)

    night.evening.store._db.execute("PRAGMA query_only = ON")
    assert "can’t store" in ann.act("move", table.bots_move()).notice
    assert home.name in night.computer.page.text and home.name not in ann.page.text
    night.evening.store._db.execute("PRAGMA query_only = OFF")
    assert not ann.click("Try again").act("move", table.bots_move()).notice
    assert home.name not in night.computer.page.text


def test_a_hand_is_sent_to_its_own_phone_alone_and_there_is_no_save_before_the_end(night):
    table = night.start("Ann", "Ben", size=2)
    watcher = night.join("Cem")
    for move in ("place intrigue", "place colonies", "place colonies", "place industries"):
        night.due.act("move", move)
    cards = [move.removeprefix("pick ").replace("-", " ") for move in table.game.node.options]
    for screen in (*night.phones.values(), night.computer):
        sent = screen.act("dialog", "log").everything_sent.lower().replace("-", " ")
        assert [card in sent for card in cards] == [screen is night.due] * 2
    assert "holds every secret" in watcher.act("export", 1).notice


def test_hints_are_on_only_while_all_agree(night, monkeypatch):
    monkeypatch.setattr(TableModel, "hint_playouts", 50)
    night.start("Ann", "Ben", size=2)
    due = night.due.allow("hints")
    (other,) = set(night.phones.values()) - {due}
    assert "not everyone agrees" in due.act("hint").notice and not due.page.values("hint")
    other.allow("hints")
    assert "Hint: " in due.click("Hint").page.text and "hinted" in due.page.html
    assert "Hint: " not in other.act("hint").page.text and not due.page.values("what-if")
    other.allow("hints", False)
    assert "Hint: " not in due.page.text


def test_in_a_game_each_player_is_asked_once_about_what_another_has_ticked(night):
    night.start("Ann", "Ben", size=3)
    ann, ben, cem = night["Ann"], night["Ben"], night.join("Cem")
    assert "Ticked by" not in ben.page.text
    ann.allow("hints").allow("undo")
    assert "Allow hints? Ticked by Ann." in ben.page.text and "Ticked by" not in ann.page.text + cem.page.text
    assert "Allow taking a move back?" in ben.click("Yes").page.text and night.evening.is_agreed("hints")
    ben.click("No")
    night.restart()
    assert "Ticked by" not in night["Ben"].page.text and not night.evening.is_agreed("undo")
    night["Cem"].act("ask-seat", night.table.seats.index(None))
    night["Ann"].click("Yes")
    assert "Allow hints? Ticked by Ann, Ben." in night["Cem"].page.text


def test_a_move_is_taken_back_with_the_bots_replies_if_all_agree_and_stays_so_after_a_restart(night):
    table = night.start("Ann", "Ben", size=3)
    night.play_until(lambda: table.awaited and not table.seats[(table.game.seat_to_move + 1) % 3])
    phone, before, turn = night.due.allow("undo"), table.game.position(), night.due.turn
    phone.act("move", "place colonies")
    night.play_until(lambda: table.awaited)
    assert (
        not phone.page.values("undo") and "not everyone agrees" in phone.act("undo", table.moves - 1).notice
    )
    agree(night, "undo")
    (number,) = phone.page.values("undo")
    assert not night.due.page.values("undo") and not phone.act("undo", number).notice
    assert table.game.position() == before and all(
        "taken back" in each.page.text for each in night.phones.values()
    )
    assert phone.act("undo", number).notice and phone.act("move", "place colonies", turn=turn).notice
    taken_back = snapshot(night)
    night.restart()
    assert snapshot(night) == taken_back and night.evening.is_agreed("undo")
    night.due.act("move", "place industries")
    played_on = snapshot(night)
    assert not night.table.overruled
    night.restart()
    assert snapshot(night) == played_on and not night.table.overruled


def test_a_move_stands_once_a_friend_has_moved_or_cards_have_been_seen(night):
    table = night.start("Ann", "Ben", size=2)
    agree(night, "undo")
    first = night.due.act("move", "place intrigue")
    second = night.due.act("move", "place colonies")
    assert "someone else has moved" in first.act("undo", 1).notice
    assert not second.act("undo", 2).notice and not first.act("undo", 1).notice

    for move in ("place intrigue", "place colonies", "place colonies", "place industries"):
        last = night.due.act("move", move)
    assert table.game.decision.kind == "intrigue" and night.due is not last  # the other has drawn cards
    assert "That move stands" in last.click("Undo").notice and table.game.decision.kind == "intrigue"


def test_a_latecomer_gets_a_bots_seat_only_when_someone_at_the_table_says_yes(night):
    table = night.start("Ann", size=3)
    ben, cem = night.join("Ben"), night.join("Cem")
    seat, other = ben.page.values("ask-seat")
    assert "must say yes" in ben.act("ask-seat", seat).page.text
    (request,) = night["Ann"].page.values("grant")
    cem.act("grant", request)
    night["Ann"].click("No")
    ben.act("ask-seat", other)
    night["Ann"].act("grant", request)
    assert "Ben" not in table.names
    night.computer.click("Yes")
    assert table.names[int(other)] == "Ben" and "no longer free" in cem.act("ask-seat", other).notice


def test_a_bot_takes_over_from_a_friend_who_leaves_or_is_offline_and_gives_the_seat_back(night):
    table = night.start("Ann", "Ben", size=2)
    night.play_until(lambda: table.moves > 2 and table.awaited.name == "Ben")
    ann, seat, id = night["Ann"], table.game.seat_to_move, table.awaited.id
    assert "Ben is back" in ann.act("leave-out", id).notice
    night.switch_off("Ben")
    assert "Ben’s phone is offline" in ann.page.text
    ann.click("Let a bot play").click("Let a bot play")
    night.play_until(lambda: table.awaited)
    ann.act("page", "friends").click("Leave the game").click("Leave the game")
    moves = table.moves
    night.wait()
    assert table.moves == moves and "Waiting for someone to take a seat" in night.computer.page.text
    ann.act("page", "table").act("ask-seat", 1 - seat)
    night.switch_on("Ben").act("ask-seat", seat)
    assert sorted(table.names) == ["Ann", "Ben"]


def test_whoever_has_left_a_seat_gets_that_one_back_unasked_and_no_other(night):
    table = night.start("Ann", "Ben", size=3)
    ann, ben = (night[name].app.member.student for name in ("Ann", "Ben"))
    hers, his = table.seats.index(ann), table.seats.index(ben)
    night.switch_off("Ben")
    night["Ann"].act("leave-out", ben.id).act("leave-out", ann.id)
    assert night["Ann"].act("ask-seat", his).notice and not night["Ann"].page.values("ask-to-be")
    assert "must say yes" in night.join("Cem").act("ask-seat", his).page.text and not any(table.seats)
    night.restart()
    for name in ("Ann", "Ben"):
        assert "A bot is playing in your seat" in night[name].page.text
        night[name].click("Take my seat again")
    assert (night.table.names[hers], night.table.names[his]) == ("Ann", "Ben")


def test_no_move_is_taken_back_from_before_a_bot_stood_in(night):
    table, ann = night.start("Ann", "Ben", game="imperial-2030", size=2), night["Ann"]
    agree(night, "undo")
    night.play_until(lambda: night.evening.last_move(ann.app.member.student))
    seat = ann.app.member.place[1]
    for name in ("Ann", "Ben"):
        night[name].act("leave-out", night[name].app.member.student.id)
    while table.standing_moves()[-1]["student"] or table.standing_moves()[-1]["seat"] != seat:
        night.evening.let_bot_play(table, "bot")
    assert ann.act("ask-seat", seat).app.member.place and not ann.page.values("undo")


def test_a_phone_that_lost_its_key_gets_its_seat_back_and_a_namesake_does_not(night):
    table = night.start("Ann", "Ben", size=2)
    assert "here before" not in night.join("Ben").page.text and night["Ben 2"]
    night["Ben 2"].act("rename", **{"new-name": "Benno"})
    night.switch_off("Ben")
    new = night.join("Ben")
    assert "here before, as Ben?" in new.page.text and not new.click("That’s me").app.member.place
    night["Ann"].click("Yes")
    assert "Waiting" in new.page.text or new.moves
    assert new.app.member.student in table.seats and new.app.member.student.name == "Ben"
    assert not night.phone(night.keys["Ben"]).app.member.student
    night.computer.act("remove", new.app.member.student.id)
    assert "no longer at this table" in new.page.text and "Ben" not in table.names


# After it


def test_the_save_opens_in_the_dashboard_with_the_names_and_without_what_was_taken_back(night):
    table = night.start("Ann", "Ben", size=3, is_short=True)
    agree(night, "undo")
    night.play_until(lambda: table.awaited)
    night.due.act("move", "place industries").click("Undo")
    night.finish()
    desk = Desk()
    desk.act("open", "game.json", saved(night["Ben"]))
    game = desk.playback.game
    assert game.scores() == table.game.scores() and game.bots.count("level-1") == 1
    assert len(game.tree.nodes) == len(table.standing_moves()) + 1 < len(table.game.tree.nodes)
    assert saved(night.computer) == saved(night["Ann"])


def test_the_rematch_is_the_same_game_once_all_have_asked_and_leaves_a_review_open(night):
    first = night.start("Ann", "Ben", size=2, is_short=True)
    night.finish()
    night["Ann"].click("Another game").choose(game="imperial-2030")
    assert "Imperial 2030, with 4 seats" in night.join("Cem").page.text
    for name in ("Cem", "Ann"):
        night[name].act("page", "table").click("Rematch")
    night.restart()
    night.server.reviews.background = AtOnce()
    assert "For a rematch: Ann, Cem. Waiting for Ben." in night["Ben"].page.text
    assert "Review for Ann" in night["Ann"].click("Review").page.text
    night["Ben"].click("Rematch")
    night.wait()
    table = night.table
    assert sorted(table.names) == ["Ann", "Ben", "Cem"] and table.game.state.rules == first.game.state.rules
    assert table.game.seed != first.game.seed and "Round 1 of 1" in night["Cem"].page.text
    assert table.awaited.name != "Ann" and "Review for Ann" in night["Ann"].page.text
    night.play_until(lambda: table.awaited.name == "Ann")
    assert "Review for" not in night["Ann"].page.text and saved(night["Ann"].act("page", "friends"))


def test_a_rematch_waits_for_no_onlooker_who_has_gone_and_for_a_player_only_until_told(night):
    night.start("Ann", "Ben", size=2, is_short=True)
    assert "you are watching" in night.join("Cem").page.text
    night.finish()
    assert "Total" in night["Cem"].page.text
    for name in ("Ben", "Cem"):
        night.switch_off(name)
    night["Ann"].click("Rematch")
    night.wait()
    assert night.table.is_over and "Waiting for Ben." in night["Ann"].page.text
    night["Ann"].click("Without Ben")
    night.wait()
    assert night.table.number == 2 and [each.name for each in night.evening.players] == ["Ann"]


def test_a_rematch_is_offered_on_every_page_and_has_a_seat_for_one_whose_phone_was_asleep(night):
    night.start("Ann", "Ben", "Cem", size=3, is_short=True)
    id = night["Ann"].app.member.student.id
    night.switch_off("Ann")
    night["Ben"].act("leave-out", id)
    night.switch_on("Ann")
    night.finish()
    assert night.evening.chooser.name == "Ben"
    night["Ben"].click("Review")
    night["Cem"].click("Another game")
    night["Ann"].act("page", "table")
    assert not night["Ben"].page.values("rematch") and "Ann" in [each.name for each in night.evening.players]
    night["Ann"].click("Rematch")
    for name in ("Ben", "Cem"):
        assert "For a rematch: Ann" in night[name].page.text
        night[name].click("Rematch")
    night.wait()
    assert night.table.number == 2 and sorted(night.table.names) == ["Ann", "Ben", "Cem"]


def test_a_review_that_has_failed_can_be_tried_again(night):
    night.start("Ann", size=2, is_short=True)
    night.server.reviews.background = Broken()
    night.finish()
    assert "It broke off." in night["Ann"].click("Review").page.text
    night.server.reviews.background = AtOnce()
    assert "Luck of the cards" in night["Ann"].act("retry").page.text


def test_a_game_that_is_put_aside_costs_the_evening_nothing_and_goes_on_later(night):
    night.start("Ann", "Ben", size=3, is_short=True)
    agree(night, "hints")
    night.finish()
    night.join("Cem").act("page", "friends").click("Just watch")
    night["Ann"].click("Another game").choose(game="imperial-2030", bot="level-2").act("start")
    night.play_until(lambda: night.table.moves > 3)
    before, stage = snapshot(night), f"{night.evening.id}/2"
    put_aside(night["Ann"])
    night.restart()
    ann, ben = night["Ann"], night["Ben"]
    assert night.evening.is_agreed("hints") and [each.name for each in night.evening.players] == [
        "Ann",
        "Ben",
    ]
    assert "put aside" in ben.page.text and saved(ben) and "Review for Ben" in ben.click("Review").page.text
    assert "starts soon" in ben.act("page", "rules").page.text
    ann.choose(game="million-club", bot="level-1").act("start").act("aside", stage)
    assert night.evening.in_play.number == 3
    put_aside(ann)

    night.switch_off("Ben")
    ben = night.join("Ben").click("That’s me")
    assert "must say yes" in ben.page.text and not night["Cem"].page.values("grant")
    ann.click("Yes")
    assert not ben.act("go-on", 2).app.member.place
    ann.act("go-on", 2)
    assert snapshot(night) == before and night.evening.settings.bot == "level-2" and "Round" in ben.page.text
    night.keys.clear()
    night.restart()
    assert snapshot(night) == before


def test_next_week_begins_afresh_and_the_game_that_was_left_can_be_taken_up(night, home):
    table = night.start("Ann", "Ben")
    night.play_until(lambda: table.moves > 5)
    before, code = snapshot(night), night.evening.code
    night.restart()
    assert (snapshot(night), night.evening.code) == (before, code)
    for file in home.rglob("evening.sqlite*"):
        os.utime(file, (0, time.time() - 7 * 24 * 3600))
    night.server.classes.room.store.close = lambda: None  # which would touch the files
    night.restart()
    code, cem = night.evening.code, night.join("Cem")
    assert "You pick" in cem.page.text and "Take a seat" in night["Ann"].page.text
    night.computer.click("Open")
    assert (snapshot(night), night.evening.code) == (before, code) and len(night.server.classes.entries) == 1
    assert "Round 1" in night["Ann"].page.text and "another evening" in cem.page.text
    assert not cem.act("join", name="Cem").notice

    night["Ann"].act("page", "friends").click("Put the game aside").click("Put the game aside")
    night.computer.click("New evening").click("New evening")
    assert "Ann picks the game" in cem.page.text and night.evening.code == code and not night.evening.tables
    night.computer.click("Delete").click("Delete")
    assert len(list(home.rglob("evening.sqlite"))) == 1


def test_a_teacher_sees_no_evening_and_may_teach_meanwhile(night):
    night.start("Ann")
    classes = ClassRepository(Changes())
    classes.release()
    assert not classes.entries


@pytest.mark.parametrize("number", [2, 3])
def test_an_evening_of_each_format_opens_whole_and_plays_on(night, home, number):
    night.server.classes.delete(night.evening.id)
    night.server.close()
    (home / "evenings" / "sample").mkdir()
    with closing(sqlite3.connect(home / "evenings" / "sample" / "evening.sqlite")) as db:
        db.executescript((SAMPLES / f"evening-format-{number}.sql").read_text(encoding="utf-8"))
    night.boot()
    evening = night.evening
    assert [each.name for each in evening.roster] == ["Änne", "Ben"] and evening.is_agreed("undo")
    assert [(each.is_over, each.moves - len(each.standing_moves())) for each in evening.tables] == [
        (True, 0),
        (False, 1),
    ]
    assert evening.finished_game(evening.tables[0]).bots.count("level-1") == 1
    night.finish()
