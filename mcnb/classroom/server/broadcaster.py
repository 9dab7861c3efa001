"""Keeps the clocks going, and every open page up to date."""

import asyncio
import gc
import logging
from collections import OrderedDict
from itertools import count
from typing import Any

from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.student.app import StudentApp
from mcnb.classroom.roster import Student
from mcnb.classroom.state import ServerState
from mcnb.core.errors import Error
from mcnb.serve.plain.page_socket import PageSocket, push_together
from mcnb.ui import say as ui_say
from mcnb.ui import theme

_TICK = 0.1  # seconds
_TEACHERS_TICKS = 3  # a busy class changes far more often than anyone can read
_HALLS_TICKS = 15  # and in a lecture hall the tables need the time
_HALL = 100  # students
_NETWORK_TICKS = 50
_AT_ONCE = 8  # pages; enough for any table
_IN_PLAY = (5000, 10**9, 10**9)  # the garbage collector's thresholds


def student_at(socket: PageSocket[StudentApp]) -> Student | None:
    return socket.app.member.student if socket.app else None


class Broadcaster:
    def __init__(self, server: ServerState) -> None:
        self.server = server
        self.students: list[PageSocket[StudentApp]] = []  # the oldest first
        self._pages_of: dict[Student, list[PageSocket[StudentApp]]] = {}  # as last found
        self.teachers: list[PageSocket[ClassApp]] = []
        self._queue = OrderedDict[PageSocket[StudentApp], None]()  # to be drawn, each once
        self._is_due = self._are_teachers_stale = False
        self._usual_thresholds = gc.get_threshold()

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
        self.server.tick()
        if number % _NETWORK_TICKS == 0 and self.server.join_address.look():
            self._wake()
        self._steer_garbage_collection()

    def _redraw_teachers(self, number: int) -> None:
        is_hall = self.server.room and len(self.server.room.roster) > _HALL
        if self._are_teachers_stale and number % (_HALLS_TICKS if is_hall else _TEACHERS_TICKS) == 0:
            self._are_teachers_stale = False
            for socket in self.teachers:
                socket.push()

    def _steer_garbage_collection(self) -> None:
        """A full collection stops a lecture hall for a second, so it waits until no table is in play.

        The young ones then come after each click, when a drawing's objects are gone.
        """
        room = self.server.room
        is_in_play = room and not all(map(room.hold, room.tables))
        gc.set_threshold(*(_IN_PLAY if is_in_play else self._usual_thresholds))

    def _wake(self) -> None:
        self._are_teachers_stale = True
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self.flush)

    def flush(self, also: PageSocket[StudentApp] | None = None) -> None:
        """Draws a few pages at once. The others queue up, so that no move waits for a whole hall."""
        self._is_due = False
        students, is_for_all = self.server.changes.take()
        if is_for_all:
            self._pages_of.clear()
        stale = self.students if is_for_all else [s for each in students for s in self._sockets_of(each)]
        if also:
            stale = [also, *[socket for socket in stale if socket is not also]]
        push_together(stale[:_AT_ONCE])
        if also:
            gc.collect(0)  # now that its objects are in the processor's cache, and its pages have gone out
        if later := stale[_AT_ONCE:]:
            if not self._queue:
                asyncio.get_running_loop().call_soon(self._draw_next)
            for socket in later:
                socket.is_stale = True
                self._queue[socket] = None

    def _draw_next(self) -> None:
        """One page in each pass of the loop, unless it has been drawn meanwhile."""
        socket, _ = self._queue.popitem(last=False)
        if self._queue:
            asyncio.get_running_loop().call_soon(self._draw_next)
        if socket.is_stale:
            socket.push()

    def _sockets_of(self, student: Student) -> list[PageSocket[StudentApp]]:
        """Those found before, unless they have changed: a move must not search a whole hall."""
        found = [each for each in self._pages_of.get(student, ()) if student_at(each) is student]
        if len(found) == student.phones:
            return found
        self._pages_of.clear()
        for socket in self.students:
            if its := student_at(socket):
                self._pages_of.setdefault(its, []).append(socket)
        return self._pages_of.get(student, [])

    def close(self) -> None:
        self.server.changes.wake = lambda: None
        gc.set_threshold(*self._usual_thresholds)
        sockets: list[PageSocket[Any]] = [*self.students, *self.teachers]
        for socket in sockets:
            socket.close()
