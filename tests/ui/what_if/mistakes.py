"""Making a position impossible in the editor."""

import re

from tests.ui.what_if.exploring import current_study, exploring, send


def german_problem(game, steps):
    """What the page says after these actions, each with what is typed for it. It quotes no file's keys."""
    desk = exploring(game, "position", "de")
    for action, typed in steps:
        verb, _, value = action.partition(" ")
        send(desk, f"position:{verb}", f"position-{action.replace(' ', '-')}", typed, value)
    message = current_study(desk).tab.problem.text("de")
    assert message in desk.page.text and not re.search(r"(^|: )[a-z][\w.-]*: | = ", message)
    return message
