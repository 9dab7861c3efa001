"""The files that go when a person is erased."""

import re
from pathlib import PurePosixPath

from mcnb.core import files, storage
from mcnb.core.registry import GAMES
from mcnb.course import results
from mcnb.course.people import ID, People
from mcnb.ui import autosave
from mcnb.ui.what_if.open_study import FOLDER as STUDIES

# The first person's list also has a class's tables and files that were put there by hand, and those stay.
_BEGUN_ON_A_PAGE = re.compile(rf"(of-{ID}-)?[0-9a-f]{{12}}\.json")


def _autosaves_of(person: str) -> list[str]:
    """The games and studies that they began. Raises `OSError`."""
    folders = [autosave.GAMES, STUDIES, *(spec.page_name for spec in GAMES.values() if spec.page)]
    paths = [PurePosixPath(name) for folder in folders for name in storage.current().list(folder)]
    return [
        str(each)
        for each in paths
        if _BEGUN_ON_A_PAGE.fullmatch(each.name) and autosave.owner(each.stem) == person
    ]


def erase(person: str) -> None:
    """Raises `Error` unless they are among the removed, or if a file can't be deleted."""
    with files.reporting("file.read"):
        names = [*_autosaves_of(person), *results.files_of(person)]
    People().erase(person, names)
