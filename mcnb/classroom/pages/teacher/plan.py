"""A lesson of 45 minutes, on one page to print."""

from itertools import accumulate

from mcnb.classroom.pages.teacher.page import TeacherPage
from mcnb.classroom.words import say
from mcnb.course import catalogue
from mcnb.ui.app import Frame
from mcnb.ui.course.labs.parts import bullets
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button

MINUTES = (3, 5, 16, 5, 12, 4)


class Plan(TeacherPage):
    needs_room = False

    def draw(self, frame: Frame) -> Content:
        ends, setting = list(accumulate(MINUTES)), catalogue.setting("million-club")
        rows = [
            el(
                "tr",
                el("th", f"{end - minutes}–{end}"),
                el("td", el("strong", say(f"plan.step.{n}.title")), " ", say(f"plan.step.{n}")),
            )
            for n, (minutes, end) in enumerate(zip(MINUTES, ends, strict=True), start=1)
        ]
        questions = [
            el("li", el("p.asked", say(f"plan.discuss.{n}")), el("p", say(f"plan.discuss.{n}.answer")))
            for n in range(1, 5)
        ]
        article = el(
            "article",
            el("h2", say("plan.title")),
            el("p", say("plan.aim")),
            _section("before", _bullets("before", 3)),
            _section("lesson", el("table.plan", el("tbody", rows))),
            _section("discuss", el("ol", questions)),
            _section("trouble", _bullets("trouble", 4)),
            el("section", el("h3", setting.title), el("p", setting.note)),
        )
        tools = el(".notes-tools.screen-only", button(".primary", say("plan.print"), "print"))
        return el("main.lab-notes.lesson-plan", tools, article)


def _section(key: str, *content: Content) -> Element:
    return el("section", el("h3", say(f"plan.{key}")), content)


def _bullets(key: str, count: int) -> Element:
    return bullets([say(f"plan.{key}.{number}") for number in range(1, count + 1)])
