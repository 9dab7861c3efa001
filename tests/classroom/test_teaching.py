"""What the teacher sets up and decides."""

import pytest

from mcnb.classroom import clock
from mcnb.classroom.settings import Settings
from mcnb.ui.boards import board_of
from tests.classroom.rooms import names
from tests.games.tables import player, position_text


def rounds(site):
    return [table.round for table in site.room.tables]


def test_the_set_up_tells_the_minutes_and_the_tables(site):
    assert "About 15 minutes" in site.teacher.page.text
    assert (
        "8 tables, with 2 bots in the empty seats. A table makes about 72 decisions."
        in site.teacher.page.texts
    )
    assert "About 45 minutes" in site.teacher.act("form", rounds="9").page.text


def test_the_form_makes_the_class(site):
    site.teacher.act(
        "create", title=" 10b ", size="3", rounds="2", seconds="20", deal="same", **{"A-start_cash": " 9"}
    )
    assert site.room.title == "10b"
    assert site.room.settings == Settings(
        size=3, rounds=2, seconds=20, same_deal=True, treatments=[{"start_cash": 9}]
    )
    assert site.room.code[3:] in site.teacher.page.text


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"A-start_cash": "lots"}, "Starting cash"),
        ({"students": "0"}, "Students expected"),
        ({"experiment": True}, "same rules"),
    ],
)
def test_a_bad_entry_is_named_and_opens_no_class(site, form, cause):
    assert cause in site.teacher.act("form", **form).page.text
    assert cause in site.teacher.act("create").notice and not site.server.room


def test_tables_start_from_a_file_without_its_names(site):
    text = position_text(player("factories:4", name="Secret"), player(cash=30), round=8)
    site.teacher.act("open", "late.toml", file=text.encode()).act("create", size="4", rounds="3")
    site.join(*names(4))
    site.teacher.act("start")
    assert [(len(each.seats), each.round, each.rounds) for each in site.room.tables] == [(2, 8, 9)] * 2
    assert [each["cash"] for each in site.room.tables[1].game.position()["players"]] == [7, 30]
    assert "Secret" not in site.room.settings.dump()


def test_a_bad_file_or_a_finished_game_is_refused(site):
    assert site.teacher.act("open", "x.toml", file=b"game = ").notice.startswith("x.toml")
    over = position_text(player(), player(), finished=True).encode()
    assert "is over" in site.teacher.act("open", "x.toml", file=over).notice


@pytest.mark.parametrize("same_deal", [True, False])
def test_tables_share_a_deal_only_if_asked(site, same_deal):
    site.start(*names(12), same_deal=same_deal)
    assert len({table.game.seed for table in site.room.tables}) == (1 if same_deal else 3)


def test_an_experiment_splits_the_tables_evenly_and_at_random(site):
    splits = set()
    for _ in range(6):
        site.start(*names(16), size=2, treatments=[{}, {"start_cash": 20}])
        splits.add(tuple(table.game.state.cash[0] for table in site.room.tables))
    assert len(splits) > 1 and all(sorted(each) == [7] * 4 + [20] * 4 for each in splits)
    assert sum("Starting cash: 20" in phone.page.text for phone in site.phones.values()) == 8


def test_a_pause_stops_moves_and_clocks_and_gives_the_full_time_back(site):
    table = site.start("Ann", "Ben", size=2, seconds=10)
    phone = site.at(table, table.game.seat_to_move)
    turn = phone.turn
    site.wait(8)
    site.teacher.act("pause", "yes")
    site.wait(30)
    assert not phone.moves and "paused" in phone.act("move", "place colonies", turn=turn).notice
    site.teacher.act("pause", "no")
    site.wait(9)
    assert table.moves == 0 and phone.moves


def test_tables_that_go_together_wait_for_the_teacher_after_each_round(site):
    site.start(*names(5))
    site.teacher.act("together", together=True)
    site.play_until(lambda: rounds(site) == [2, 2])
    moves = len(site.made_by())
    site.wait(100)
    assert len(site.made_by()) == moves and "teacher to open round 2" in site.phones["Student 1"].page.text
    assert "On to round 2 (2 of 2 ready)" in site.teacher.page.texts
    site.teacher.act("open-round", 2).act("open-round", 2)
    site.play_until(lambda: all(map(site.room.hold, site.room.tables)))
    assert rounds(site) == [3, 3] and not site.room.is_over


def test_finishing_scores_each_table_after_the_round_that_it_is_in(site):
    site.start(*names(6), size=2, rounds=9)
    fast, between, _ = site.room.tables
    site.play_until(lambda: fast.round == 3 and fast.game.position().get("partial"), [fast])
    site.play_until(lambda: between.round == 2, [between])
    holdings = between.game.position()["players"]
    site.teacher.act("finish")
    assert between.is_over and between.game.position()["players"] == holdings
    site.restart()
    site.finish()
    assert rounds(site) == [3, 1, 1]
    assert all("Total" in phone.page.texts for phone in site.phones.values())


