"""The course's home page, which leads to every lesson and lab."""

from collections.abc import Mapping
from typing import Any

from mcnb.core.text import Text
from mcnb.course.coach import CoachedGame
from mcnb.course.labs.lab import Lab
from mcnb.course.lessons.steps import Lesson
from mcnb.course.million_club import labs
from mcnb.course.million_club.coach import COACHED_GAME
from mcnb.course.million_club.lessons import CORE, EXTRA
from mcnb.course.million_club.practice import PRACTICE
from mcnb.course.progress import Progress
from mcnb.ui.course.page import CoursePage, Download, Frame
from mcnb.ui.course.words import say
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.pages.parts import button

_MAIN_PATH: tuple[Lesson | CoachedGame, ...] = (*CORE, COACHED_GAME)


class Contents(CoursePage):
    def __init__(self, name: str, download: Download) -> None:
        super().__init__(name, download)
        self.progress = Progress()
        self.is_asking = False  # whether to start afresh

    def act(self, act: str, value: str, form: Mapping[str, Any], lang: str) -> None:
        was_asking, self.is_asking = self.is_asking, act == "afresh"
        if act == "really-afresh" and was_asking:
            self.progress.start_afresh()

    def draw(self, frame: Frame) -> Content:
        return el(
            "main.contents",
            el(".column", self._lessons()),
            el(".column", _labs()),
            self._more(),
            data_key="all",
        )

    def _lessons(self) -> Element:
        done = [each for each in _MAIN_PATH if self.progress.is_done(each.name)]
        following = next((each for each in _MAIN_PATH if each not in done), None)
        entries = [
            el(
                "li",
                _entry(_tick() if each in done else number, each.title, each.about, f"lesson/{each.name}"),
                each is following
                and button(
                    ".primary",
                    say("go-on" if self._has_begun() else "start"),
                    "course",
                    f"lesson/{each.name}",
                ),
                cls=classes(done=each in done, following=each is following),
            )
            for number, each in enumerate(_MAIN_PATH, start=1)
        ]
        count = el("span.note", say("done-count", done=len(done), count=len(_MAIN_PATH)))
        problem = self.progress.problem
        return el(
            "section.panel",
            el(".heading", el("h2", say("lessons")), count),
            el("p.note", say("lessons.about")),
            problem and el("p.caution", problem, role="alert"),
            el("ol.entries-list", entries),
        )

    def _more(self) -> Element:
        kinds = [
            button("", kind.title, "course", f"practice/{name}", title=kind.about)
            for name, kind in PRACTICE.kinds.items()
        ]
        weak = len(PRACTICE.weak_rules(self.progress))
        mixed = button(
            "", say("practice.weak", count=weak) if weak else say("practice.mixed"), "course", "practice"
        )
        return el(
            "section.panel.more",
            _row("extra", [self._chip(each) for each in EXTRA]),
            _row("practice", [mixed, kinds]),
            _row("print", [button("", say("aid"), "course", "aid"), self._afresh()]),
        )

    def _chip(self, lesson: Lesson) -> Element:
        label: Content = [self.progress.is_done(lesson.name) and (_tick(), " "), lesson.title]
        return button("", label, "course", f"lesson/{lesson.name}", title=lesson.about)

    def _has_begun(self) -> bool:
        return bool(self.progress.tallies) or self.progress.is_done(COACHED_GAME.name)

    def _afresh(self) -> Content:
        if not self.is_asking:
            return self._has_begun() and el(".afresh", button("", say("afresh"), "afresh"))
        answers = [
            button("", say("afresh.yes"), "really-afresh"),
            button(".primary", say("afresh.no"), "keep"),
        ]
        return el(".afresh", el("span", say("afresh.question")), answers, role="alert")


def _labs() -> Element:
    entries = [_lab(number, labs.lab(name)) for number, name in enumerate(labs.NAMES, start=1)]
    return el(
        "section.panel",
        el("h2", say("labs")),
        el("p.note", say("labs.about")),
        el("ol.entries-list", entries),
    )


def _lab(number: int, lab: Lab) -> Element:
    title, minutes = lab.say("title"), say("minutes", minutes=sum(lab.plan))
    notes = button(
        ".notes", say("notes"), "course", f"teacher/{lab.name}", aria_label=say("notes.of", lab=title)
    )
    heading: Content = [title, " ", el("span.note", minutes)]
    return el("li", _entry(number, heading, lab.say("about"), f"lab/{lab.name}"), notes)


def _entry(mark: Content, title: Content, about: Text, path: str) -> Element:
    label = [el("span.mark", mark), el("span", el("strong", title), el("small", about))]
    return button(".entry-link", label, "course", path)


def _tick() -> Element:
    return el("span", "✓", role="img", aria_label=say("done"))


def _row(key: str, buttons: Content) -> Content:
    return [el("h2", say(key)), el(".buttons", buttons)]
