"""How much there is to read and to do, and that each rule is really taught."""

import re

import pytest

from mcnb.core.text import LANGUAGES
from mcnb.course.lessons.runner import Attempt
from mcnb.games.million_club.lessons import CORE, EXTRA
from tests.course.lessons.learner import actions, reading, sentences, words
from tests.games.tables import RULE_IDS

LESSONS = (*CORE, *EXTRA)
each_language = pytest.mark.parametrize("lang", LANGUAGES)

# What a step must say to claim a rule that the engine cites in none of its events.
STATED = {
    "MC-1.1": "Five discs offer actions",
    "MC-1.2": "five regions, six cards of each|eight intrigues, one card of each",
    "MC-1.3": "start with 7 million .M., an industry and a colony",
    "MC-1.4": "colonies and how much cash they have are secret, but payments are public",
    "MC-2.1": "level, from 1 to 4, is its value|adds 1 to its value but not to its level|level 2 . 1 coin",
    "MC-2.3": "price is the value of all its cards|Add up the new prices|price of factories afterwards",
    "MC-3.2": "clockwise, .* everyone places one pawn, then a second|so that you place last",
    "MC-3.5": "discs act from I to V|Intrigue acts before Industries",
    "MC-3.6": "alone have the most pawns",
    "MC-3.7": "start .★. moves on clockwise|round ends with a rotation for everyone",
    "MC-5.2": "On Intrigue, .* the privilege is one more card|Machiavelli: after the draft you draw one more",
    "MC-5.3": "coin stays with its card, and counts for price, withdrawal, points and takeover",
    "MC-5.8": "two rotations, both for the same industry|two rotations may go different ways",
    "MC-6.2": "Colonies and Industries, the privilege is one more card from the deck, at the usual cost",
    "MC-7.1": "factories need raw materials, raw materials need transport|Transport 4 − Factories 7",
    "MC-9.2": "Market leader .1",
    "MC-9.4": "Each colony scores 1",
    "MC-9.5": "Dominance .3",
    "MC-10.1": "Lobbyist, whose first industry starts at level 2",
    "MC-10.3": "Heir gets 4 M on top",
    "MC-10.4": "Capitalist, whose first industry comes with a capital increase",
}


def test_the_counting_itself():
    text = "Nimm 4 Mio. und geh. 2 + 3 = 5 Mio. Wer beginnt? ■ bleibt."
    assert (sentences(text), words(text)) == (4, 12)


def test_the_core_lessons_ask_for_about_thirty_actions():
    assert len(CORE) == 6 and 27 <= actions(CORE) <= 33


@each_language
def test_the_core_lessons_have_about_a_thousand_words(lang):
    assert 900 <= reading(CORE, lang) <= 1100


def test_every_rule_is_taught():
    assert {id for lesson in LESSONS for id in lesson.rules} == set(RULE_IDS)


def test_the_core_lessons_teach_all_but_the_single_intrigues_and_the_roles():
    rest = set(RULE_IDS) - {id for lesson in CORE for id in lesson.rules}
    assert rest == {*(f"MC-5.{n}" for n in range(3, 11)), *(f"MC-10.{n}" for n in range(1, 7))}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_step_that_claims_a_rule_plays_it_or_states_it(lesson):
    for step in lesson.steps:
        step_run, answer = Attempt(step).solution
        played = {event.rule for event in step_run.outcome.events}
        said = " ".join(f"{step.text} {step.question} {step.hint} {answer.why}".split())
        for id in {*step.rules, *step.mentions} - played:
            assert id in STATED and re.search(STATED[id], said), (id, said)
