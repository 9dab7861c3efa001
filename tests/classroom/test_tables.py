"""Playing at shared tables: turns, clocks, and choosing ahead."""

import random
from collections import Counter

import pytest

from mcnb.classroom import clock
from mcnb.ui.render_cache import RenderCache
from tests.classroom.rooms import names
from tests.games.tables import ODD_RULES, player, table


def duel(site, *players, **keys):
    """Two students in round 2, in which Intrigue is closed."""
    position = table(
        *(players or (player("factories:2"), player("factories:1"))), round=2, start_player="Yellow"
    )
    return site.start("Ann", "Ben", position=position, rounds=1, **keys)


@pytest.mark.parametrize(
    ("count", "sizes"), [(1, [1]), (4, [4]), (5, [2, 3]), (30, [3, 3, 4, 4, 4, 4, 4, 4])]
)
def test_students_are_spread_evenly_and_bots_fill_the_empty_seats(site, count, sizes):
    site.start(*names(count))
    assert sorted(4 - each.seats.count(None) for each in site.room.tables) == sizes
    assert all(len(each.seats) == 4 for each in site.room.tables) and not site.room.waiting


def test_only_the_student_whose_turn_it_is_can_move(site):
    duelling = duel(site)
    first, second = site.at(duelling, 0), site.at(duelling, 1)
    assert first.moves and not second.moves and f"Waiting for {duelling.names[0]}" in second.page.text
    assert "moved on" in second.act("move", "place colonies", turn=first.turn).notice
    assert "Intrigue is closed" in first.act("move", "place intrigue").notice
    assert duelling.moves == 0


def test_a_repeated_or_late_move_is_never_played_in_another_turn(site):
    duelling = duel(site)
    first = site.at(duelling, 0)
    turn = first.turn
    first.act("move", "place colonies", turn=turn).act("move", "place colonies", turn=turn)
    site.play(duelling, "place colonies")
    assert "place industries" in first.moves
    assert "moved on" in first.act("move", "place industries", turn=turn).notice
    assert duelling.moves == 2


def test_a_late_click_in_the_primer_is_dropped_and_never_played_at_the_table(site):
    phone = site.open(size=2).join("Ann", "Ben")
    turn = phone.turn
    assert phone.act("help").turn == phone.act("help", turn=turn).turn != turn
    assert not phone.app.primer.run.attempt.is_solved
    site.teacher.act("page", "tables").act("start")
    table = site.room.tables[0]
    first = site.at(table, table.game.seat_to_move)
    assert not first.act("move", first.moves[0], turn=turn).notice and table.moves == 0


def test_each_page_tells_the_browser_to_send_only_one_of_a_double_click(site):
    def once(window):
        return set(window.page.elements[0]["data-once"].split())

    assert once(site.teacher) >= {"create", "rehearse", "example"}
    assert "join" in once(site.open(size=2).phone())
    phone = site.join("Ann", "Ben")
    assert once(phone) == {"move", "answer", "help"}
    assert once(site.teacher.act("page", "tables").act("start")) >= {"start", "move-on", "pause"}
    assert "move" in once(phone)
    assert "export" in once(site.teacher.act("page", "debrief"))
    site.room.ask("lab", "supply-chains")
    assert "answer" in once(phone) and "step" not in once(site.teacher.act("page", "ask"))


def test_a_move_for_an_earlier_class_is_not_played_in_the_next(site):
    site.start("Ann", "Ben", size=2)
    turn = site.at(site.room.tables[0], site.room.tables[0].game.seat_to_move).turn
    site.teacher.act("page", "classes").act("create", size="2", keep=True).act("start")
    assert all(phone.act("move", "place colonies", turn=turn).notice for phone in site.phones.values())
    assert site.room.tables[0].moves == 0 and not site.room.waiting


def test_when_time_runs_out_a_bot_moves_and_the_data_says_so(site):
    duelling = duel(site, seconds=20)
    first = site.at(duelling, 0)
    turn = first.turn
    site.wait(19)
    assert duelling.moves == 0
    assert [each["data-seconds"] for each in first.page.elements if "data-seconds" in each] == ["1"]
    site.wait(1)
    assert site.made_by() == ["timeout"] and "Your time ran out" in first.page.text
    assert first.act("move", "place colonies", turn=turn).notice and duelling.moves == 1


