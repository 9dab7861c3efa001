"""The page of a lesson, such as "exchange/3" with a step's number. A game's name means its next lesson."""

from mcnb.core.errors import Error, quoted
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.lessons.runner import Run
from mcnb.course.progress import Progress
from mcnb.ui.app import App
from mcnb.ui.course import say as course_say
from mcnb.ui.course.lessons import say
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.html import Content, el
from mcnb.ui.pages.named import join_name, split_name
from mcnb.ui.parts.controls import button


class LessonPage(RunPage):
    def __init__(self, name: str, app: App) -> None:
        super().__init__(name, app)
        progress = Progress()
        head, tries = split_name(name)
        wanted, _, number = head.partition("/")
        wanted = _lesson_meant_by(wanted)
        syllabus = catalogue.syllabus_with(wanted)
        if not (syllabus and wanted in syllabus.lessons):
            raise Error(course_say("no-such-page", path=quoted(f"lesson/{name}")))
        self.syllabus, self.about, lesson = syllabus, syllabus.game, syllabus.lessons[wanted]
        self.is_core = lesson in syllabus.core
        self.series = syllabus.core if self.is_core else syllabus.extra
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
        return _lesson_meant_by(name) == self.place and not self.run.is_finished

    @property
    def number(self) -> int:
        return self.series.index(self.run.lesson) + 1

    def kicker(self) -> Text:
        return say("core" if self.is_core else "extra", number=self.number, count=len(self.series))

    def ending(self) -> Content:
        done = el("p.done", say("done"))
        if following := self.series[self.number : self.number + 1]:
            title, path = following[0].title, f"lesson/{following[0].name}"
        elif self.is_core:
            title, path = say("coached-game"), f"lesson/{self.syllabus.coached_game.name}"
        else:
            return [done, button(".primary.onward", say("contents"), "course", data_focus=True)]
        onward = button(
            ".primary.onward.wide", say("next-lesson", title=title), "course", path, data_focus=True
        )
        return [done, button(".quiet", say("contents"), "course"), onward]


def _lesson_meant_by(name: str) -> str:
    if name not in ENGINES:
        return name
    core, progress = catalogue.syllabus(name).core, Progress()
    return next((each for each in core if not progress.is_done(each.name)), core[0]).name
