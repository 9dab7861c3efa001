"""Tables side by side on the projector: each one's prices as lines and as a list, all on one scale."""

from collections.abc import Sequence

from mcnb.classroom import say
from mcnb.classroom.pages import parts
from mcnb.classroom.pages.teacher.page import table_title
from mcnb.classroom.room import Room
from mcnb.classroom.table import Table
from mcnb.core.tree import ROOT
from mcnb.ui.board import Quote
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button

_STEP = 5  # the scale ends at a multiple of this
_APART = 0.008  # of the scale, so that lines of one price don't hide each other


def side_by_side(room: Room, tables: Sequence[Table]) -> Element:
    courses = [_courses(room, table) for table in tables]
    top = _STEP * (max((max(prices) for each in courses for _, prices in each), default=0) // _STEP + 1)
    cards = [_card(room, table, each, top) for table, each in zip(tables, courses, strict=True)]
    return el("main.side-by-side", cards, data_count=len(tables))


def _courses(room: Room, table: Table) -> list[tuple[Quote, list[int]]]:
    """Each quote with its price at the start, after each round and, in a game that goes on, now."""
    board, keys = board_of(room.settings.game), room.settings.engine.price_names
    starts, quotes = board.prices(table.game.tree.state_at(ROOT)), board.prices(table.game.state)
    ends = [[int(each[f"price_{key}"]) for each in table.readings.values()] for key in keys]
    return [
        (quote, [start.price, *rounds, *([] if table.is_over else [quote.price])])
        for start, quote, rounds in zip(starts, quotes, ends, strict=True)
    ]


def _card(room: Room, table: Table, courses: Sequence[tuple[Quote, list[int]]], top: int) -> Element:
    status = say("hold.over") if table.is_over else parts.round_of(table)
    heading = button(
        ".heading", [el("strong", table_title(room, table)), el("span", status)], "project", table.number
    )
    rounds = max(table.rounds - room.settings.first_round + 1, 1)
    lines = [
        el(
            "polyline",
            points=" ".join(f"{x},{top - y}" for x, y in enumerate(prices)),
            stroke=quote.colour,
            transform=f"translate(0 {(index - len(courses) // 2) * top * _APART:g})",
        )
        for index, (quote, prices) in enumerate(courses)
    ]
    drawing = el("svg", lines, viewBox=f"0 0 {rounds} {top}", preserveAspectRatio="none", aria_hidden="true")
    quotes = [
        el(
            "li",
            el("i", quote.symbol, style=f"color:{quote.colour}"),
            el("span", quote.name),
            el("b", quote.price),
        )
        for quote, _ in courses
    ]
    market = el(".market", el(".courses", el("small", top), el("small", 0), drawing), el("ul", quotes))
    return el(
        "section.panel",
        heading,
        el("p.names", _names(room, table)),
        bool(courses) and market,
        data_key=table.number,
    )


def _names(room: Room, table: Table) -> Content:
    """With their points, where everyone can see those."""
    scores, has_points = table.game.scores(), not board_of(room.settings.game).hides_cash
    if table.is_over:
        winners = [name for name, score in scores.items() if score.rank == 1]
        return el("strong", say("project.winner", names=winners))
    return [
        el("span", el("bdi", name), has_points and el("b", score.total)) for name, score in scores.items()
    ]
