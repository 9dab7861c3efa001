"""One class, or one evening of friends, in SQLite. docs/files.md describes the format."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mcnb.classroom import say
from mcnb.core.errors import Error, at
from mcnb.core.formats import check_format

FORMAT = 3

_SCHEMA = """
BEGIN;
CREATE TABLE class (
    title TEXT NOT NULL, code TEXT NOT NULL, settings TEXT NOT NULL, seed INTEGER NOT NULL,
    created REAL NOT NULL, is_open INTEGER NOT NULL DEFAULT 0,
    is_paused INTEGER NOT NULL DEFAULT 0, is_locked INTEGER NOT NULL DEFAULT 0, gate INTEGER
);
CREATE TABLE students (id INTEGER PRIMARY KEY, name TEXT, key_hash TEXT, is_simulated INTEGER NOT NULL);
CREATE TABLE tables (
    number INTEGER PRIMARY KEY, treatment INTEGER NOT NULL,
    save TEXT NOT NULL, saved_moves INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE seats (
    table_number INTEGER NOT NULL, seat INTEGER NOT NULL, student INTEGER, plan TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (table_number, seat)
);
CREATE TABLE moves (
    table_number INTEGER NOT NULL, number INTEGER NOT NULL, round INTEGER NOT NULL, seat INTEGER NOT NULL,
    kind TEXT NOT NULL, move TEXT NOT NULL, student INTEGER, made_by TEXT NOT NULL, seconds REAL,
    PRIMARY KEY (table_number, number)
);
CREATE TABLE questions (
    number INTEGER PRIMARY KEY, kind TEXT NOT NULL, subject TEXT NOT NULL, stage TEXT NOT NULL
);
CREATE TABLE answers (
    question INTEGER NOT NULL, student INTEGER NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (question, student)
);
PRAGMA user_version = 1;
COMMIT;
"""
# Each leads from one format to the next. A new file goes through them too.
_MIGRATIONS = (
    """
    ALTER TABLE class ADD COLUMN has_reviews INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD COLUMN settings TEXT;
    CREATE TABLE wishes (student INTEGER NOT NULL, wish TEXT NOT NULL, PRIMARY KEY (student, wish));
    """,
    """
    ALTER TABLE class ADD COLUMN current_table INTEGER NOT NULL DEFAULT 0;
    UPDATE class SET current_table = (SELECT count(settings) FROM tables);
    ALTER TABLE seats ADD COLUMN left_by INTEGER;
    """,
)
# macOS empties the drive's own cache only on request. That is slow, so it is left to the checkpoints.
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "checkpoint_fullfsync = ON", "secure_delete = ON")


class StoreError(Error):
    """It names the file, and so is for the teacher's eyes."""


class Store:
    """A write is on the disk when it returns, or raises `StoreError`. Tables' and columns' names are ours."""

    def __init__(self, path: Path, *, is_new: bool = False) -> None:
        self.path = path
        with self._reporting():
            self._db = sqlite3.connect(path, isolation_level=None)
            try:
                self._prepare(is_new)
            except BaseException:
                self._db.close()
                raise

    def _prepare(self, is_new: bool) -> None:
        self._db.row_factory = sqlite3.Row
        if is_new:
            self._db.executescript(_SCHEMA)
        self._format = check_format(self._db.execute("PRAGMA user_version").fetchone()[0], FORMAT)
        for pragma in _PRAGMAS:
            self._db.execute(f"PRAGMA {pragma}")

    def migrate(self) -> None:
        """To today's format. A class that is only listed stays as it is."""
        for number, script in enumerate(_MIGRATIONS[self._format - 1 :], start=self._format + 1):
            with self._reporting(), self._db:
                self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {number};")
            self._format = number

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        with at(str(self.path)):
            try:
                yield
            except sqlite3.Error as error:
                is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
                cause = say("store.full") if is_full else str(error)
                raise StoreError(say("store.failed", cause=cause)) from error

    @contextmanager
    def together(self) -> Iterator[None]:
        """All writes inside, or none."""
        with self._reporting(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def _run(self, statement: str, *values: object) -> list[Any]:
        if self._db.in_transaction:
            return self._db.execute(statement, values).fetchall()
        with self._reporting():
            return self._db.execute(statement, values).fetchall()

    def rows(self, table: str, **where: object) -> list[Any]:
        return self._run(f"SELECT * FROM {table} {_where(where)} ORDER BY rowid", *where.values())

    def add(self, table: str, **row: object) -> None:
        self._run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", *row.values()
        )

    def change(self, table: str, where: Mapping[str, object], **values: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in values)
        self._run(f"UPDATE {table} SET {columns} {_where(where)}", *values.values(), *where.values())

    def delete(self, table: str, **where: object) -> None:
        self._run(f"DELETE FROM {table} {_where(where)}", *where.values())

    def scrub(self) -> None:
        """Leave no earlier version of a row in the journal, such as a name that was removed."""
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._db.close()


def _where(values: Mapping[str, object]) -> str:
    return "WHERE " + " AND ".join(f"{column} = ?" for column in values) if values else ""
