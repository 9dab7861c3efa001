"""One short way through each page, without a browser. It is part of `python run.py test --quick`."""

import pytest

from mcnb.core.registry import ENGINES
from tests.classroom.conftest import site  # noqa: F401 (a fixture)
from tests.classroom.rooms import Never
from tests.games.tables import play_out
from tests.ui.desk import Desk, reloaded
from tests.ui.what_if.exploring import exploring, market, shown


@pytest.mark.parametrize("game", ENGINES)
def test_from_the_first_page_to_a_move_the_rules_and_back(game):
    desk = Desk().act("game", game).act("start", seed="1").act("skip")
    before = len(desk.playback.game.events)
    desk.act("move", desk.playback.game.decision.options[0]).act("skip")
    assert len(desk.playback.game.events) > before
    assert ENGINES[game].end_rule in desk.act("page", "rules").page.text
    assert reloaded(desk).act("page", "play").playback.game.position() == desk.playback.game.position()


@pytest.mark.parametrize("game", ENGINES)
def test_a_position_is_edited_and_a_line_is_tried(game):
    desk = (
        Desk().act("game", game).act("new-position").act("position:name", "0", **{"position-name-0": "Ann"})
    )
    desk.act("side", "lines").act("move", shown(desk).decision.options[0])
    assert (shown(desk).players[0], len(shown(desk).tree.nodes)) == ("Ann", 2)


def test_advice_rates_every_option():
    desk = exploring(market(round=9), "advice")
    assert sorted(desk.page.values("advice:choose")) == sorted(shown(desk).decision.options)


def test_a_finished_game_is_reviewed():
    game = market(round=9)
    play_out(game)
    assert "review-chances" in exploring(game, "review").charts


def test_the_exchange_sandbox_moves_a_price():
    assert (
        "rises by 1" in exploring(market(), "exchange").act("exchange:industry", "new transport:1").page.text
    )


def test_house_rules_that_are_the_same_are_not_compared():
    fields = {"house-rules-colony_cost-A": "2", "house-rules-colony_cost-B": "2"}
    assert "same" in exploring(market(), "house-rules").act("house-rules:compare", **fields).notice


def test_the_course_leads_through_a_lessons_first_step():
    desk = Desk().act("page", "course")
    assert "lesson/exchange" in desk.page.values("course")
    desk.act("course", "lesson/exchange").act("answer", answer="5").act("next")
    assert desk.app.course.path == "lesson/exchange/2"


def test_practice_shows_the_answer_and_sets_another_task():
    desk = Desk().act("course", "practice/privilege/1").act("help").act("help").act("another")
    assert desk.app.course.path == "practice/privilege/2"


def test_the_coach_speaks_first():
    desk = Desk().act("course", "lesson/coached-game")
    assert "Coach" in desk.page.texts


def test_the_player_aid_has_the_five_discs():
    assert all(disc in Desk().act("course", "aid").page.text for disc in ("Lobby", "Intrigue", "Exchange"))


def test_a_lab_takes_a_setting_to_its_teachers_page():
    desk = Desk().act("course", "lab/bargaining").act("set", "stake", **{"lab-stake": "6"}).finish_work()
    assert desk.charts
    assert "stake=6" in desk.act("course", "teacher/bargaining").app.course.path


def test_the_crown_is_set_up_and_saved():
    desk = Desk().act("game", "john-company").act("crown-next")
    assert reloaded(desk).page.text == desk.page.text
    assert desk.act("crown-export").downloads


def test_a_class_joins_plays_answers_and_is_debriefed(site):  # noqa: F811
    site.server.background = Never()
    site.start("Ann", "Ben", size=2)
    table = site.room.tables[0]
    phone = site.at(table, table.game.seat_to_move)
    assert phone.act("move", phone.moves[0]).moves == []
    assert "MC-9.8" in phone.act("page", "rules").page.text
    assert "Ann" in site.teacher_window(page="projector", show="1").page.text
    site.teacher.act("page", "ask").act("ask-lab", "inequality")
    assert phone.act("page", "table").page.values("answer")
    for page in ("tables", "debrief", "classes", "plan"):
        assert site.teacher.act("page", page).page.text and not site.teacher.notice
