"""A lesson's page without a browser."""

import json
import re
from urllib.parse import parse_qs

import pytest

from mcnb.course.progress import Progress
from mcnb.games.million_club.lessons import CORE, EXTRA
from tests.course.lessons.learner import right_acts
from tests.course.million_club.lessons.answers import ANSWERS
from tests.ui.desk import Desk


def opened(name, lang="en"):
    return Desk(lang=lang).act("course", f"lesson/{name}")


def marks(page):
    return [each for each in page.elements if {"mark", "marked"} & set(each.get("class", "").split())]


@pytest.mark.parametrize("lesson", [*CORE, *EXTRA], ids=lambda lesson: lesson.name)
def test_each_step_is_drawn_in_german_with_its_marks_and_its_right_answer_on_offer(lesson):
    desk = opened(lesson.name, "de")
    for step, answer in zip(lesson.steps, ANSWERS[lesson.name], strict=True):
        page = desk.page
        assert step.question.text("de") in page.text and step.hint.text("de") not in page.text
        assert len(marks(page)) >= len(step.marks)
        for act, value in right_acts(answer):
            if value.startswith("swap"):
                desk.act("select", value.split()[1])
            assert {value, None} & set(desk.page.values(act))
            desk.act(act, value)
        assert "✓ Richtig" in desk.page.text
        desk.act("next")
    assert "Lektion geschafft" in desk.page.text and desk.notice is None


def test_margins_and_previews_are_kept_back_until_the_step_is_solved():
    desk = opened("exchange/3")
    giveaway = re.compile(r"\+6|= 6|−7")
    assert not giveaway.search(desk.everything_sent)
    assert desk.page.preview("place exchange raw-materials") == "Exchange, Raw materials | MC-7.2"
    desk.act("move", "place exchange factories").finish_work()
    assert not giveaway.search(desk.everything_sent)
    desk.act("take-back").act("move", "place exchange raw-materials")
    assert "◆ +6 M" in desk.page.text and "9 − 3 = +6" in json.dumps(desk.charts, ensure_ascii=False)


@pytest.mark.parametrize(
    ("name", "answer", "giveaway"),
    [
        ("exchange/2", "-3", "■7"),
        ("lobby/1", "6", "■ ×3"),
        ("lobby/2", "nobody", "Takeover: tied"),
        ("lobby/5", "2", "Opportunity:"),
        ("scoring/8", "21", ">21<"),
    ],
)
def test_the_table_shows_what_is_asked_only_afterwards(name, answer, giveaway):
    desk = opened(name)
    assert giveaway not in desk.everything_sent
    assert giveaway in desk.act("answer", answer).finish_work().everything_sent


def test_what_a_withdrawal_pays_is_not_on_its_button():
    assert "? M" in opened("industries/4").page.text and "4 M" not in opened("industries/4").page.text


def test_a_wrong_move_is_played_out_event_by_event_with_its_arithmetic():
    desk = opened("exchange/3").act("move", "place exchange transport")
    assert "Yellow loses 7 M at the Exchange" not in desk.page.text
    page = desk.finish_work().page
    assert (
        "Yellow loses 7 M at the Exchange | Transport 3 − Factories 10 = −7 M a pawn. | MC-7.2" in page.text
    )
    assert not page.values("move") and not page.values("next")
    assert desk.act("take-back").page.values("move")


def test_a_table_that_is_not_the_one_just_left_says_so():
    desk = opened("industries/2").act("answer", "3").act("next")
    assert not any(each.get("class") == "jump" for each in desk.page.elements)
    assert "A little earlier" in desk.act("previous").page.text
    assert "New table" in opened("industries/3").act("answer", "7").act("next").page.text


@pytest.mark.parametrize("lesson", CORE[:4], ids=lambda lesson: lesson.name)
def test_privileges_and_lobby_rotations_are_not_shown_before_their_lesson(lesson):
    untaught = re.compile(r"the privilege|Machiavelli|Acquisition|Opportunity|Takeover|[■◆▲] ×\d")
    desk = opened(lesson.name)
    for answer in ANSWERS[lesson.name]:
        assert not untaught.search(desk.page.text)
        desk.act(*right_acts(answer)[0]).finish_work()
        assert not untaught.search(desk.page.text)
        desk.act("next")


def test_what_cannot_be_chosen_gives_the_engines_reason():
    assert "Lobby is closed in round 1." in " ".join(opened("first-round").page.barred().values())


def test_the_solution_is_offered_only_after_the_hint():
    desk = opened("exchange")
    assert "Show the solution" not in desk.page.text
    assert "Show the solution" in desk.act("help").page.text
    assert "Factories 9 − Raw materials 4 = 5 M." in desk.act("help").page.text


def test_an_empty_answer_is_a_notice_and_no_mistake():
    desk = opened("exchange").act("answer", answer="")
    assert "whole number" in desk.notice and not Progress().tallies


def test_a_reload_comes_back_to_the_step_and_a_new_visit_to_the_step_reached():
    desk = opened("exchange").act("answer", answer="5").act("next")
    assert parse_qs(desk.address)["course"] == ["lesson/exchange/2"]
    assert opened("exchange").app.course.path == "lesson/exchange/2"
    assert desk.act("previous").app.course.path == "lesson/exchange/1"


@pytest.mark.parametrize(
    ("step", "shown"), [("0", 1), ("99", 5), ("x", 1), ("-1", 1), ("9" * 5000, 1)], ids=range(5)
)
def test_a_step_that_is_not_there_opens_the_nearest(step, shown):
    assert opened(f"exchange/{step}").app.course.path == f"lesson/exchange/{shown}"


def test_a_lesson_that_is_not_there_is_a_notice():
    assert opened("chess").notice == 'The course has no page "lesson/chess".'


def test_the_last_core_lesson_leads_to_the_coached_game():
    desk = opened("scoring/8").act("answer", answer="21")
    assert desk.page.values("course")[-1] == "lesson/coached-game"
    assert desk.act("course", "lesson/coached-game").notice is None and desk.playback


def test_a_damaged_progress_file_is_named_and_the_lesson_goes_on(home):
    (home / "progress.json").write_text("{")
    desk = opened("exchange").act("answer", answer="5").act("next")
    assert "progress.json can’t be used." in desk.page.text and "breaks at line 1, column 2" in desk.page.text
    assert desk.app.course.path == "lesson/exchange/2"
