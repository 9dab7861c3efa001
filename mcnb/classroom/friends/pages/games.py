"""The game that is chosen, and those that are over or put aside, as phones and the computer show them."""

from mcnb.classroom.friends import say
from mcnb.classroom.friends.evening import Evening
from mcnb.classroom.friends.pages.people import People, save_button
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.student.review import review_button
from mcnb.classroom.roster import Student
from mcnb.classroom.settings import Settings
from mcnb.classroom.table import Table
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import dialogs
from mcnb.ui.parts.controls import button


def summary(settings: Settings) -> Content:
    return [
        el("p", el("strong", say("choice.summary", title=settings.engine.title, count=settings.size))),
        el("p.note", dialogs.house_rules(board_of(settings.game), settings.told_rules(0))),
    ]


def earlier(evening: Evening, people: People, me: Student | None) -> Content:
    may_go_on = people.may_change_games and not evening.in_play
    entries = [
        _finished(table, me) if table.is_over else _put_aside(table, may_go_on)
        for table in reversed(evening.tables)
        if table is not evening.in_play
    ]
    return bool(entries) and el("section.panel.resume", el("h2", say("games.title")), el("ul", entries))


def _finished(table: Table, me: Student | None) -> Element:
    scores = sorted(
        zip(table.game.tree.engine.scores(table.game.state), table.names, strict=True),
        key=lambda each: each[0].rank,
    )
    result = say(
        "games.result", scores=[say("games.score", name=name, points=score.total) for score, name in scores]
    )
    return _entry(
        table, result, [me is not None and me in table.seats and review_button(table, ""), save_button(table)]
    )


def _put_aside(table: Table, may_go_on: bool) -> Element:
    going_on = may_go_on and button("", say("games.go-on"), "go-on", table.number)
    return _entry(table, say("games.aside", round=parts.round_of(table)), going_on)


def _entry(table: Table, about: Content, buttons: Content) -> Element:
    title = say("games.entry", number=table.number, title=table.game.tree.engine.title)
    return el(
        "li",
        el("span", el("strong", title), el("small", about)),
        el(".buttons", buttons),
        data_key=table.number,
    )
