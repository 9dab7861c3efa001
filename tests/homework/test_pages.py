"""The teacher's and the student's pages, without a browser."""

import io
import re
import zipfile
from pathlib import Path

import pytest

import mcnb
from mcnb.core import storage
from mcnb.core.registry import GAMES
from mcnb.course.own.folder import add_course
from mcnb.homework import keeping
from mcnb.homework.finding import read_code
from tests.homework.students import (
    QUESTION,
    assigned,
    game,
    handed_in,
    lesson,
    marked,
    practice,
    prediction,
    question,
    right_tries,
)
from tests.ui.desk import Desk, reloaded


def student(work, name="Ann Lee", lang="en"):
    return Desk(lang=lang).act("fragment", work.code).act("begin", student=name)


def onward(desk):
    (path,) = {
        each["data-value"]
        for each in desk.page.elements
        if "primary" in each.get("class", "") and each.get("data-act") == "course"
    }
    return desk.act("course", path)


def overview(desk):
    return desk.act("course", desk.page.values("course")[0])


def code_on(desk):
    return read_code(re.search(r"mcnb\.[\w.-]+", desk.page.text)[0])


def play(desk, moves=10**6):
    for _ in range(moves):
        if not (options := desk.act("skip").finish_work().page.values("move")):
            break
        desk.act("move", options[0])
    return desk


def test_a_teacher_ticks_each_kind_of_task_and_finds_the_link_again_after_a_reload():
    desk = Desk().act("course", "homework").act("set")
    assert desk.notice == "Tick at least one task."
    desk.act("question", "seven.toml", f"# The answer is 7.\n{QUESTION}".encode())
    ticks = {"lesson.dumping": True, "practice.scoring": "2", "prediction.supply-chains": True, "plays": True}
    rules = {"players": "2", "last-round": "3", "rule-start_cash": "nine", "rule-exchange_tax": True}
    desk = reloaded(desk.act("form", title="<i>Week</i> 1", **ticks, **rules))
    assert "nine" in desk.act("set").notice
    desk.act("set", **{"rule-start_cash": "9"}).act("keep-site", site="https://example.org/mcnb")
    work = code_on(desk)
    assert f"https://example.org/mcnb/#{work.code}" in desk.page.text and "<i>" not in desk.page.html
    kinds = ["lesson", "practice", "practice", "question", "prediction", "game"]
    assert [each.kind for each in work.tasks] == kinds and "The answer" not in str(work.entries)
    table = work.match.deal(1)
    assert (len(table.players), table.view().last_round, table.state.rules.start_cash) == (2, 3, 9)
    assert list(table.tree.own_rules) == ["exchange_tax"]

    later = Desk().act("course", "homework").act("dialog", work.key).act("assignment-export", work.key)
    assert read_code(later.downloads["i-week-i-1.txt"].decode()).key == work.key


def test_a_question_from_what_if_and_a_courses_lesson_and_rule_can_be_set(request):
    request.addfinalizer(GAMES.reset)
    own = add_course(Path(__file__).parents[2] / "examples/course").lessons_of("million-club")[0]
    position = mcnb.new_game("million-club", 2, seed=1, rules={"closed_discs": [1]})
    desk = Desk(position).act("course", "homework").act("what-if").act("question-export")
    desk.act("course", "homework")
    (asked,) = [each["name"] for each in desk.page.elements if each.get("name", "").startswith("question.")]
    ticks = dict.fromkeys([asked, f"lesson.{own.name}", "plays", "rule-levy"], True)
    desk.act("set", **ticks, **{"last-round": "1"}).act("keep-site", site="https://example.org/")
    assert "the same --course" in desk.page.text
    work = code_on(desk)
    assert list(work.match.deal(1).tree.own_rules) == ["levy"]
    (marks,) = marked(handed_in(work, "Ann")).students
    assert (marks.done, marks.right) == (3, len(own.steps) + 1)


@pytest.mark.parametrize("name", ["imperial-2030", "heart-of-africa", "john-company"])
def test_every_game_has_the_teachers_page(name):
    desk = Desk(lang="de").act("course", "homework").act("game", name)
    boxes = {each["name"]: True for each in desk.page.elements if each.get("type") == "checkbox"}
    desk.act("set", **dict(list(boxes.items())[-2:]))
    assert desk.notice is None
    (work,) = keeping.assignments(keeping.SET)
    assert work.game == name and not onward(student(work, lang="de")).notice


def test_a_student_works_over_several_sittings_and_the_first_answer_stays_the_first():
    work = assigned(lesson("dumping"), question(), practice("scoring/total"))
    desk = onward(student(work))
    first, second = work.tasks[0].dealt(0).lesson.steps
    for act, value in right_tries(first):
        desk.act(act, value)

    desk = student(work, "ann  LEE")
    assert "1 of 2 steps" in desk.page.text and "0 of 3 done" in desk.page.text
    assert second.question.text() in onward(desk).page.text
    assert "✓ Right" in desk.act("previous").page.text
    onward(desk.act("next").act("help").act("help")).act("answer", answer="6")

    desk = reloaded(desk.act("form", answer="12"))
    assert "6 is too low" in desk.page.text and 'value="12"' in desk.page.html
    overview(desk.act("answer", answer="7")).act("export")
    assert "2 of 3 done" in desk.page.text and "One task is left" in desk.page.text
    hand_in = read_code(desk.downloads["ann-lee-week-1.txt"].decode())
    assert hand_in.code == code_on(desk).code
    results = [[step.result for step in mark.steps] for mark in marked(hand_in).students[0].marks]
    assert results == [["right", "shown"], ["later"], []]


