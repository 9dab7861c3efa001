"""The files of a course that go into a site."""

import os
import sys
from contextlib import suppress
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from mcnb.core import files
from mcnb.core.errors import at
from mcnb.course.own.folder import add_course
from mcnb.site.sources import Files


def course_files(folder: Path) -> Files:
    """Only those that loading it reads: a teacher's folder may hold marks too, and a site is public."""
    opened: list[str] = []
    listening = [opened]  # a hook can't be removed

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if listening and event == "open" and not isinstance(arguments[0], int):
            listening[0].append(os.fsdecode(arguments[0]))

    sys.addaudithook(note)
    try:
        root = add_course(folder).folder
    finally:
        listening.clear()
    assert root
    imported = [getattr(each, "__dict__", {}).get("__file__") or "" for each in [*sys.modules.values()]]
    used = {_source(name) for name in opened + imported if name}
    own = [each for each in sorted(used) if each.is_relative_to(root) and each.is_file()]
    with at(str(folder)), files.reporting("file.read"):
        return {each.relative_to(root).as_posix(): each.read_bytes() for each in own}


def _source(name: str) -> Path:
    with suppress(ValueError):  # it is no bytecode
        name = source_from_cache(name)
    return Path(os.path.normpath(Path(name).absolute()))
