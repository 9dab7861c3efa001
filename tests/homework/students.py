"""Assignments and students' work without a screen, for the tests and the benchmark."""

import random

from mcnb.course.lessons.runner import Attempt
from mcnb.course.lessons.steps import Choose, Play
from mcnb.homework.assignment import Assignment
from mcnb.homework.collection import Collection
from mcnb.homework.finding import Find
from mcnb.homework.hand_in import Answer, HandIn, part
from mcnb.homework.tasks import SEAT, Match, Prediction, table_check

CLUB = "million-club"

# Placing a pawn costs nothing, so the answer is 7.
QUESTION = """title = "Seven"
[[steps]]
question = "How much cash has Ann after her move?"
ask = "number"
measure = "cash"
then = ["place colonies"]
[position]
game = "million-club"
players = [{ name = "Ann", cash = 7 }, { name = "Ben", cash = 3 }]
"""


def lesson(name):
    return {"kind": "lesson", "name": name}


def practice(name):
    return {"kind": "practice", "name": name}


def question(file=QUESTION):
    return {"kind": "question", "name": "seven", "file": file}


def prediction(name):
    return {"kind": "prediction", "name": name}


def game(players=3, rounds=2, bot="standard", **rules):
    return {"kind": "game", "players": players, "bot": bot, "rounds": rounds, "rules": rules}


def assigned(*entries, title="Week 1", of=CLUB, seed=5):
    made = Assignment.new(title, of, entries)
    return Assignment(made.title, made.game, seed, made.entries)


def right_tries(step):
    step_run, reading = Attempt(step).solution
    return [("move", each) for each in step_run.moves] or [("answer", str(reading.value))]


def wrong_tries(step):
    """One wrong answer, after which the step is open again."""
    attempt = Attempt(step)
    best = attempt.solution[1].value
    if isinstance(step, Choose):
        return [("answer", str(next(each for each in step.choices if each != best)))]
    if not isinstance(step, Play):
        return [("answer", str(best + 1))]
    worse = (step_run.moves for step_run, reading in attempt.readings if reading.value != best)
    moves = next(worse, ())
    return [*(("move", each) for each in moves), ("take-back", "")]


def played(match, deal, choose):
    game = match.deal(deal)
    rival, tries = match.rival(game), []
    while (seat := game.seat_to_move) is not None:
        tries.append(("move", (choose if seat == SEAT else rival)(game.view())))
        game.play(tries[-1][1])
    return game, Answer(match.probe, tuple(tries))


def handed_in(assignment, name, slips=0.0):
    """All of it. `slips` is the chance of a wrong answer before the right one."""
    chance, answers = random.Random(name), {}
    for index, task in enumerate(assignment.tasks):
        deal = assignment.deal(name, index)
        if isinstance(task, Match):
            answers[part(index)] = played(task, deal, lambda view: chance.choice(view.options))[1]
        elif isinstance(task, Prediction):
            answers[part(index)] = Answer(tries=(("guess", chance.choice(task.lab.prediction.options)),))
        else:
            for number, step in enumerate(task.dealt(deal).lesson.steps):
                tries = (wrong_tries(step) if chance.random() < slips else []) + right_tries(step)
                answers[part(index, number)] = Answer(table_check(Attempt(step)), tuple(tries))
    return HandIn(assignment, name, answers)


def marked(*hand_ins):
    """Without the debrief."""
    finds = [Find(f"{number}.txt", each) for number, each in enumerate(hand_ins, start=1)]
    collection = Collection(hand_ins[0].assignment, finds)
    while not collection.is_marked:
        collection.step()
    return collection
