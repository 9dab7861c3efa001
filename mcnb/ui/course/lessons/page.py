"""The page of a lesson. Its name may end in a step's number, as in "exchange/3"; "" is the next to do."""

from mcnb.core.errors import Error, quoted
from mcnb.core.text import Text
from mcnb.course.lessons.runner import Run
from mcnb.course.million_club.lessons import CORE, EXTRA
from mcnb.course.progress import Progress
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.course.lessons.words import say
from mcnb.ui.course.page import Download
from mcnb.ui.course.words import say as course_say
from mcnb.ui.html import Content, el
from mcnb.ui.pages.parts import button


class LessonPage(RunPage):
    def __init__(self, name: str, download: Download) -> None:
        super().__init__(name, download)
        progress = Progress()
        wanted, _, number = name.partition("/")
        wanted = wanted or next((each.name for each in CORE if not progress.is_done(each.name)), CORE[0].name)
        lesson = next((each for each in (*CORE, *EXTRA) if each.name == wanted), None)
        if lesson is None:
            raise Error(course_say("no-such-page", path=quoted(f"lesson/{name}")))
        self.series = CORE if lesson in CORE else EXTRA
        is_given = number.isdecimal() and len(number) < 4
        self.run = Run(lesson, progress, int(number) - 1 if is_given else progress.step(lesson.name))

    @property
    def address(self) -> str:
        return f"{self.run.lesson.name}/{self.run.index + 1}"

    @property
    def number(self) -> int:
        return self.series.index(self.run.lesson) + 1

    def kicker(self) -> Text:
        return say("core" if self.series is CORE else "extra", number=self.number, count=len(self.series))

    def ending(self) -> Content:
        done = el("p.done", say("done"))
        if following := self.series[self.number : self.number + 1]:
            title, path = following[0].title, f"lesson/{following[0].name}"
        elif self.series is CORE:
            title, path = say("coached-game"), "lesson/coached-game"
        else:
            return [done, button(".primary.onward", say("contents"), "course", data_focus=True)]
        onward = button(
            ".primary.onward.wide", say("next-lesson", title=title), "course", path, data_focus=True
        )
        return [done, button(".quiet", say("contents"), "course"), onward]