def test_a_student_who_has_gone_holds_the_table_up_once_and_gets_the_full_time_on_returning(site):
    duelling = duel(site, seconds=45)
    name = duelling.names[0]
    site.phones[name].app.leave()
    site.wait(45)
    site.play(duelling, "place industries")
    assert (
        clock.time_limit(site.room, duelling) == clock.AWAY_SECONDS and "offline" in site.teacher.page.texts
    )
    site.phone(site.keys[name])
    assert clock.time_limit(site.room, duelling) == 45


def test_without_a_limit_only_the_teacher_moves_a_table_on(site):
    duelling = duel(site, seconds=0)
    site.wait(200)
    (turn,) = site.teacher.page.values("move-on")
    site.teacher.act("move-on", turn).act("move-on", turn)
    assert site.made_by() == ["teacher"] and duelling.moves == 1


def test_the_clocks_stand_still_while_nobody_is_connected_and_a_deserted_class_pauses(site):
    duelling = duel(site, seconds=10)
    for phone in site.phones.values():
        phone.app.leave()
    site.wait(60)
    assert duelling.moves == 0 and not site.room.is_paused
    site.time += clock.DESERTED_SECONDS
    site.phone(site.keys["Ann"])
    site.wait(60)
    assert duelling.moves == 0 and site.room.is_paused


def test_a_laptop_that_slept_a_minute_costs_nobody_a_move(site):
    duelling = duel(site, seconds=10)
    site.time += 60
    site.wait(9)
    assert duelling.moves == 0


def test_rotations_chosen_ahead_are_played_in_turn_and_stay_secret_until_then(site):
    duelling = duel(site)
    second = site.at(duelling, 1)
    assert not second.page.values("ahead")
    site.play(
        duelling, "place lobby factories", "place lobby factories", "place colonies", "place industries"
    )
    first, before = site.at(duelling, 0), site.at(duelling, 0).everything_sent

    # One own pawn of two in the sector gives two rotations, and the round's end one more.
    second.act("ahead")
    assert set(second.moves) == {"develop factories:1", "pass"}
    second.act("move", "develop factories:1").act("move", "develop factories:2").act(
        "move", "withdraw factories:3"
    )
    assert "Chosen ahead" in second.page.text and not second.page.values("ahead")
    assert duelling.moves == 4 and first.everything_sent == before

    site.play(duelling, "pass")
    assert site.made_by()[5:] == ["ahead", "ahead"]
    assert duelling.game.position()["players"][1]["industries"] == ["factories:3"]
    site.finish()
    assert (
        site.made_by()[-1] == "ahead"
        and "factories:2" in duelling.game.position()["players"][1]["industries"]
    )


def test_a_rotation_chosen_ahead_that_is_no_longer_legal_is_asked_for_again(site):
    duelling = duel(site, player("transport:1", cash=20), player("factories:2 transport:2"))
    site.play(
        duelling, "place exchange factories", "place colonies", "place exchange transport", "place colonies"
    )
    second = site.at(duelling, 1)
    site.play_until(lambda: duelling.game.decision.kind == "takeover")
    second.act("ahead").act("move", "develop factories:2")
    site.play(duelling, f"takeover {duelling.names[1]} factories:2", "pass")
    assert "no longer possible" in second.page.text and "develop transport:2" in second.moves
    assert "ahead" not in site.made_by()


def test_a_choice_ahead_can_be_taken_back_and_counts_once(site):
    duelling = duel(site)
    site.play(
        duelling, "place lobby factories", "place lobby factories", "place colonies", "place industries"
    )
    second = site.at(duelling, 1).act("ahead")
    turn = second.turn
    assert second.act("move", "pass", turn=turn).act("move", "pass", turn=turn).notice
    second.act("unsettle")
    site.play(duelling, "pass")
    assert "ahead" not in site.made_by() and second.moves


def test_a_choice_ahead_that_crosses_its_own_turn_is_played_once(site):
    duelling = duel(site)
    site.play(
        duelling, "place lobby factories", "place lobby factories", "place colonies", "place industries"
    )
    second = site.at(duelling, 1).act("ahead")
    turn = second.turn
    site.play(duelling, "pass")
    second.act("move", "develop factories:1", turn=turn).act("move", "develop factories:2", turn=turn)
    assert site.made_by()[5:] == ["ahead"]


