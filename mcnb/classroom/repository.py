"""The classes on this computer: a folder each, of which one at most is open."""

import re
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from mcnb.classroom import handover, say
from mcnb.classroom.changes import Changes
from mcnb.classroom.room import Room
from mcnb.classroom.roster import Student
from mcnb.classroom.settings import Settings
from mcnb.classroom.store import Store
from mcnb.core import files
from mcnb.core.errors import Error, at
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.text import Text

CODE_LENGTH = 6
MAX_TITLE = 60


class Entry(NamedTuple):
    id: str
    title: str
    created: float
    students: int = 0
    tables: int = 0
    is_open: bool = False
    is_rehearsal: bool = False
    problem: Text | None = None


class ClassRepository:
    """Raises `Error` if another process has these classes. `room` is the open one."""

    FOLDER, FILE, ROOM = "classes", "class.sqlite", Room

    def __init__(self, changes: Changes) -> None:
        self.folder, self.changes = files.home() / self.FOLDER, changes
        self._lock = _locked(self.folder, self.ROOM.say("store.busy"))
        self.room: Room | None = None
        self.problem: Text | None = None  # why the class that was open didn't come back
        written = {folder.name: _last_write(folder / self.FILE) for folder in self.folder.glob("*/")}
        self.entries = self._list()
        if entry := next((each for each in self.entries if each.is_open), None):
            try:
                self.resume(entry.id, is_paused=False).attended = written[entry.id]
            except Error as error:
                self.problem = error.message

    def _list(self) -> list[Entry]:
        """The newest first. One that is damaged is listed too, and says why."""
        entries = [_entry(path) for path in self.folder.glob(f"*/{self.FILE}")]
        return sorted(entries, key=lambda entry: -entry.created)

    def create(self, title: str, settings: Settings, students: Iterable[Student] = ()) -> Room:
        """`students` of the open class come along with their keys, and then so does its code."""
        students, folder = list(students), self.folder / secrets.token_hex(6)
        code = f"{secrets.randbelow(10**CODE_LENGTH):0{CODE_LENGTH}}"
        with at(str(self.folder)):
            try:
                folder.mkdir(mode=0o700)
            except OSError as error:
                raise Error(say("store.failed", cause=files.cause(error))) from error
        with closing(Store(folder / self.FILE, is_new=True)) as store, store.together():
            store.add(
                "class",
                title=" ".join(title.split())[:MAX_TITLE],
                code=self.room.code if self.room and students else code,
                settings=settings.dump(),
                seed=secrets.randbits(62),
                created=time.time(),
            )
            for id, each in enumerate(students, start=1):
                store.add(
                    "students", id=id, name=each.name, key_hash=each.key_hash, is_simulated=each.is_simulated
                )
        return self.resume(folder.name, is_paused=False)

    def resume(self, id: str, *, is_paused: bool = True) -> Room:
        """A class that is taken up again waits for the teacher's word."""
        if self.room and self.room.id == id:
            return self.room
        store = Store(self._folder_of(id) / self.FILE)
        try:
            room = _opened(self.ROOM, store, self.changes)
            self.close()
            store.change("class", {}, is_open=True)
            if is_paused and room.tables and not room.is_over:
                room.pause(True)
        except BaseException:
            store.close()
            raise
        self.room = room
        self._changed()
        return room

    def close(self) -> None:
        """The open class stays on the disk."""
        if room := self.room:
            room.store.change("class", {}, is_open=False)
            room.store.close()
            self.room = None
            self._changed()

    def delete(self, id: str) -> None:
        """With what the dashboard has of it."""
        folder = self._folder_of(id)
        handover.forget(id)
        if self.room and self.room.id == id:
            self.close()
        with at(str(folder)):
            try:
                shutil.rmtree(folder)
            except OSError as error:
                raise Error(self.ROOM.say("store.not-deleted", cause=files.cause(error))) from error
        self._changed()

    def release(self) -> None:
        """The open class stays the one that comes back."""
        if self.room:
            self.room.store.close()
        self._lock.close()

    def _changed(self) -> None:
        self.entries = self._list()
        self.changes.note_for_all()

    def _folder_of(self, id: str) -> Path:
        if not (re.fullmatch(r"[\w-]+", id) and (self.folder / id / self.FILE).is_file()):
            raise Error(self.ROOM.say("store.missing"))
        return self.folder / id


def _opened(kind: type[Room], store: Store, changes: Changes) -> Room:
    store.migrate()
    try:
        with at(str(store.path)):
            try:
                return kind(store, changes)
            except (LookupError, TypeError, ValueError) as error:
                raise Error(say("store.damaged")) from error
    except RuleError as error:
        error.places = ()  # the file is not at fault
        raise


def _entry(path: Path) -> Entry:
    id = path.parent.name
    try:
        with closing(Store(path)) as store:
            students = [row for row in store.rows("students") if row["name"] is not None]
            counts = len(students), len(store.rows("tables"))
            is_rehearsal = any(row["is_simulated"] for row in students)
            for row in store.rows("class"):
                return Entry(id, row["title"], row["created"], *counts, row["is_open"], is_rehearsal)
        raise Error(say("store.damaged"))
    except Error as error:
        return Entry(id, id, _last_write(path), problem=error.message)


def _last_write(path: Path) -> float:
    with suppress(OSError):
        return max((file.stat().st_mtime for file in path.parent.glob(f"{path.name}*")), default=0)
    return 0


def _locked(folder: Path, if_busy: Text) -> sqlite3.Connection:
    """SQLite's lock works on every platform, and ends with its process however that ends."""
    with at(str(folder)):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(folder / "lock", timeout=0, isolation_level=None)
            lock.execute("BEGIN EXCLUSIVE")
        except OSError as error:
            raise Error(say("store.failed", cause=files.cause(error))) from error
        except sqlite3.Error as error:
            is_busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise Error(if_busy if is_busy else say("store.failed", cause=str(error))) from error
    return lock
