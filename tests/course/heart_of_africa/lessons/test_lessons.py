"""What is particular to these lessons. tests/course/lessons walks them with those of the other games."""

import re

import pytest

from mcnb.course.lessons.runner import Attempt, Run
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from mcnb.games.heart_of_africa.engine.rulebook import rulebook
from mcnb.games.heart_of_africa.lessons import CORE, EXTRA
from mcnb.games.heart_of_africa.lessons.primer import PRIMER
from tests.course.heart_of_africa.lessons.answers import ANSWERS
from tests.course.heart_of_africa.test_coach import all_remarks
from tests.course.lessons.learner import right_acts

LESSONS = {lesson.name: lesson for lesson in (*CORE, *EXTRA)}

# What a step must say to claim a rule that the engine cites in none of its events.
STATED = {
    "HA-1.1": "influence, the game’s money",
    "HA-1.2": "a trader of yours and none of a rival’s",
    "HA-1.3": "an empty region",
    "HA-1.4": "fewest VP bids last",
    "HA-1.6": "wholesaler is a trader who doubles",
    "HA-3.1": "only turn is auctioned",
    "HA-4.1": "everyone bids once",
    "HA-4.3": "as many as 10 VP, except the leader",
    "HA-5.2": "two markers that come with a turn give action points|only a function keeps",
    "HA-5.3": "gives either that or its AP",
    "HA-5.4": "each AP that you lack costs 1 influence",
    "HA-6.4": "“Good name” raises your reputation",
    "HA-6.6": "“Send neutrals” puts 2",
    "HA-6.7": "“Move a neutral” takes any one across a border",
    "HA-6.8": "“Recruit” brings 2 traders",
    "HA-6.10": "“Draw a bonus” gives you another",
    "HA-7.4": "traders there × its reputation",
    "HA-8.3": "leave you your trader and can be paid",
    "HA-8.4": "lose a level of reputation",
    "HA-9.1": "scores? the price of",
    "HA-9.2": "costs 1|counts each as −1 VP",
    "HA-9.3": "Heart scores 3",
    "HA-9.4": "post in your regions scores 1",
    "HA-9.5": "more than every rival scores 3",
    "HA-10.2": "first to have 42 VP wins at once|42 VP you win at once",
}


@pytest.mark.parametrize("name", LESSONS)
def test_a_step_that_claims_a_rule_plays_it_or_states_it(name):
    for step in LESSONS[name].steps:
        step_run, answer = Attempt(step).solution
        said = f"{step.text} {step.question} {answer.why}"
        unplayed = {*step.rules, *step.mentions} - {event.rule for event in step_run.outcome.events}
        assert [id for id in unplayed if not re.search(STATED.get(id, "$^"), said)] == [], said


def test_the_lessons_and_the_coach_teach_every_rule_but_a_few_of_the_set_up():
    taught = {id for each in (*LESSONS.values(), *all_remarks()) for id in each.rules}
    rules = {rule.id for rule in rulebook(HouseRules()) if re.fullmatch(r"HA-\d+\.\d+", rule.id)}
    assert taught <= rules
    assert rules - taught == {"HA-1.5", "HA-2.1", "HA-2.2", "HA-10.3", "HA-10.4"}


@pytest.mark.parametrize(
    ("name", "index", "answer", "told"),
    [
        ("africa-auction", 1, 7 // 4, "You get no share yourself"),
        ("africa-auction", 3, 5 // 3, "That leaves 2 over"),
        ("africa-actions", 3, 4 + 4 - 3, "has your trading post"),
        ("africa-rivals", 2, 3, "the loser pays too"),
        ("africa-rivals", 5, 2 * 2 * 2 + 9, "The wholesaler is a trader too"),
        ("africa-neutrals", 4, 3 + 3 + 3 + 1, "paying with your last trader"),
        ("africa-scoring", 0, 3 + 3 * 2 + 2 * 1, "A region scores once"),
    ],
)
def test_a_likely_slip_is_named(name, index, answer, told):
    attempt = Attempt(LESSONS[name].steps[index])
    attempt.answer(answer)
    assert attempt.verdict.kind == "wrong" and told in str(attempt.verdict.why)


def test_a_bid_that_hands_blue_the_game_is_played_out_and_taken_back():
    attempt = Attempt(LESSONS["africa-auction"].steps[-1])
    attempt.play("bid 10")
    assert "wins with 42" in str(attempt.verdict.why) and attempt.step_run.view().state.points[1] == 42
    attempt.take_back()
    assert attempt.step_run.view().state.points[1] == 40


@pytest.mark.parametrize(
    ("name", "jumps"),
    [
        ("africa-rivals", [None, None, "later", None, "new", "new"]),
        ("africa-neutrals", ["later", None, "new", "new"]),
    ],
)
def test_a_palaver_goes_on_from_the_learners_own_moves(name, jumps):
    run = Run(LESSONS[name])
    found = []
    for answer in ANSWERS[name][:-1]:
        for act in (*right_acts(answer), ("next",)):
            run.act(*act)
        found.append(run.jump)
    assert found == jumps


def test_the_primer_comes_to_the_goal_and_to_whom_the_neutrals_stand_for():
    said = " ".join(str(step.text) for step in PRIMER.steps)
    assert "42 VP wins" in said and "stand for Africans" in said
