"""Which page of the course is open. A path is a kind of page and a name, such as "lab/inequality"."""

from collections.abc import Callable
from pkgutil import resolve_name

from mcnb.core.errors import Error, quoted
from mcnb.course import catalogue
from mcnb.ui.app import App
from mcnb.ui.course import say
from mcnb.ui.pages.named import NamedPage

# By kind: the module and class, which are imported when a page is first opened.
PAGES = {
    "contents": "contents:Contents",
    "lesson": "lessons.page:LessonPage",
    "practice": "practice.page:PracticePage",
    "puzzles": "puzzles.page:PuzzlesPage",
    "lab": "labs.page:LabPage",
    "teacher": "labs.teacher:TeacherPage",
    "homework": "homework.setting:SettingPage",
    "assignment": "homework.student:student_page",
    "collect": "homework.collecting:CollectingPage",
}
_OF_A_LEARNER = ("lesson", "practice", "puzzles")
_BACK = "back/"  # in front of a place, which leads to the very page that was left there


class Course:
    """Lessons, practice, puzzles, labs and a teacher's homework are kept as they are left, to go on with."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.kind = ""
        self.page: NamedPage | None = None
        self._kept: dict[tuple[str, str], NamedPage] = {}  # by kind and place, the latest last

    def open(self, path: str, game: str) -> None:
        """Raises `Error`, and stays where it is, if there is no such page.

        "" is the contents for `game`, and "lesson" its next lesson.
        """
        kind, _, name = (path.removeprefix(_BACK) or "contents").partition("/")
        if kind in ("contents", "lesson", "puzzles", "homework"):
            name = name or game
        if not (kind in PAGES or _aid(kind)):
            raise Error(say("no-such-page", path=quoted(path)))
        if kind == "teacher":
            self.page = _class_of(kind)(self._visit("lab", name, is_back=path.startswith(_BACK)))
        elif kind in ("lab", "homework", "collect", *_OF_A_LEARNER):
            self.page = self._visit(kind, name, is_back=path.startswith(_BACK))
        else:
            self.page = _class_of(kind)(name, self._app)
        self.kind = kind

    def forget_learner(self) -> None:
        """Another person has come. What a teacher has prepared stays."""
        self._kept = {key: page for key, page in self._kept.items() if key[0] not in _OF_A_LEARNER}
        self.kind, self.page = "", None

    def keeps(self, place: str) -> bool:
        """Whether the page that was left at `place` is still there."""
        kind, _, name = place.removeprefix(_BACK).partition("/")
        return ("lab" if kind == "teacher" else kind, name) in self._kept

    def _visit(self, kind: str, name: str, *, is_back: bool) -> NamedPage:
        meant = (
            page
            for (its_kind, place), page in reversed(self._kept.items())
            if its_kind == kind and (name == place if is_back else page.is_meant_by(name))
        )
        if page := next(meant, None):
            page.come_back()
        else:
            page = _class_of(kind)(name, self._app)
        self._kept.pop((kind, page.place), None)
        self._kept[kind, page.place] = page
        return page

    @property
    def path(self) -> str:
        return f"{self.kind}/{self.page.address}".rstrip("/") if self.page else ""

    @property
    def place(self) -> str:
        """The path for the browser's Back. It stays the same while the page is used."""
        return f"{_BACK}{self.kind}/{self.page.place}" if self.page else ""

    @property
    def turn(self) -> str:
        return f"{self.kind}/{self.page.name}/{self.page.turn}" if self.page else ""


def _aid(kind: str) -> str:
    syllabus = catalogue.syllabus_that(lambda each: each.aid) if kind == "aid" else None
    return syllabus.aid if syllabus else ""


def _class_of(kind: str) -> Callable[..., NamedPage]:
    """A page is imported when it is first opened."""
    found: Callable[..., NamedPage] = resolve_name(_aid(kind) or f"{__package__}.{PAGES[kind]}")
    return found
