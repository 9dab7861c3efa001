"""Each game's lessons by their right path, every step by every other way, and how much there is to read.

`python -m tests.course.lessons.test_every_lesson` prints the counts of actions and words.
"""

import pytest

from mcnb.core import positions
from mcnb.core.loading import from_bytes
from mcnb.core.registry import ENGINES
from mcnb.core.text import LANGUAGES
from mcnb.course import catalogue
from mcnb.course.lessons.runner import Attempt, Run
from mcnb.course.lessons.steps import Choose, Play
from mcnb.course.progress import Progress
from tests.course.heart_of_africa.lessons import answers as heart_of_africa
from tests.course.imperial.lessons import answers as imperial
from tests.course.lessons.learner import (
    actions,
    reading,
    right_acts,
    sentences,
    stretches,
    verdicts,
    words,
    wrong_act,
)
from tests.course.million_club.lessons import answers as million_club

ANSWERS = million_club.ANSWERS | imperial.ANSWERS | heart_of_africa.ANSWERS
SYLLABI = [catalogue.syllabus(game) for game in ENGINES]
LESSONS = [lesson for syllabus in SYLLABI for lesson in syllabus.lessons.values()]

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
each_language = pytest.mark.parametrize("lang", LANGUAGES)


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


@each_lesson
def test_the_first_position_is_that_of_a_file(lesson):
    taught = Attempt(lesson.steps[0]).step_run.game
    game = from_bytes(positions.write(lesson.position, taught.tree.engine), "lesson.toml")
    assert game.scores() == taught.scores() and game.decision == taught.decision


@each_language
def test_nobody_reads_more_than_three_sentences_between_two_answers(lang):
    texts = [text for lesson in LESSONS for text in stretches(lesson, lang)]
    assert [text for text in texts if not 1 <= sentences(text) <= 3] == []


@each_language
def test_each_lessons_first_action_comes_within_half_a_minute_at_120_words_a_minute(lang):
    assert max(words(stretches(lesson, lang)[0]) for lesson in LESSONS) <= 60


if __name__ == "__main__":
    for syllabus in SYLLABI:
        groups = {each.name: [each] for each in syllabus.core}
        groups |= {"core": syllabus.core, "extra": syllabus.extra, "primer": [syllabus.primer]}
        for name, lessons in groups.items():
            print(name, actions(lessons), *(reading(lessons, lang) for lang in LANGUAGES), sep="\t")
