"""Lesson files that were made or opened on a page. They are stored, so that a reload finds them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import PurePath
from typing import Any

from mcnb.core import storage
from mcnb.core.errors import Error
from mcnb.course.lessons.steps import Lesson
from mcnb.course.own import lessons
from mcnb.course.own.words import slug

FOLDER = "lessons"

_read: dict[str, tuple[dict[str, Any], Lesson]] = {}  # each file's tables, and its lesson


def keep(file: str, content: bytes) -> str:
    """The name of the lesson, which is the same for the same file. Raises `Error` for a mistake in it."""
    name = f"{slug(PurePath(file).stem)[:40].rstrip('-')}-{sha256(content).hexdigest()[:8]}"
    _note(name, content)
    with suppress(OSError):  # it can be taken all the same
        storage.current().write(f"{FOLDER}/{name}.toml", content)
    return name


def find(name: str) -> Lesson | None:
    if name not in _read and re.fullmatch(r"[\w-]{1,40}-[0-9a-f]{8}", name):
        with suppress(OSError):
            if content := storage.current().read(f"{FOLDER}/{name}.toml", lessons.MAX_BYTES):
                _note(name, content)
    return _read[name][1] if name in _read else None


def tables(name: str) -> dict[str, Any]:
    """Of the file of a lesson that has been found."""
    return _read[name][0]


def recent(count: int) -> Iterator[Lesson]:
    """Of the files that were stored last, without any that has a mistake."""
    times: dict[str, float] = {}
    with suppress(OSError):
        times = storage.current().list(FOLDER)
    for file in sorted(times, key=times.__getitem__, reverse=True)[:count]:
        with suppress(Error):
            yield from filter(None, [find(PurePath(file).stem)])


def _note(name: str, content: bytes) -> None:
    its_tables = lessons.tables_of(content)
    _read[name] = its_tables, lessons.from_tables(its_tables, name, None)
