"""Small pieces that the pages of homework share."""

from mcnb.core.registry import GAMES
from mcnb.core.text import Text, joined
from mcnb.homework import keeping
from mcnb.homework.tasks import Match, Prediction, Task
from mcnb.ui.actions import Action
from mcnb.ui.app import App
from mcnb.ui.boards import board_of
from mcnb.ui.course.homework import say
from mcnb.ui.html import Content, el
from mcnb.ui.parts.controls import button, seat_label
from mcnb.ui.parts.dialogs import house_rules


def go(app: App, path: str) -> None:
    """To another page of the course."""
    app.handle(Action("course", path))


def unsaved() -> Content:
    problem = keeping.problem()
    return problem and el("p.caution.unsaved", problem, role="alert")


def about(task: Task) -> Text:
    if isinstance(task, Prediction):
        return say("about.prediction")
    if not isinstance(task, Match):
        return say(f"about.{task.kind}", steps=task.size)
    last = task.engine.rounds(task.rules)
    return joined(
        " ",
        say("about.game", bot=seat_label(task.bot)),
        say("about.rounds", rounds=last) if last else None,
        house_rules(board_of(task.engine.name), task.told_rules),
    )


def opened_here() -> Content:
    """The way back to the assignments whose links were opened on this device."""
    return [
        button("", each.title, "course", f"assignment/{each.key}", title=GAMES[each.game].title)
        for each in keeping.assignments(keeping.OPENED)
        if each.game in GAMES
    ]
