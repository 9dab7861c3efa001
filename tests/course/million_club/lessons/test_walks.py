"""Every lesson by its right path, and every step by every other way."""

import pytest

from mcnb.core import positions
from mcnb.course.lessons.runner import Attempt, Run
from mcnb.course.lessons.steps import Choose, Play
from mcnb.course.million_club.lessons import CORE, EXTRA
from mcnb.course.progress import Progress
from mcnb.games import ENGINES, from_bytes
from tests.course.lessons.learner import right_acts, verdicts, wrong_act
from tests.course.million_club.lessons.answers import ANSWERS

each_lesson = pytest.mark.parametrize("lesson", [*CORE, *EXTRA], ids=lambda lesson: lesson.name)


@each_lesson
def test_the_right_path_finishes_the_lesson(lesson):
    run = Run(lesson, Progress())
    for answer in ANSWERS[lesson.name]:
        assert not Progress().is_done(lesson.name)
        for act in right_acts(answer):
            run.act(*act)
        assert run.attempt.verdict.kind == "right"
        run.act("next")
    assert run.is_finished and Progress().is_done(lesson.name)
    assert not any(tally.wrong for tally in Progress().tallies.values())


@each_lesson
def test_a_wrong_path_is_told_so_at_each_step_and_gets_to_the_end_with_help(lesson):
    run = Run(lesson, Progress())
    for answer in ANSWERS[lesson.name]:
        run.act(*wrong_act(run.attempt, answer))
        assert run.attempt.verdict.kind == "wrong"
        for act in ("next", "take-back", "help", "help"):
            run.act(act)
        assert run.attempt.verdict.kind == "shown"
        run.act("next")
    assert Progress().is_done(lesson.name)
    assert not any(tally.right for tally in Progress().tallies.values())


@each_lesson
def test_every_right_move_counts_and_no_other(lesson):
    for step, answer in zip(lesson.steps, ANSWERS[lesson.name], strict=True):
        if isinstance(step, Play):
            assert {way for way, kind in verdicts(step).items() if kind == "right"} == answer


@each_lesson
def test_every_wrong_prediction_has_words_in_both_languages(lesson):
    for step, answer in zip(lesson.steps, ANSWERS[lesson.name], strict=True):
        if not isinstance(step, Play):
            attempt = Attempt(step)
            for value in set(step.choices if isinstance(step, Choose) else range(-15, 40)) - {answer}:
                attempt.answer(value)
                assert attempt.verdict.kind == "wrong" and attempt.verdict.why.text("de")


JUMPS = {
    "first-round": ["later", "later", None, "later", None],
    "industries": [None, None, "new"],
    "exchange": ["new"] * 4,
    "drafts": [None, None, "later"],
    "lobby": ["new"] * 4,
    "scoring": [*[None] * 6, "new"],
}


@pytest.mark.parametrize("lesson", CORE, ids=lambda lesson: lesson.name)
def test_a_core_lesson_goes_on_from_the_learners_move_or_lays_a_new_table(lesson):
    run = Run(lesson)
    for answer, jump in zip(ANSWERS[lesson.name], JUMPS[lesson.name], strict=False):
        assert jump == "new" or not isinstance(answer, set) or len(answer) == 1
        for act in (*right_acts(answer), ("next",)):
            run.act(*act)
        assert run.jump == jump


@each_lesson
def test_the_first_position_is_that_of_a_file(lesson):
    game = from_bytes(positions.write(lesson.position, ENGINES["million-club"]), "lesson.toml")
    assert game.state.industries == Attempt(lesson.steps[0]).take.game.state.industries
