"""Which page of the course is open. A path is a kind of page and a name, such as "lab/inequality"."""

import re
from importlib import import_module

from mcnb.core.errors import Error, quoted
from mcnb.ui.course.page import CoursePage, Download
from mcnb.ui.course.words import say

# By kind: the module and class, which are imported when a page is first opened.
PAGES = {
    "contents": ("contents", "Contents"),
    "lesson": ("lessons.page", "LessonPage"),
    "practice": ("practice.page", "PracticePage"),
    "aid": ("aid.page", "AidPage"),
    "lab": ("labs.page", "LabPage"),
    "teacher": ("labs.teacher", "TeacherPage"),
}


class Course:
    def __init__(self, download: Download) -> None:
        self.download = download
        self.kind = ""
        self.page: CoursePage | None = None

    def open(self, path: str, game: str) -> None:
        """Raises `Error`, and stays where it is, if there is no such page.

        "" is the contents for `game`, and "lesson" its next lesson.
        """
        kind, _, name = (path or "contents").partition("/")
        if kind in ("contents", "lesson"):
            name = name or game
        if kind not in PAGES:
            raise Error(say("no-such-page", path=quoted(path)))
        module, page = PAGES[kind]
        self.page = getattr(import_module(f"mcnb.ui.course.{module}"), page)(name, self.download)
        self.kind = kind

    @property
    def path(self) -> str:
        return f"{self.kind}/{self.page.address}".rstrip("/") if self.page else ""

    @property
    def place(self) -> str:
        """The path without the step, the task or the settings, but with the class whose games a lab shows."""
        page = self.path.split("/")[: 1 if self.kind == "practice" else 2]
        return "/".join([*page, *re.findall(r"(?<![\w-])class=[\w-]+", self.path)])

    @property
    def turn(self) -> str:
        return f"{self.kind}/{self.page.name}/{self.page.turn}" if self.page else ""
