"""Each student's review of a finished game: worked out in other processes, in the order of asking."""

import os
from itertools import islice
from typing import NamedTuple

from mcnb.analysis.review import Mistake, Review
from mcnb.classroom import copies
from mcnb.classroom.background import Background
from mcnb.classroom.repository import ClassRepository
from mcnb.classroom.roster import Student
from mcnb.classroom.table import OWN, Table
from mcnb.core.errors import Error
from mcnb.core.text import LANGUAGES, Text
from mcnb.ui.board import ChartCard
from mcnb.ui.html import Element, el, together
from mcnb.ui.parts.controls import button
from mcnb.ui.what_if.review import charts, findings, say

_WORKERS = min(os.cpu_count() or 1, 4)
_TOLD = 10  # in a long line, only so many at its head hear of each step, and the others of every tenth


class Order(NamedTuple):
    save: str
    names: tuple[str, ...]
    seat: int
    own_moves: frozenset[int]  # the places in the game of those that the student made


class SecondTry(NamedTuple):
    """A costly decision, with an answer to every move that can be tried instead."""

    node: int
    title: Text
    better: Text
    accepted: list[str]  # best first
    verdicts: dict[str, Text]


class Findings(NamedTuple):
    """Ready to be shown, so that the server's thread has neither a search to hold nor any to finish."""

    words: Element
    cards: dict[str, list[ChartCard]]  # by language
    second_tries: list[SecondTry]


class Reviews:
    """It has workers of its own, so that neither a bot nor the debrief waits for a hall's reviews."""

    def __init__(self, classes: ClassRepository) -> None:
        self._classes, self._room = classes, classes.room
        self.background = Background(self._go_on, _WORKERS)
        self._line: dict[Order, Student] = {}
        self._done: dict[Order, Findings | Error] = {}

    def ask(self, table: Table, student: Student) -> Order:
        """Asking again keeps the place in the line."""
        self._follow_the_class()
        seat = table.seats.index(student)
        order = table.history.cached(("review", seat), student, lambda: self._order(table, student, seat))
        if order not in self._done and order not in self._line:
            self._line[order] = student
            self._go_on()
        return order

    def result(self, order: Order) -> Findings | None:
        """None until it is there. Raises `Error` if the work has failed; `retry` forgets that."""
        if isinstance(found := self._done.get(order), Error):
            raise Error(found.message)
        return found

    def ahead_of(self, order: Order) -> int:
        """How many must be finished before it is begun."""
        return max(list(self._line).index(order) + 1 - _WORKERS, 0) if order in self._line else 0

    def retry(self) -> None:
        self.background.retry()
        self._done = {order: each for order, each in self._done.items() if not isinstance(each, Error)}

    @staticmethod
    def _order(table: Table, student: Student, seat: int) -> Order:
        rows = enumerate(table.standing_moves())
        own = frozenset(n for n, row in rows if row["student"] == student.id and row["made_by"] in OWN)
        return Order(table.stored_save(), table.game.players, seat, own)

    def _follow_the_class(self) -> None:
        if self._room is not self._classes.room:
            self._room, self._line, self._done = self._classes.room, {}, {}

    def _go_on(self) -> None:
        self._follow_the_class()
        while finished := [order for order in islice(self._line, _WORKERS) if self._is_done(order)]:
            served = [self._line.pop(order) for order in finished]
            waiting = list(self._line.values())
            self._classes.changes.note(*served, *waiting[:_TOLD], *waiting[_TOLD::_TOLD])

    def _is_done(self, order: Order) -> bool:
        """It is begun if it hasn't been."""
        try:
            if found := self.background.result(review, order):
                self._done[order] = found
        except Error as error:
            self._done[order] = error
        return order in self._done


def review(order: Order) -> Findings:
    """Takes some seconds. Nobody is blamed for what a bot or someone else played in their seat."""
    game = copies.opened(order.save, order.names)
    line, work = game.tree.line(game.current), Review(game, order.seat, seed=0)
    own = {line[place] for place in order.own_moves}
    work.decisions = [(node, move) for node, move in work.decisions if node in own]
    work.passed_over = len(own) - len(work.decisions)
    work.run()
    words = together(
        findings.luck_in_words(work), findings.decision_list(work, _entry), findings.caution(work)
    )
    cards = {lang: charts.cards(work, lang) if work.standings else [] for lang in LANGUAGES}
    return Findings(words.reused(), cards, [_second_try(each) for each in work.mistakes])


def _entry(mistake: Mistake, number: int) -> Element:
    return el(
        "li",
        findings.headline(mistake, number),
        el(".buttons", button(".primary", say("retry"), "second-try", number)),
        el("details", el("summary", say("open")), el(".solution", findings.solution(mistake))),
    )


def _second_try(mistake: Mistake) -> SecondTry:
    options = mistake.advice.moves
    accepted = [each.move for each in options if mistake.accepts(each.move)]
    verdicts = {each.move: findings.verdict(mistake, each) for each in options}
    return SecondTry(
        mistake.node, findings.moment(mistake), findings.better_moves(mistake), accepted, verdicts
    )
