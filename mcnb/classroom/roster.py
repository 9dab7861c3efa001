"""Who is in the class."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from mcnb.classroom import say
from mcnb.classroom.settings import MAX_STUDENTS
from mcnb.classroom.store import Store
from mcnb.core.errors import Error, quoted
from mcnb.core.names import checked_names
from mcnb.core.typed import fold

MAX_NAME = 24  # letters; a number may be added

_MAX_SEATS = 12
_JOINERS = "\u200c\u200d"  # invisible, but part of many a script's spelling, and of emoji
_BLANKS = re.compile("[\u034f\u115f\u1160\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0]")
_KEY = re.compile(r"[\w-]{32}", re.ASCII)


@dataclass(eq=False)
class Student:
    """Only the first four fields are stored."""

    id: int
    name: str
    key_hash: str | None
    is_simulated: bool
    phones: int = 0  # connected now
    missed: int = 0  # moves in a row for which time ran out
    is_away: bool = False
    is_ready: bool = False  # has got to the primer's end

    @property
    def is_online(self) -> bool:
        return self.phones > 0 or self.is_simulated

    def miss(self) -> None:
        """Being offline is not enough to be away, since a phone may fall asleep while it waits."""
        self.missed += 1
        self.is_away = self.missed > 1 or not self.is_online


def bot_name(seat: int) -> str:
    return f"Bot {seat + 1}"


class Roster:
    def __init__(self, store: Store) -> None:
        self._store = store
        rows = store.rows("students")
        self._last_id = max((row["id"] for row in rows), default=0)
        self._students = {
            row["id"]: Student(row["id"], row["name"], row["key_hash"], bool(row["is_simulated"]))
            for row in rows
            if row["name"] is not None
        }

    def __iter__(self) -> Iterator[Student]:
        return iter(self._students.values())

    def __len__(self) -> int:
        return len(self._students)

    def get(self, id: int | None) -> Student | None:
        return self._students.get(id or 0)

    def with_key(self, key: str) -> Student | None:
        key_hash = _hashed(key)
        return next((student for student in self if student.key_hash == key_hash), None)

    def join(self, name: str, key: str = "") -> tuple[Student, str]:
        """The student, and the key with which they come back. Only its hash is kept.

        A browser keeps the `key` that it has, which may also be that to a seat in another class.
        """
        key = key if _KEY.fullmatch(key) else secrets.token_urlsafe(24)
        return self.with_key(key) or self.add(name, _hashed(key)), key

    def add(self, name: str, key_hash: str | None) -> Student:
        """Without a key, the student is a simulated one."""
        if len(self) >= MAX_STUDENTS:
            raise Error(say("join.full", limit=MAX_STUDENTS))
        student = Student(self._last_id + 1, self._told_apart(name), key_hash, key_hash is None)
        self._store.add(
            "students", id=student.id, name=student.name, key_hash=key_hash, is_simulated=student.is_simulated
        )
        self._last_id, self._students[student.id] = student.id, student
        return student

    def rename(self, student: Student, name: str) -> None:
        name = self._told_apart(name, student)
        self._store.change("students", {"id": student.id}, name=name)
        student.name = name
        self._store.scrub()

    def remove(self, student: Student) -> None:
        """The name and the key go. The moves stay, under the student's number."""
        self._store.change("students", {"id": student.id}, name=None, key_hash=None)
        del self._students[student.id]
        self._store.scrub()

    def namesake(self, student: Student) -> Student | None:
        """For "Ann 2", the "Ann" who is offline: perhaps the same person on another phone."""
        name = _skeleton(re.sub(r" \d+$", "", student.name))
        return next(
            (
                each
                for each in self
                if not each.is_online and _skeleton(each.name) == name and each is not student
            ),
            None,
        )

    def merge(self, student: Student, earlier: Student) -> None:
        """`student` turns out to be `earlier`, whose old key then opens nothing. The later answers stand."""
        store = self._store
        with store.together():
            for row in store.rows("answers", student=student.id):
                store.delete("answers", question=row["question"], student=earlier.id)
            for table in ("answers", "moves"):
                store.change(table, {"student": student.id}, student=earlier.id)
            store.change("students", {"id": earlier.id}, key_hash=student.key_hash)
            store.delete("students", id=student.id)
        earlier.key_hash = student.key_hash
        del self._students[student.id]

    def _told_apart(self, typed: str, bearer: Student | None = None) -> str:
        """The second Ann is "Ann 2"."""
        name = _checked(typed)
        taken = {_skeleton(each.name) for each in self if each is not bearer}
        taken |= {_skeleton(bot_name(seat)) for seat in range(_MAX_SEATS)}
        names = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
        return next(each for each in names if _skeleton(each) not in taken)


def _checked(typed: str) -> str:
    """Without the invisible marks that could turn the text around it, or make two names look alike."""
    visible = "".join(char for char in typed if unicodedata.category(char) != "Cf" or char in _JOINERS)
    name = " ".join(unicodedata.normalize("NFC", visible).split())
    if not _skeleton(name):
        raise Error(say("join.no-name"))
    if len(name) > MAX_NAME:
        raise Error(say("join.long-name", name=quoted(name), limit=MAX_NAME))
    return checked_names([name])[0]


def _skeleton(name: str) -> str:
    """What is left of a name to tell it from another."""
    return fold(_BLANKS.sub("", name))


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
