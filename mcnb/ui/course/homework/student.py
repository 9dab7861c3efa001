"""A student's pages. Their name is an assignment's key, then a student's, then a task's number."""

from mcnb.core import files
from mcnb.core.errors import Error, at, quoted
from mcnb.core.text import Text
from mcnb.homework import finding, keeping
from mcnb.homework.assignment import MAX_LETTERS, Assignment
from mcnb.homework.hand_in import HandIn
from mcnb.homework.keeping import Work
from mcnb.homework.tasks import Match, Steps
from mcnb.ui.actions import Action, Form, action
from mcnb.ui.app import App, Frame
from mcnb.ui.course import say as course_say
from mcnb.ui.course.homework import parts, say
from mcnb.ui.course.homework.working import GamePage, StepsPage, WorkPage, path_of
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.links.box import copy_box
from mcnb.ui.pages.named import NamedPage
from mcnb.ui.parts.controls import button, field, open_button


def student_page(name: str, app: App) -> NamedPage:
    key, student, number, rest = (*name.split("/", 3), "", "", "")[:4]
    assignment = keeping.find(key)
    numbers = [str(number) for number in range(1, len(assignment.tasks) + 1)]
    if not student:
        return NamePage(assignment, app)
    if not number:
        return Overview(Work(assignment, student), app)
    if number not in numbers:
        raise Error(course_say("no-such-page", path=quoted(f"assignment/{name}")))
    return _task_page(Work(assignment, student), int(number) - 1, rest, app)


def _task_page(work: Work, index: int, rest: str, app: App) -> NamedPage:
    """`rest` is what the page has added to its address."""
    task = work.assignment.tasks[index]
    if isinstance(task, Steps):
        return StepsPage(work, index, task, rest, app)
    if isinstance(task, Match):
        return GamePage(work, index, task, rest, app)
    from mcnb.ui.course.homework.predicting import PredictionPage  # labs need NumPy

    return PredictionPage(work, index, task, rest, app)


class NamePage(NamedPage):
    """Comes first each time that the link is opened, since another student may be at this computer."""

    def __init__(self, assignment: Assignment, app: App) -> None:
        super().__init__(assignment.key, app)
        self.about, self._assignment, self._typed = assignment.game, assignment, ""

    def note(self, form: Form) -> None:
        self._typed = str(form.get("student", self._typed))

    @action("begin")
    def _begin(self, action: Action) -> None:
        parts.go(self.app, path_of(Work.begin(self._assignment, self._typed)))

    @action("carry-on")
    def _carry_on(self, action: Action) -> None:
        with at(action.value):
            files.check_size(action.size, finding.MAX_TEXT)
            _, found = next(finding.in_file("", action.file), ("", None))
            if not isinstance(found, HandIn):
                raise Error(found if isinstance(found, Text) else say("name.no-hand-in"))
            parts.go(self.app, path_of(Work.carry_on(found)))

    def draw(self, frame: Frame) -> Content:
        assignment = self._assignment
        entry = el(
            "input",
            name="student",
            value=self._typed,
            maxlength=MAX_LETTERS,
            autocomplete="off",
            data_focus=True,
        )
        begun = [
            button("", say("name.go-on", name=work.name), "course", path_of(work))
            for work in Work.all_on(assignment)
        ]
        asking = el(
            "section.panel",
            el("p.kicker", say("homework")),
            el("h2", assignment.title),
            el("p", say("name.about", count=len(assignment.tasks))),
            bool(begun) and el(".buttons.begun", begun),
            el(
                ".titled",
                field(say("name.another" if begun else "name"), entry),
                button(".primary", say("name.begin"), "begin"),
                data_enter="begin",
            ),
            el("p.note", say("name.note")),
        )
        elsewhere = open_button("", say("name.elsewhere.open"), finding.MAX_TEXT, "carry-on")
        return el(
            "main.homework.doing",
            parts.unsaved(),
            asking,
            el("section.panel", el("p.note", say("name.elsewhere")), el(".buttons", elsewhere)),
            data_key="name",
        )


class Overview(WorkPage):
    """What is done and what is left, and the hand-in."""

    def __init__(self, work: Work, app: App) -> None:
        self.enter(work, app)

    def draw(self, frame: Frame) -> Content:
        work, solved = self.work, self.work.solved()
        left = [index for index, steps in enumerate(solved) if not all(steps)]
        hand_in = work.hand_in
        entries = [
            self._entry(index, steps, hand_in, is_next=[index] == left[:1])
            for index, steps in enumerate(solved)
        ]
        count = course_say("done-count", done=len(solved) - len(left), count=len(solved))
        other = button(".rule-link", say("other-name"), "course", f"assignment/{work.assignment.key}")
        tasks = el(
            "section.panel",
            el("p.kicker", el("bdi", work.name), " ", other),
            el(".heading", el("h2", work.assignment.title), el("span.count", count)),
            el("p.note", say("first-counts")),
            el("ol.entries-list", entries),
        )
        handing = el(
            "section.panel.handing",
            el("h2", say("hand-in")),
            el("p", say("hand-in.early", count=len(left)) if left else say("hand-in.ready")),
            el(".buttons", button("" if left else ".primary", say("hand-in.file"), "export")),
            el("p.note", say("hand-in.or-code")),
            copy_box(hand_in.code, say("hand-in.code")),
        )
        return el(
            "main.homework.doing", parts.unsaved(), (tasks, handing)[:: 1 if left else -1], data_key="tasks"
        )

    def _entry(self, index: int, steps: list[bool], hand_in: HandIn, *, is_next: bool) -> Element:
        assignment, path = self.work.assignment, path_of(self.work, index)
        is_begun = not all(steps) and (any(steps) or bool(hand_in.answer(index).tries))
        mark = el("span", "✓", role="img", aria_label=course_say("done")) if all(steps) else index + 1
        state = say("begun.steps", done=sum(steps), count=len(steps)) if len(steps) > 1 else say("begun")
        words = el(
            "span",
            el("strong", assignment.titles[index], " ", is_begun and el("span.note", state)),
            el("small", parts.about(assignment.tasks[index])),
        )
        return el(
            "li",
            button(".entry-link", [el("span.mark", mark), words], "course", path),
            is_next and button(".primary", course_say("go-on" if is_begun else "start"), "course", path),
            cls=classes(done=all(steps), following=is_next),
        )
