"""What a learner does and reads in a lesson."""

import re

from mcnb.course.lessons.runner import Attempt
from mcnb.course.lessons.steps import Choose, Play


def right_acts(answer):
    """What a learner does on one right path."""
    if isinstance(answer, set):
        return [("move", move) for move in min(answer).split(", ")]
    return [("answer", str(answer))]


def verdicts(step, moves=()):
    """How each way through a step's moves is judged."""
    attempt = Attempt(step)
    for move in moves:
        attempt.play(move)
    if attempt.verdict:
        assert attempt.verdict.why.text("de") and attempt.step_run.outcome.events
        return {", ".join(moves): attempt.verdict.kind}
    options = attempt.step_run.view().options
    return {way: kind for move in options for way, kind in verdicts(step, (*moves, move)).items()}


def wrong_act(attempt, answer):
    if isinstance(attempt.step, Play):
        openings = {way.split(", ")[0] for way in answer}
        return "move", next(move for move in attempt.step_run.view().options if move not in openings)
    if isinstance(attempt.step, Choose):
        return "answer", str(next(value for value in attempt.step.choices if value != answer))
    return "answer", str(answer + 1)


def stretches(lesson, lang):
    """What is read on the right path before each answer, and after the last."""
    texts = [""]
    for step in lesson.steps:
        texts[-1] += f" {step.text.text(lang)} {step.question.text(lang)}"
        texts.append(Attempt(step).solution[1].why.text(lang))
    return texts


def sentences(text):
    return len(re.findall(r"[.?!](?= +[^a-zäöü\s÷]|$)", text))


def words(text):
    """Numbers count, and signs such as + don't."""
    return sum(bool(re.search(r"\w", each)) for each in text.split())


def actions(lessons):
    return sum(len(Attempt(step).solution[0].moves) or 1 for lesson in lessons for step in lesson.steps)


def reading(lessons, lang):
    texts = [text for lesson in lessons for text in (lesson.title.text(lang), *stretches(lesson, lang))]
    return sum(map(words, texts))
