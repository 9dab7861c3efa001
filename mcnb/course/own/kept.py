"""Lesson files that were made or opened on a page. They are stored, so that a reload finds them."""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import PurePath

from mcnb.core import storage
from mcnb.course.lessons.steps import Lesson
from mcnb.course.own import lessons
from mcnb.course.own.words import slug

FOLDER = "lessons"

_read: dict[str, Lesson] = {}


def keep(file: str, content: bytes) -> str:
    """The name of the lesson, which is the same for the same file. Raises `Error` for a mistake in it."""
    name = f"{slug(PurePath(file).stem)[:40].rstrip('-')}-{sha256(content).hexdigest()[:8]}"
    _read[name] = lessons.from_tables(lessons.tables_of(content), name, None)
    with suppress(OSError):  # it can be taken all the same
        storage.current().write(f"{FOLDER}/{name}.toml", content)
    return name


def find(name: str) -> Lesson | None:
    if name not in _read and re.fullmatch(r"[\w-]{1,40}-[0-9a-f]{8}", name):
        with suppress(OSError):
            if content := storage.current().read(f"{FOLDER}/{name}.toml", lessons.MAX_BYTES):
                _read[name] = lessons.from_tables(lessons.tables_of(content), name, None)
    return _read.get(name)
