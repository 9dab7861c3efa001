"""The course's home page, which leads to every lesson and lab."""

from mcnb.core.errors import Error, quoted
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.spec import GameSpec
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.coach import CoachedGame
from mcnb.course.labs.lab import Lab
from mcnb.course.lessons.steps import Lesson
from mcnb.course.practice import Practice
from mcnb.course.progress import Progress
from mcnb.course.syllabus import Syllabus
from mcnb.ui.app import App, Frame
from mcnb.ui.course import say
from mcnb.ui.course.homework.parts import opened_here
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.pages.named import NamedPage
from mcnb.ui.parts.controls import button
from mcnb.ui.parts.games import game_tabs


class Contents(NamedPage):
    def __init__(self, name: str, app: App) -> None:
        if name not in GAMES or not catalogue.has_course(name):
            raise Error(say("no-such-page", path=quoted(f"contents/{name}")))
        super().__init__(name, app)
        self.about, self.syllabus = name, catalogue.syllabus(name) if GAMES[name].syllabus else None
        self.progress = Progress()

    def draw(self, frame: Frame) -> Content:
        return el(
            "main.contents",
            game_tabs(self.name, with_course=True),
            self._own(),
            el(".column", self._lessons(self.syllabus) if self.syllabus else _guided_round(GAMES[self.name])),
            el(".column", _labs(self.name)),
            self._more(self.syllabus),
            data_key=self.name,
        )

    def _own(self) -> Content:
        """The course that was added to ours, with the mistakes of its files."""
        own = catalogue.OWN
        lessons = [
            el(
                "li",
                _entry(_tick() if is_done else number, each.title, each.about, f"lesson/{each.name}"),
                cls=classes(done=is_done),
            )
            for number, each in enumerate(own.lessons_of(self.name), start=1)
            for is_done in [self.progress.is_done(each.name)]
        ]
        labs = [_lab(number, lab) for number, lab in enumerate(own.labs_of(self.name), start=1)]
        lists = {"own.lessons": lessons, "own.labs": labs}
        problems = [el("li.caution", say("own.problem", cause=each.message)) for each in own.problems]
        if not (lessons or labs or problems):
            return None
        return el(
            "section.panel.own-course",
            el("h2", say("own")),
            bool(problems) and el("ul.problems", problems, role="alert"),
            [
                el("div", el("p.note", say(key)), el("ol.entries-list", entries))
                for key, entries in lists.items()
                if entries
            ],
        )

    def _lessons(self, syllabus: Syllabus) -> Element:
        path: list[Lesson | CoachedGame] = [*syllabus.core, syllabus.coached_game]
        done = [each for each in path if self.progress.is_done(each.name)]
        following = next((each for each in path if each not in done), None)
        entries = [
            el(
                "li",
                _entry(_tick() if each in done else number, each.title, each.about, f"lesson/{each.name}"),
                each is following
                and button(
                    ".primary",
                    say("go-on" if done or self.progress.step(each.name) else "start"),
                    "course",
                    f"lesson/{each.name}",
                ),
                cls=classes(done=each in done, following=each is following),
            )
            for number, each in enumerate(path, start=1)
        ]
        count = el("span.note", say("done-count", done=len(done), count=len(path)))
        problem = self.progress.problem
        return el(
            "section.panel",
            el(".heading", el("h2", say("lessons")), count),
            el("p.note", say("lessons.about", count=len(syllabus.core))),
            problem and el("p.caution", problem, role="alert"),
            el("ol.entries-list", entries),
        )

    def _more(self, syllabus: Syllabus | None) -> Content:
        rows: dict[str, Content] = {
            "extra": [self._chip(each) for each in syllabus.extra] if syllabus else None,
            "practice": self._practice(syllabus.practice) if syllabus and syllabus.practice else None,
            "puzzles": self.name in ENGINES and _puzzles(GAMES[self.name]),
            "homework": _homework(self.name),
            "print": bool(syllabus and syllabus.aid) and button("", say("aid"), "course", "aid"),
        }
        *earlier, (last, buttons) = [row for row in rows.items() if row[1]]
        return el(
            "section.panel.more",
            [_row(key, buttons) for key, buttons in earlier],
            _row(last, [buttons, self._next_learner()]),
        )

    def _practice(self, practice: Practice) -> Content:
        kinds = [
            button("", kind.title, "course", f"practice/{name}", title=kind.about)
            for name, kind in practice.kinds.items()
        ]
        weak = len(practice.weak_rules(self.progress))
        label = say("practice.weak", count=weak) if weak else say("practice.mixed")
        return [button("", label, "course", "practice"), kinds]

    def _chip(self, lesson: Lesson) -> Element:
        label: Content = [self.progress.is_done(lesson.name) and (_tick(), " "), lesson.title]
        return button("", label, "course", f"lesson/{lesson.name}", title=lesson.about)

    def _has_begun(self) -> bool:
        names = [*(self.syllabus.names if self.syllabus else []), *catalogue.OWN.lessons]
        return bool(self.progress.tallies) or any(map(self.progress.is_done, names))

    def _next_learner(self) -> Content:
        return self._has_begun() and el(".next-learner", button("", say("next-learner"), "dialog", "people"))


def _puzzles(spec: GameSpec) -> Content:
    own = button("", say("puzzles.own"), "course", f"puzzles/{spec.name}/own")
    return [bool(spec.puzzles) and button("", say("puzzles.shipped"), "course", f"puzzles/{spec.name}"), own]


def _homework(game: str) -> Content:
    setting = button("", say("homework.set"), "course", f"homework/{game}")
    return [opened_here(), setting, button("", say("homework.collect"), "course", "collect")]


def _guided_round(spec: GameSpec) -> Content:
    """An assistant teaches its own use."""
    if not spec.page:
        return None
    start = el(".buttons", button(".primary", spec.word("course.open"), "page", spec.page_name))
    return el(
        "section.panel.guided", el("h2", spec.word("course")), el("p", spec.word("course.about")), start
    )


def _labs(game: str) -> Content:
    entries = [_lab(number, catalogue.lab(name)) for number, name in enumerate(GAMES[game].labs, start=1)]
    return bool(entries) and el(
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
    heading: Content = [title, " ", bool(lab.plan) and el("span.note", minutes)]
    return el("li", _entry(number, heading, lab.say("about"), f"lab/{lab.name}"), notes)


def _entry(mark: Content, title: Content, about: Text, path: str) -> Element:
    label = [el("span.mark", mark), el("span", el("strong", title), el("small", about))]
    return button(".entry-link", label, "course", path)


def _tick() -> Element:
    return el("span", "✓", role="img", aria_label=say("done"))


def _row(key: str, buttons: Content) -> Content:
    return [el("h2", say(key)), el(".buttons", buttons)]
