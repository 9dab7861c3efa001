"""The runner, on steps of Million Club: judging, helping, taking back and keeping count."""

from dataclasses import replace

import pytest

import mcnb
from mcnb.course.lessons.runner import Attempt, Run
from mcnb.course.progress import Progress, Tally
from mcnb.games.million_club.lessons import CORE, EXTRA

LESSONS = {lesson.name: lesson for lesson in (*CORE, *EXTRA)}
GAIN, LOSS, BEST = LESSONS["exchange"].steps[:3]


def cash(attempt):
    return attempt.step_run.view().state.cash[0]


def test_a_wrong_move_is_played_out_with_its_own_numbers_and_taken_back():
    attempt = Attempt(BEST)
    attempt.play("place exchange transport")
    assert attempt.verdict.kind == "wrong" and cash(attempt) == 9 - 7
    assert str(attempt.verdict.why) == "Transport 3 − Factories 10 = −7 M. You can do better."
    attempt.play("place exchange raw-materials")
    assert not attempt.is_solved and not attempt.step_run.view().options

    attempt.take_back()
    assert attempt.verdict is None and cash(attempt) == 9
    attempt.play("Place Exchange Rohstoffe")
    assert attempt.verdict.kind == "right" and cash(attempt) == 9 + 6
    attempt.take_back()
    assert attempt.is_solved


def test_an_illegal_move_gets_the_engines_reason_and_counts_for_nothing():
    attempt = Attempt(BEST)
    attempt.play("place colonies")
    kind, why, rule = attempt.verdict
    assert (kind, str(why), rule) == ("refused", "Colonies is closed in round 7.", "MC-3.1")
    assert attempt.first_try is None and attempt.step_run.view().options


def test_the_answer_follows_the_position_since_no_step_holds_it():
    reversed_cycle = replace(GAIN, position={**GAIN.position, "rules": {"reverse_cycle": True}})
    assert [Attempt(step).solution[1].value for step in (GAIN, reversed_cycle)] == [9 - 4, 9 - 6]


def test_a_prediction_is_made_before_the_table_shows_the_result():
    attempt = Attempt(GAIN)
    attempt.answer(4)
    assert cash(attempt) == 5
    attempt.answer(5)
    assert cash(attempt) == 5 + 5


@pytest.mark.parametrize(
    ("typed", "feedback"),
    [("3", "Check the sign"), ("2", "the supplier of Transport is Factories"), ("4", "has to be taken off")],
)
def test_a_likely_slip_is_named(typed, feedback):
    attempt = Attempt(LOSS)  # transport 4, factories 7, raw materials 2
    attempt.answer(typed)
    assert attempt.verdict.kind == "wrong" and feedback in str(attempt.verdict.why)


def test_any_other_wrong_number_gets_a_direction_and_the_hint():
    attempt = Attempt(LOSS)
    attempt.answer("-20")
    assert str(attempt.verdict.why) == "−20 is too low." and attempt.has_hint
    attempt.answer("20")
    assert str(attempt.verdict.why) == "20 is too high."


@pytest.mark.parametrize("typed", [-3, "-3", " − 3 ", "–3 M", "-3 Mio.", "-03"])
def test_a_number_is_read_as_people_type_it(typed):
    attempt = Attempt(LOSS)
    attempt.answer(typed)
    assert attempt.is_solved


@pytest.mark.parametrize("typed", ["", "three", "-3.5", "3,5", "1e3", "7-4", "9" * 5000])
def test_what_is_no_whole_number_is_an_error_and_no_wrong_answer(typed):
    attempt = Attempt(LOSS)
    with pytest.raises(mcnb.Error, match="whole number"):
        attempt.answer(typed)
    assert attempt.first_try is None


def test_a_choice_that_is_not_offered_is_an_error():
    with pytest.raises(mcnb.Error):
        Attempt(LESSONS["lobby"].steps[1]).answer("7")


def test_the_hint_comes_first_and_then_the_solution():
    attempt = Attempt(BEST)
    attempt.help()
    assert attempt.has_hint and not attempt.is_solved
    attempt.help()
    assert attempt.verdict.kind == "shown" and attempt.step_run.moves == ("place exchange raw-materials",)
    assert attempt.first_try is False


def test_several_moves_are_judged_as_soon_as_the_goal_is_out_of_reach():
    attempt = Attempt(LESSONS["unfair-competition"].steps[0])
    attempt.play("pick racket")
    assert attempt.verdict.kind == "wrong"
    attempt.take_back()
    attempt.play("pick unfair-competition")
    assert attempt.verdict is None
    assert attempt.step_run.view().options == ("develop factories:1", "develop raw-materials:2")


def test_the_learners_view_has_no_rivals_secret():
    attempt = Attempt(LESSONS["drafts"].steps[3])
    attempt.play("discard factories")
    assert "?" in attempt.step_run.view().position()["players"][1]["colonies"]
    assert "Blue buys a colony. Pays the bank 2 M." in map(str, attempt.step_run.view().events)


def test_a_run_keeps_its_place_and_counts_only_first_answers():
    run = Run(LESSONS["exchange"], Progress())
    for act, value in [("next", ""), ("previous", ""), ("move", "pass"), ("answer", "1"), ("answer", "2")]:
        run.act(act, value)
    assert (run.index, Progress().step("exchange")) == (0, 0)
    run.act("answer", "5")
    assert Progress().step("exchange") == 1
    run.act("next")
    run.act("answer", "-3")
    assert Progress().tallies["MC-7.2"] == Tally(right=1, wrong=1, streak=1)
    assert not Progress().is_done("exchange")


def test_a_run_that_keeps_no_place_only_counts():
    run = Run(replace(LESSONS["exchange"], steps=(GAIN,)), Progress(), keeps_place=False)
    run.act("answer", "5")
    assert run.is_finished and Progress().tallies and not Progress().is_done("exchange")
