"""Short ways to set a table and to read an answer."""

import pytest

from mcnb.crown import Assistant, Facts

CLIMATES = ("bull", "stag", "lion", "bear", "peacock")
C, Y, P, V = "crown", "you", "partner", "vacant"


def table(climate="bull", **facts):
    """Unless it says otherwise, the AI order is Bombay, Madras, Bengal, and the direction clockwise."""
    return Facts(**{"climate": climate, "card": 2, "back": "bombay-madras-bengal"} | facts)


def presidents(*holders, **others):
    return dict(zip(("bombay", "madras", "bengal"), holders, strict=True)) | others


def each_climate(*expected):
    return pytest.mark.parametrize(("climate", "expected"), list(zip(CLIMATES, expected, strict=True)))


def told(answer):
    return [str(line) for line in answer.instructions]


def reasons(answer, verdict):
    return [str(each.text) for each in answer.trace if each.verdict == verdict]


def prices(answer):
    return {offer.favour: offer.price for offer in answer.offers}


def dues(answer):
    return [tuple(due) for due in answer.dues]


def step_on(assistant):
    """One step with the last values. Every check fails, and Parliament's roll has three successes."""
    if assistant.asks:
        assistant.confirm()
    elif assistant.state.awaits_roll:
        assistant.roll(3)
    else:
        assistant.done()


def play_to(assistant, task, **facts):
    """On to the answer of `task`, with these facts."""
    while assistant.state.task.name != task:
        step_on(assistant)
    assistant.enter(**facts)
    while assistant.asks:
        assistant.confirm()
    return assistant


def at(task, start=None, **facts):
    return play_to(Assistant(seed=1, **start or {}), task, **facts)


def tasks(assistant):
    """Those of the rest of the round that give instructions."""
    names, number = [], assistant.facts.round
    while assistant.facts.round == number and not assistant.is_over:
        if not assistant.asks and not assistant.state.awaits_roll:
            names.append(assistant.state.task.name)
        step_on(assistant)
    return names
