"""That each rule is really taught, and that the tables are what the words say."""

import re

import pytest

from mcnb.core.text import LANGUAGES
from mcnb.course.lessons.runner import Attempt, Run
from mcnb.games.imperial.lessons import CORE, EXTRA
from mcnb.games.imperial.lessons.primer import PRIMER
from tests.course.imperial.lessons.answers import ANSWERS
from tests.course.lessons.learner import right_acts, sentences, stretches

LESSONS = (*CORE, *EXTRA)
RULES_IN_CHAPTER = {1: 8, 2: 7, 3: 6, 4: 4, 5: 7, 6: 4, 7: 5, 8: 4, 9: 9, 10: 4, 11: 3}

# What a step must say to claim a rule that the engine cites in none of its events.
STATED = {
    "IM-1.1": "any of the six .* in India’s treasury",
    "IM-1.2": "24 home provinces, 27 neutral lands and 11 seas",
    "IM-1.3": "8 armies and 8 fleets at most, but China 10 and 6",
    "IM-1.4": "by buying their bonds",
    "IM-1.5": "Every full 5 power points raise",
    "IM-1.6": "lent a nation most is its government|credit in a nation is the total price",
    "IM-1.7": "an enemy that stops its factory",
    "IM-1.8": "left and right edges are joined",
    "IM-2.1": "starts with two factories and no units",
    "IM-2.2": "each starts with 13 M",
    "IM-2.3": "draws a nation card",
    "IM-3.1": "nations take turns",
    "IM-3.2": "clockwise round the rondel",
    "IM-3.5": "does its Import first",
    "IM-3.6": "government may give it the rest",
    "IM-4.4": "a fleet in the harbour",
    "IM-5.3": "one step over land or one convoy",
    "IM-5.5": "by rail at home",
    "IM-5.6": "by rail at home, and takes one step",
    "IM-6.1": "costs each one unit|The battle takes 1",
    "IM-6.2": "those already there may still demand a battle",
    "IM-6.3": "even a fleet in harbour",
    "IM-7.5": "isn’t its nation’s last working one",
    "IM-9.1": "only landing pays interest",
    "IM-9.6": "in a tie the government stays",
    "IM-11.2": "interest . × factor|for all who hold its bonds",
}


def test_every_rule_is_taught():
    ids = {f"IM-{chapter}.{n + 1}" for chapter, count in RULES_IN_CHAPTER.items() for n in range(count)}
    assert {id for lesson in LESSONS for id in lesson.rules} == ids


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_step_that_claims_a_rule_plays_it_or_states_it(lesson):
    for step in lesson.steps:
        step_run, answer = Attempt(step).solution
        played = {event.rule for event in step_run.outcome.events}
        said = " ".join(f"{step.text} {step.question} {step.hint} {answer.why}".split())
        for id in {*step.rules, *step.mentions} - played:
            assert id in STATED and re.search(STATED[id], said), (id, said)


@pytest.mark.parametrize(
    ("lesson", "jumps"),
    [(CORE[0], ["later", "later"]), (CORE[1], [None]), (CORE[3], [None] * 3), (CORE[4], [None] * 3)],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_lessons_first_steps_go_on_from_the_learners_own_answer(lesson, jumps):
    run = Run(lesson)
    for answer, jump in zip(ANSWERS[lesson.name], jumps, strict=False):
        for act in (*right_acts(answer), ("next",)):
            run.act(*act)
        assert run.jump == jump


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_primer_has_three_sentences_at_most_between_two_answers(lang):
    assert [text for text in stretches(PRIMER, lang) if sentences(text) > 3] == []