def test_a_latecomer_learns_the_game_until_given_a_bots_seat(site):
    table = site.start("Ann", "Ben", "Cem")
    late = site.join("Dora")
    assert "will give you a seat" in late.page.text
    site.teacher.act("seat", *site.teacher.page.values("seat"))
    assert sorted(table.game.players) == ["Ann", "Ben", "Cem", "Dora"] and "Round 1 of 3" in late.page.text
    site.join("Eli")
    assert not site.teacher.page.values("seat")
    site.teacher.act("start")
    assert site.room.tables[1].seats.count(None) == 3


def test_a_seat_is_handed_to_another_phone_or_to_a_bot(site):
    table = site.start("Ann", "Ben", size=2)
    seat = table.game.seat_to_move
    old, new = site.at(table, seat), site.join("Cem")
    turn = old.turn
    site.teacher.act("dialog", f"seat/1/{seat}").act("hand-over", new.app.member.student.id)
    assert new.moves and old.act("move", "place colonies", turn=turn).notice and table.moves == 0
    site.teacher.act("dialog", f"seat/1/{seat}").act("hand-over")
    site.wait(clock.BOT_SECONDS + 0.5)
    assert site.made_by() == ["bot"] and len(site.room.waiting) == 2


def test_a_renamed_or_removed_student_leaves_no_trace_of_the_name(site, home):
    table = site.start("Rudename", "Othername", "Cem", size=3)
    site.play_until(lambda: table.round == 2)
    site.teacher.act("dialog", "student/1").act("rename", **{"new-name": "Cem"})
    site.teacher.act("dialog", "student/2").act("remove")
    assert "Cem 2" in table.game.players and table.seats.count(None) == 1
    assert "removed you" in site.phones["Othername"].page.text
    assert site.phone(site.keys["Othername"]).app.member.student is None
    stored = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    sent = site.phones["Cem"].act("dialog", "log").everything_sent
    assert b"Cem 2" in stored and "Cem 2" in sent
    assert not [name for name in ("Rudename", "Othername") if name.encode() in stored or name in sent]
    site.finish()


def test_the_projector_shows_the_code_then_all_markets_or_one_table(site):
    projector = site.teacher_window(page="projector")
    assert "No class is open" in projector.page.text
    site.open(size=2).join(*names(18))
    assert "127.0.0.1:8877/join" in projector.page.texts
    site.teacher.act("start")
    assert projector.page.values("project") == [str(number) for number in range(1, 9)]
    assert projector.act("choose", projected="all-8").page.values("project") == ["9"]
    site.teacher.act("project", 2)
    assert set(site.room.tables[1].names) <= set(projector.page.texts)


def test_a_rehearsal_plays_itself_and_says_what_it_is(site):
    site.teacher.act("rehearse", students="7", rounds="1").act("start")
    site.finish()
    assert set(site.made_by()) == {"simulated", "bot"}
    site.teacher.act("page", "ask").act("ask-lab", "supply-chains")
    site.play_until(lambda: len(site.room.question.answers) == 7)
    assert "This is a rehearsal" in site.teacher.act("page", "debrief").page.text


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_plan_fills_45_minutes(site, lang):
    texts = site.teacher.act("lang", lang).act("page", "plan").page.texts
    assert "0–3" in texts and "41–45" in texts


def test_bots_can_finish_for_a_class_that_has_left(site):
    table = site.start("Ann", rounds=9)
    site.play_until(lambda: table.moves > 4)
    site.phones["Ann"].app.leave()
    site.teacher.act("bots-finish")
    assert table.is_over and table.round == 1 and "teacher" in site.made_by()


def test_a_late_table_is_one_table_of_those_present_and_ends_with_the_others(site):
    site.start("Ann", "Ben", rounds=9, treatments=[{}, {"start_cash": 9}])
    site.teacher.act("finish")
    site.join("Cem", "Dora", "Gone").app.leave()
    site.teacher.act("start")
    _, _, late = site.room.tables
    assert late.rounds == 1 and {"Cem", "Dora"} == {each.name for each in late.seats if each}


def test_a_second_game_keeps_real_students_only_and_opens_no_dialog(site):
    site.start("Ann", rounds=1)
    site.finish()
    phone = site.phones["Ann"]
    assert "<dialog" in phone.page.html
    site.teacher.act("page", "classes").act("create", keep=True)
    assert "<dialog" not in phone.page.html and "You’re in as Ann" in phone.page.text
    site.teacher.act("page", "classes").act("rehearse", keep=True).act("page", "classes").act("create")
    assert not list(site.room.roster)


