"""Which kind of file the user has given to Open."""

import re
from typing import NamedTuple

from mcnb.core import files, saves
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.loading import from_bytes
from mcnb.ui import say

_STEPS = re.compile(r"(?im)^[ \t]*+(\[\[ *steps? *\]\]|steps *=)")  # a line that only a lesson file has


class LinkFile(NamedTuple):
    """An assignment or a hand-in."""

    text: str


class LessonFile(NamedTuple):
    name: str
    content: bytes


def read_upload(name: str, content: bytes, size: int) -> LinkFile | LessonFile | Game:
    """A file that is too large comes with its `size`, and without its content."""
    files.check_size(size, saves.MAX_BYTES)
    if name.lower().endswith(".csv"):
        raise Error(say("not-a-game"))
    text = files.decode(content)
    if name.lower().endswith(".txt") and "\nmcnb." in text:
        return LinkFile(text)
    return LessonFile(name, content) if _STEPS.search(text) else from_bytes(content, name)
