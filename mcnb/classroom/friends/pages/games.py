"""The game that is chosen, and those that are over, as phones and the computer show them."""

from mcnb.classroom.friends import say
from mcnb.classroom.friends.evening import Evening
from mcnb.classroom.friends.pages.people import save_button
from mcnb.classroom.pages.student.review import review_button
from mcnb.classroom.roster import Student
from mcnb.classroom.settings import Settings
from mcnb.classroom.table import Table
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import dialogs


def summary(settings: Settings) -> Content:
    return [
        el("p", el("strong", say("choice.summary", title=settings.engine.title, count=settings.size))),
        el("p.note", dialogs.house_rules(board_of(settings.game), settings.told_rules(0))),
    ]


def finished(evening: Evening, me: Student | None) -> Content:
    entries = [_entry(table, me) for table in reversed(evening.tables) if table.is_over]
    return bool(entries) and el("section.panel.resume", el("h2", say("games.title")), el("ul", entries))


def _entry(table: Table, me: Student | None) -> Element:
    engine = table.game.tree.engine
    scores = sorted(
        zip(engine.scores(table.game.state), table.names, strict=True), key=lambda each: each[0].rank
    )
    result = say(
        "games.result", scores=[say("games.score", name=name, points=score.total) for score, name in scores]
    )
    title = say("games.entry", number=table.number, title=engine.title)
    buttons = [me is not None and me in table.seats and review_button(table, ""), save_button(table)]
    return el(
        "li",
        el("span", el("strong", title), el("small", result)),
        el(".buttons", buttons),
        data_key=table.number,
    )
