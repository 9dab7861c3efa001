"""Where the link to an assignment leads, and a hand-in that is opened like any file."""

from mcnb.core.formats import Data
from mcnb.homework import assignment, hand_in, keeping
from mcnb.homework.assignment import Assignment
from mcnb.homework.hand_in import HandIn
from mcnb.ui.actions import Action
from mcnb.ui.app import App
from mcnb.ui.course.homework import parts
from mcnb.ui.course.homework.working import path_of
from mcnb.ui.links.opening import Opener


def _show_assignment(app: App, data: Data) -> None:
    opened = Assignment.read(data)
    _ = opened.tasks  # one that can't be done here is not kept
    keeping.keep(opened, keeping.OPENED)
    parts.go(app, f"assignment/{opened.key}")


def _show_hand_in(app: App, data: Data) -> None:
    """Where the assignment was set, it is collected. Anywhere else, its student goes on with it."""
    opened = HandIn.read(data)
    if opened.assignment.key in [each.key for each in keeping.assignments(keeping.SET)]:
        parts.go(app, f"collect/{opened.assignment.key}")
        app.handle(Action("paste", form={"codes": opened.code}))
    else:
        parts.go(app, path_of(keeping.Work.carry_on(opened)))


ASSIGNMENT = Opener(assignment.KIND, _show_assignment)
HAND_IN = Opener(hand_in.KIND, _show_hand_in)