def test_two_students_two_assignments_and_two_tabs_do_not_mix():
    work, other = assigned(question()), assigned(question(), title="Week 2")
    tab, second_tab = onward(student(work)), onward(student(work))
    tab.act("answer", answer="1")
    second_tab.act("answer", answer="7")
    assert "0 of 1 done" in student(work, "Ben").page.text and "0 of 1 done" in student(other).page.text
    assert code_on(overview(tab)).answer(0).tries == (("answer", "1"), ("answer", "7"))
    asked = Desk().act("fragment", work.code)
    assert "Go on as Ann Lee" in asked.page.text and "Go on as Ben" in asked.page.text
    assert asked.act("begin", student=" - ").notice == "Type your name."
    assert {"Week 1", "Week 2"} <= set(Desk().act("course").page.texts)


def test_a_game_has_no_help_goes_on_after_a_reload_and_is_confirmed():
    work = assigned(game(bot="veteran"))
    desk = play(onward(student(work)), 2).act("skip").finish_work()
    before = desk.page.values("move")
    assert not {"hint", "what-if", "undo"} & {each.get("data-act") for each in desk.page.elements}
    stale = reloaded(desk.act("undo").act("hint").act("what-if")).act("skip").finish_work()
    assert stale.page.values("move") == desk.page.values("move") == before
    play(desk, 1)
    assert "another tab" in stale.act("move", before[-1]).notice
    play(desk)
    points = desk.app.page._game.scores()["Yellow"].total
    assert reloaded(desk).act("what-if", "review").app.showing == "what-if"
    (mark,) = marked(code_on(onward(desk))).students[0].marks
    assert (mark.state, mark.remark) == ("done", None)
    assert work.match.engine.scores(mark.played.state)[0].total == points


def test_a_prediction_can_be_changed_until_the_experiment_shows():
    desk = onward(student(assigned(prediction("supply-chains"))))
    first, second, *_ = desk.page.values("guess")
    assert not desk.act("find-out").charts and not desk.act("guess", first).charts
    desk = reloaded(desk.act("guess", second)).act("find-out").finish_work()
    assert desk.charts and reloaded(desk).charts
    assert marked(code_on(onward(desk.act("clear").act("guess", first)))).guesses(0) == {second: 1}


def test_a_student_goes_on_at_another_device_with_the_hand_in():
    work = assigned(question(), question())
    name, content = code_on(overview(onward(student(work)).act("answer", answer="7"))).as_file()
    with storage.using(storage.MemoryStorage()):
        desk = Desk().act("fragment", work.code).act("carry-on", name, content)
        assert "Ann Lee" in desk.page.text and "1 of 2 done" in desk.page.text


def test_where_nothing_can_be_stored_the_page_says_so_and_the_work_can_be_handed_in(home):
    (home / "homework").write_text("in the way")
    desk = onward(student(assigned(question()))).act("answer", answer="7")
    assert "Nothing can be saved" in desk.page.text
    assert marked(code_on(onward(desk))).students[0].right == 1


def test_dropped_files_and_pasted_codes_are_marked_and_outlast_a_reload():
    work = assigned(lesson("dumping"), prediction("supply-chains"), game())
    ann, ben, cem = (handed_in(work, *each) for each in (("<b>Ann</b>", 0), ("Ben", 1), ("Cem", 0)))
    desk = Desk().act("course", "collect").act("drop", "notes.txt", b"Dear teacher")
    assert "no hand-in in it" in desk.page.text
    assert "cut off" in desk.act("paste", codes=ben.code[:-9]).notice
    desk.act("drop", *ann.as_file()).act("drop", *ann.as_file()).act("paste", codes=f"{ben.code}\n{cem.code}")
    desk.act("paste", codes=handed_in(assigned(question(), title="Week 0"), "Dan").code)
    desk = reloaded(desk).finish_work()
    assert {"Students (3)", "Left out (2)", "<b>Ann</b>", "↻"} <= set(desk.page.texts)
    assert "1 of 3" in desk.act("view", "rules").page.text
    assert "bears this out" in desk.act("view", "predictions").page.text
    assert (
        "gini_points" in reloaded(desk.act("view", "debrief").act("topic", "inequality")).finish_work().charts
    )
    desk.act("marks-export", "csv")
    assert {"grid.csv", "debrief.csv"} < set(
        zipfile.ZipFile(io.BytesIO(desk.downloads["week-1.zip"])).namelist()
    )
    other = next(
        each["value"] for each in desk.page.elements if each["tag"] == "option" and "selected" not in each
    )
    assert "Dan" in desk.act("of", of=other).finish_work().page.texts
    assert "Students" not in reloaded(desk.act("clear").act("really-clear")).page.text


def test_a_hand_in_that_is_opened_where_it_was_set_is_collected():
    keeping.keep(work := assigned(question()), keeping.SET)
    desk = Desk().act("open", *handed_in(work, "Ann").as_file()).finish_work()
    assert "Students (1)" in desk.page.text


@pytest.mark.parametrize(
    "path", ["assignment/0123456789abcdef", "assignment/../x", "collect/x", "homework/x"]
)
def test_an_address_that_leads_nowhere_says_so(path):
    desk = Desk().act("course", path)
    assert desk.notice and desk.app.showing == "home"