def test_on_one_deal_the_projector_turns_no_card_up_until_all_have_finished(site):
    position = position_text(player("factories:1", "oceania"), player("transport:1", "oceania"), round=9)
    site.teacher.act("open", "x.toml", file=position.encode()).act("create", deal="same")
    site.join(*names(4))
    site.teacher.act("start")
    first, projector = site.room.tables[0], site.teacher_window(page="projector", show="1")
    site.play_until(lambda: first.is_over, [first])
    assert "Oceania" not in projector.everything_sent
    site.finish()
    assert "Oceania" in projector.everything_sent


def test_playing_again_offers_the_same_settings_and_students(site):
    treatments = [{"takeovers": False}, {"closed_discs": [4, 5]}]
    site.start("Ann", "Ben", size=3, rounds=1, seconds=20, treatments=treatments)
    site.finish()
    before = site.room
    site.teacher.act("again").act("create")
    assert site.room is not before and site.room.settings == before.settings
    assert "You’re in as Ben" in site.phones["Ben"].page.text


def test_the_projector_follows_the_teacher_into_the_debrief_and_into_german(site):
    site.start("Ann", rounds=1)
    site.finish()
    projector = site.teacher_window(page="projector")
    assert "Won by" in projector.page.text
    site.teacher.act("page", "debrief").act("topic", "inequality").act("lang", "de")
    assert set(projector.charts) == {"gini_cash", "gini_points"} and "Gini des Geldes" in projector.page.texts
    site.teacher.act("page", "tables")
    assert "Sieg" in projector.page.text


def test_a_student_who_reads_the_rules_is_still_told_that_it_is_their_turn(site):
    table = site.start("Ann", "Ben", size=2)
    due, other = (site.at(table, seat) for seat in table.game.state.turn_order())
    assert due.moves and "Your move: back to the table" in due.act("page", "rules").page.texts
    assert "Your move" not in other.act("page", "rules").page.text
    due.act("page", "table").act("move", "place colonies")
    assert other.moves


@pytest.mark.parametrize("label", ["Rehearse", "Open the class", "Resume", "Close"])
def test_a_class_in_mid_game_is_interrupted_only_after_a_question(site, label):
    site.open().start("Ann")
    room = site.room
    assert "Interrupt the open class?" in site.teacher.act("page", "classes").click(label).page.text
    assert site.teacher.click("Cancel") and site.server.room is room
    site.teacher.click(label).click("Interrupt")
    assert site.server.room is not room


def test_enter_opens_the_class_and_in_mid_game_asks_first(site):
    inputs = [each for each in site.teacher.page.elements if each["tag"] == "input" and "type" not in each]
    (enter,) = {each.get("data-enter") for each in inputs}
    site.teacher.act(enter, title="10b")
    site.join("Ann")
    site.teacher.act("start").act("page", "classes").act(enter, title="11a").act("form", title="11a")
    assert site.room.title == "10b"
    site.teacher.click("Interrupt")
    assert site.room.title == "11a"


def test_a_student_is_removed_only_after_a_question(site):
    site.start("Ann")
    assert "Remove Ann?" in site.teacher.act("dialog", "student/1").click("Remove from the class").page.text
    assert site.room.roster
    site.teacher.click("Remove from the class")
    assert not site.room.roster


def test_the_list_marks_a_rehearsal_whatever_its_name(site):
    site.teacher.act("rehearse", title="10b")
    assert site.teacher.act("page", "classes").page.text.count("Rehearsal · ") == 1
    assert site.teacher.act("create").act("page", "classes").page.text.count("Rehearsal · ") == 1


def test_an_error_in_the_form_has_the_screens_words_and_no_key(site):
    site.teacher.act("lang", "de").act("form", game="imperial-2030")
    site.teacher.act("create", experiment=True, **{"B-round_limit": "3"})
    label = board_of("imperial-2030").say("house.round_limit").text("de")
    assert site.teacher.app.notice.text("de") == (
        f"Gruppe B: {label}: Das passt nicht zur Startstellung, die in Runde 10 steht."
    )


def test_after_the_debrief_the_projector_goes_back_to_its_table(site):
    site.start(*names(4), size=2)
    site.teacher.act("project", 2).act("page", "debrief").act("page", "tables")
    assert site.server.projected == "2"


def test_a_lecture_halls_tables_are_shown_a_range_at_a_time_and_a_failed_one_always(site, monkeypatch):
    monkeypatch.setattr("mcnb.classroom.pages.teacher.overview._AT_ONCE", 2)
    site.start(*names(10), size=2)

    def shown():
        return [int(each["data-table"]) for each in site.teacher.page.elements if "data-table" in each]

    assert shown() == [1, 2]
    site.teacher.act("form", tables="4")
    assert shown() == [5]
    site.room.tables[2].failure = "A rule has failed."
    assert shown() == [3, 5]
    site.teacher.act("form", tables="40")
    assert shown() == [1, 2, 3]
