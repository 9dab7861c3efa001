"""The processor time of a class's moves and of its teacher's pages, without sockets."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from random import Random
from unittest import mock

from mcnb.classroom.table import Table
from mcnb.ui.actions import Action
from tests.classroom.rooms import Site, names
from tools.benchmarks.result import Result

MOVES = {40: 200, 1000: 3}  # of each table at most, by the number of students


def milliseconds(work: Callable[[], object], times: int = 1) -> float:
    start = time.process_time()
    for _ in range(times):
        work()
    return 1000 * (time.process_time() - start) / times


def measured(site: Site, students: int) -> Iterator[Result]:
    site.start(*names(students))
    room, random = site.room, Random(1)
    phones = {phone.app.member.student: phone.app for phone in site.phones.values()}
    for phone in phones.values():
        phone.draw()

    def move(table: Table) -> None:
        phones[table.awaited].act(
            Action("move", random.choice([*table.game.node.options]), room.turn_of(table))
        )
        for student in table.seats:
            phones[student].draw()

    turns = (table for _ in range(MOVES[students]) for table in room.tables if table.awaited)
    times = [milliseconds(partial(move, table)) for table in turns]
    yield Result(f"{students} students, a move with its four pages", f"{sum(times) / len(times):.1f} ms")
    for what, window in (("overview", site.teacher), ("projector", site.teacher_window(page="projector"))):
        window.app.draw()
        yield Result(f"{students} students, the {what}", f"{milliseconds(window.app.draw, 10):.1f} ms")


def run() -> Iterator[Result]:
    for students in MOVES:
        with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, MCNB_HOME=home):
            site = Site()
            with closing(site.server):
                yield from measured(site, students)