def test_hidden_cards_change_nothing_that_a_seat_or_the_teacher_is_sent(site):
    def sent(region):
        position = table(player("factories:1", "asia"), player("transport:1", region), round=2)
        site.server.classes.close()
        site.open(position=position, rounds=1)
        site.room._seed, site.room.id, site.room.code = 1, "class", "123456"
        site.join("Ann", "Ben")
        site.teacher.act("page", "tables").act("start")
        projector, table_ = site.teacher_window(page="projector", show="1"), site.room.tables[0]
        windows = [site.at(table_, 0), site.teacher, projector, site.at(table_, 1)]
        return [
            [
                each.act("tab", tab).act("dialog", dialog).everything_sent
                for tab in ("points", "cash")
                for dialog in ("score", "log")
            ]
            for each in windows
        ]

    *others, owner = sent("india")
    *others_again, owner_again = sent("oceania")
    assert others == others_again and owner != owner_again


@pytest.mark.parametrize("rules", [{}, *ODD_RULES], ids=str)
def test_whatever_phones_offer_can_be_tapped_in_any_order_and_the_game_ends(site, rules):
    rng, taken = random.Random(1), Counter()
    site.start(*names(3), rounds=2, treatments=[rules])
    for _ in range(3000):
        phone = rng.choice(list(site.phones.values()))
        offers = [
            (each["data-act"], each.get("data-value", ""))
            for each in phone.page.elements
            if "data-act" in each
        ]
        onward = [offer for offer in offers if offer[0] in ("move", "ahead") or offer[1] == "table"]
        act, value = rng.choice(onward if rng.random() < 0.9 else offers)
        assert not phone.act(act, value).notice or act == "answer", (act, value)
        taken[act] += 1
        site.wait(0.25)
        if site.room.is_over:
            break
    assert site.room.is_over and taken["move"] > 5


@pytest.mark.parametrize("rules", [{}, ODD_RULES[0], ODD_RULES[3]], ids=str)
def test_pieces_that_are_kept_between_drawings_are_never_stale_or_another_seats(site, rules):
    rng, playing = random.Random(2), site.start(*names(3), size=3, rounds=3, treatments=[rules])
    windows = [*site.phones.values(), site.teacher_window(page="projector", show="1"), site.teacher]
    windows[0].act("lang", "de")
    while not playing.is_over:
        site.play(playing, rng.choice(playing.game.decision.options))
        for window in windows:
            sent, cached = window.everything_sent, playing.history.cached
            playing.history.cached = RenderCache()
            assert window.everything_sent == sent
            playing.history.cached = cached


def test_what_is_chosen_ahead_during_a_pause_is_never_taken_for_the_decision_at_hand(site):
    duelling = duel(site, player("transport:1", cash=20), player("factories:2"))
    site.play(
        duelling,
        "place exchange factories",
        "place lobby transport",
        "place exchange transport",
        "place lobby transport",
    )
    site.play_until(lambda: duelling.game.decision.kind == "takeover")
    site.teacher.act("pause", "yes")
    first = site.at(duelling, 0).act("ahead")
    turn = first.turn
    site.teacher.act("pause", "no")
    first.act("move", "pass", turn=turn)
    assert duelling.game.decision.kind == "takeover" and list(duelling.plans[0].values()) == ["pass"]


def test_a_reload_after_one_missed_move_costs_no_second_one(site):
    duelling = duel(site, seconds=45)
    site.wait(45)
    site.play(duelling, "place colonies")
    site.wait(8)
    site.at(duelling, 0).app.leave()
    site.wait(1)
    assert site.made_by() == ["timeout", "student"]


def test_the_chosen_bot_plays_the_empty_seats_also_after_a_restart(site):
    site.teacher.act("create", bot="beginner", rounds="1")
    site.join("Ann")
    site.teacher.act("start")
    site.restart()
    (table,), unlike_standard = site.room.tables, 0
    while not table.is_over:
        expected, usual = table.bots_move("standard" if table.awaited else "beginner"), table.bots_move()
        after = table.game.copy()
        after.play(expected)
        site.room.move_on(table, table.turn)
        assert table.game.node.move == after.node.move
        unlike_standard += expected != usual
    assert unlike_standard
    assert site.teacher.act("again").app.fields["bot"] == "beginner"
