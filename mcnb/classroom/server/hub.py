"""Keeps the clocks going, and every open page up to date."""

from __future__ import annotations

import asyncio
import gc
import logging
from itertools import count
from typing import TYPE_CHECKING

from mcnb import serve
from mcnb.classroom import clock
from mcnb.classroom.school import School
from mcnb.core.errors import Error
from mcnb.ui import theme

if TYPE_CHECKING:
    from mcnb.classroom.server.lines import StudentsLine, TeachersLine

_TICK = 0.05  # seconds
_TEACHERS_TICKS = 6  # a busy class changes far more often than anyone can read
_TABLES_A_TICK = 3  # and a lecture hall's overview takes long to draw
_NETWORK_TICKS = 100
_NEVER = 10**9


class Hub:
    def __init__(self, school: School) -> None:
        self.school = school
        self.phones: list[StudentsLine] = []  # the oldest first
        self.desks: list[TeachersLine] = []
        self._is_due = self._are_desks_stale = False
        self._usual_threshold = gc.get_threshold()[2]

    async def run(self) -> None:
        self.school.changes.wake = self._wake
        await asyncio.to_thread(theme.plotly_script)
        for number in count():
            await asyncio.sleep(_TICK)
            try:
                self._tick(number)
            except Error as error:
                self.school.halt(error.message)
            except Exception as error:
                logging.getLogger("mcnb").exception("the clock failed")
                self.school.halt(serve.say("line.failed", error=type(error).__name__))
            self._redraw_desks(number)

    def _tick(self, number: int) -> None:
        if room := self.school.room:
            clock.tick(room)
        if number % _NETWORK_TICKS == 0 and self.school.whereabouts.look():
            self._wake()
        self._steer_garbage_collection()

    def _redraw_desks(self, number: int) -> None:
        tables = len(self.school.room.tables) if self.school.room else 0
        if self._are_desks_stale and number % max(_TEACHERS_TICKS, tables // _TABLES_A_TICK) == 0:
            self._are_desks_stale = False
            for line in self.desks:
                line.push()

    def _steer_garbage_collection(self) -> None:
        """A full collection stops a lecture hall for a second, so it waits until no table is in play."""
        room, (young, middle, _) = self.school.room, gc.get_threshold()
        is_in_play = room and not all(map(room.hold, room.tables))
        gc.set_threshold(young, middle, _NEVER if is_in_play else self._usual_threshold)

    def _wake(self) -> None:
        self._are_desks_stale = True
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self.flush)

    def flush(self, also: StudentsLine | None = None) -> None:
        self._is_due = False
        students, is_for_all = self.school.changes.take()
        if also:
            also.push()
        if students or is_for_all:
            for line in [*self.phones]:
                if line is not also and line.visitor and (is_for_all or line.visitor.student in students):
                    line.push()

    def close(self) -> None:
        self.school.changes.wake = lambda: None
        gc.set_threshold(*gc.get_threshold()[:2], self._usual_threshold)
        for line in [*self.phones, *self.desks]:
            line.close()
