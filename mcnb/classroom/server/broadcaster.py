"""Keeps the clocks going, and every open page up to date."""

import asyncio
import gc
import logging
from itertools import count
from typing import Any

from mcnb.classroom import clock
from mcnb.classroom.pages.student.app import StudentApp
from mcnb.classroom.pages.teacher.app import TeacherApp
from mcnb.classroom.state import ServerState
from mcnb.core.errors import Error
from mcnb.serve.plain.page_socket import PageSocket
from mcnb.ui import say as ui_say
from mcnb.ui import theme

_TICK = 0.05  # seconds
_TEACHERS_TICKS = 6  # a busy class changes far more often than anyone can read
_TABLES_A_TICK = 3  # and a lecture hall's overview takes long to draw
_NETWORK_TICKS = 100
_NEVER = 10**9


class Broadcaster:
    def __init__(self, server: ServerState) -> None:
        self.server = server
        self.students: list[PageSocket[StudentApp]] = []  # the oldest first
        self.teachers: list[PageSocket[TeacherApp]] = []
        self._is_due = self._are_teachers_stale = False
        self._usual_threshold = gc.get_threshold()[2]

    async def run(self) -> None:
        self.server.changes.wake = self._wake
        await asyncio.to_thread(theme.plotly_script)
        for number in count():
            await asyncio.sleep(_TICK)
            try:
                self._tick(number)
            except Error as error:
                self.server.halt(error.message)
            except Exception as error:
                logging.getLogger("mcnb").exception("the clock failed")
                self.server.halt(ui_say("failed", error=type(error).__name__))
            self._redraw_teachers(number)

    def _tick(self, number: int) -> None:
        if room := self.server.room:
            clock.tick(room)
        if number % _NETWORK_TICKS == 0 and self.server.join_address.look():
            self._wake()
        self._steer_garbage_collection()

    def _redraw_teachers(self, number: int) -> None:
        tables = len(self.server.room.tables) if self.server.room else 0
        if self._are_teachers_stale and number % max(_TEACHERS_TICKS, tables // _TABLES_A_TICK) == 0:
            self._are_teachers_stale = False
            for socket in self.teachers:
                socket.push()

    def _steer_garbage_collection(self) -> None:
        """A full collection stops a lecture hall for a second, so it waits until no table is in play."""
        room, (young, middle, _) = self.server.room, gc.get_threshold()
        is_in_play = room and not all(map(room.hold, room.tables))
        gc.set_threshold(young, middle, _NEVER if is_in_play else self._usual_threshold)

    def _wake(self) -> None:
        self._are_teachers_stale = True
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self.flush)

    def flush(self, also: PageSocket[StudentApp] | None = None) -> None:
        self._is_due = False
        students, is_for_all = self.server.changes.take()
        if also:
            also.push()
        if students or is_for_all:
            for socket in [*self.students]:
                if (
                    socket is not also
                    and socket.app
                    and (is_for_all or socket.app.member.student in students)
                ):
                    socket.push()

    def close(self) -> None:
        self.server.changes.wake = lambda: None
        gc.set_threshold(*gc.get_threshold()[:2], self._usual_threshold)
        sockets: list[PageSocket[Any]] = [*self.students, *self.teachers]
        for socket in sockets:
            socket.close()
