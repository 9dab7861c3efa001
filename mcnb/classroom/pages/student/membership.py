"""Which student a phone belongs to."""

from mcnb.classroom.room import Room
from mcnb.classroom.roster import Student
from mcnb.classroom.state import ServerState
from mcnb.classroom.table import Table


class Membership:
    """`key` is the one that the browser has kept, and `origin` its address on the network."""

    def __init__(self, server: ServerState, key: str, origin: str, code: str) -> None:
        self._server, self._origin = server, origin
        self.key, self.code = key, code
        self.room: Room | None = None
        self.student: Student | None = None

    @property
    def place(self) -> tuple[Table, int] | None:
        return self.room.places.get(self.student) if self.room and self.student else None

    @property
    def is_due(self) -> bool:
        """Whether the student can move now."""
        room, place = self.room, self.place
        return bool(room and place and place[0].awaited is self.student and not room.hold(place[0]))

    def refresh(self) -> bool:
        """Look the key up again if another class is open or the student has gone. Returns whether it did."""
        room = self._server.room
        if room is self.room and (not self.student or (room and room.roster.get(self.student.id))):
            return False
        self._become(room.roster.with_key(self.key) if room else None)
        if self.room and room is not self.room and not (room and room.code == self.room.code):
            self.code = ""
        self.room = room
        return True

    def join(self, code: str, name: str) -> None:
        self.code = ""
        self.room = self._server.room_with(code, self._origin)
        self.code = self.room.code
        student, self.key = self.room.join(name, self.key)
        self._become(student)

    def leave(self) -> None:
        self._become(None)

    def mark_present(self) -> None:
        """A student who counted as away has the full time again."""
        if self.student and self.student.missed:
            self.student.missed, self.student.is_away = 0, False
            self._server.changes.note(*(self.place[0].seats if self.place else ()))

    def _become(self, student: Student | None) -> None:
        for each, step in ((self.student, -1), (student, 1)):
            if each:
                each.phones += step
                self._server.changes.note()
        self.student = student
        self.mark_present()
