"""The page of a lesson, such as "exchange/3" with a step's number. A game's name means its next lesson."""

from collections.abc import Sequence

from mcnb.core.errors import Error, quoted
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.lessons.runner import Run
from mcnb.course.lessons.steps import Lesson
from mcnb.course.own import kept
from mcnb.course.progress import Progress
from mcnb.ui.app import App
from mcnb.ui.course import say as course_say
from mcnb.ui.course.lessons import say
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.html import Content, el
from mcnb.ui.links.course import lesson_link
from mcnb.ui.links.subjects import Link
from mcnb.ui.pages.named import join_name, split_name
from mcnb.ui.parts.controls import button


class LessonPage(RunPage):
    def __init__(self, name: str, app: App) -> None:
        super().__init__(name, app)
        progress = Progress()
        head, tries = split_name(name)
        wanted, _, number = head.partition("/")
        wanted = _lesson_meant_by(wanted)
        self.kind, self.series = _series_with(wanted)
        if not (lesson := next((each for each in self.series if each.name == wanted), None)):
            raise Error(course_say("no-such-page", path=quoted(f"lesson/{name}")))
        self.about = lesson.game
        is_given = number.isdecimal() and len(number) < 4
        self.run = Run(lesson, progress, int(number) - 1 if is_given else progress.step(lesson.name))
        self.repeat(tries)

    @property
    def address(self) -> str:
        return join_name(f"{self.place}/{self.run.index + 1}", self.tries)

    @property
    def place(self) -> str:
        return self.run.lesson.name

    def is_meant_by(self, name: str) -> bool:
        """A finished lesson is taken again from its start."""
        is_replaced = catalogue.OWN.lessons.get(self.place, self.run.lesson) is not self.run.lesson
        return _lesson_meant_by(name) == self.place and not (self.run.is_finished or is_replaced)

    @property
    def can_share(self) -> bool:
        return True

    def shared(self) -> Link:
        return lesson_link(self.run.lesson)

    @property
    def number(self) -> int:
        return self.series.index(self.run.lesson) + 1

    def kicker(self) -> Text:
        return say(self.kind, number=self.number, count=len(self.series))

    def ending(self) -> Content:
        done = el("p.done", say("done"))
        if following := self.series[self.number : self.number + 1]:
            title, path = following[0].title, f"lesson/{following[0].name}"
        elif self.kind == "core":
            title, path = say("coached-game"), f"lesson/{catalogue.coached_game(self.run.lesson.game).name}"
        else:
            return [done, button(".primary.onward", say("contents"), "course", data_focus=True)]
        onward = button(
            ".primary.onward.wide", say("next-lesson", title=title), "course", path, data_focus=True
        )
        return [done, button(".quiet", say("contents"), "course"), onward]


def _series_with(name: str) -> tuple[str, Sequence[Lesson]]:
    """Whether a lesson is "core", "extra" or a user's "own", and the lessons that it is one of."""
    if own := catalogue.OWN.lessons.get(name):
        return "own", catalogue.OWN.lessons_of(own.game)
    if syllabus := catalogue.syllabus_with(name):
        is_core = any(each.name == name for each in syllabus.core)
        return ("core", syllabus.core) if is_core else ("extra", syllabus.extra)
    return "own", [*filter(None, [kept.find(name)])]


def _lesson_meant_by(name: str) -> str:
    if not (name in ENGINES and GAMES[name].syllabus):
        return name
    core, progress = catalogue.syllabus(name).core, Progress()
    return next((each for each in core if not progress.is_done(each.name)), core[0]).name
