"""The page of practice. Its name is a kind or a rule's id, and perhaps a seed: "exchange/4711"."""

import secrets
from pathlib import Path

from mcnb.core.errors import Error, quoted
from mcnb.core.text import Catalog, Text
from mcnb.course import catalogue
from mcnb.course.lessons.runner import Run
from mcnb.course.practice import MIXED
from mcnb.course.progress import Progress
from mcnb.ui.actions import Action, action
from mcnb.ui.app import App, Frame
from mcnb.ui.boards import board_of
from mcnb.ui.course import say as course_say
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.html import Content, Element, el
from mcnb.ui.pages.named import join_name, split_name
from mcnb.ui.parts.controls import button

say = Catalog(Path(__file__).with_name("texts.toml"))

_FRESH_SEEDS, _SEED_DIGITS = 9000, 9
_LISTED = 3  # of the rules to revisit


class PracticePage(RunPage):
    """`subject` and `seed` alone decide the task. A rule as the subject interrupts the mixed mode."""

    def __init__(self, name: str, app: App) -> None:
        super().__init__(name, app)
        syllabus = catalogue.syllabus_that(lambda each: each.practice)
        if not (syllabus and syllabus.practice):
            raise Error(course_say("no-such-page", path=quoted("practice")))
        self.about, self._practice = syllabus.game, syllabus.practice
        head, tries = split_name(name)
        subject, _, number = head.partition("/")
        subject = subject or MIXED
        is_known = subject in (MIXED, *self._practice.kinds) or self._practice.can_practise(subject)
        if not is_known or (number and not (number.isdecimal() and len(number) <= _SEED_DIGITS)):
            raise Error(course_say("no-such-page", path=quoted(f"practice/{name}")))
        self.progress = Progress()
        if number:
            self._set(subject, int(number))
            self.repeat(tries)
        else:
            self._set(
                self._mixed_subject() if subject == MIXED else subject, 1 + secrets.randbelow(_FRESH_SEEDS)
            )

    def _set(self, subject: str, seed: int) -> None:
        is_rule = self._practice.can_practise(subject)
        task = self._practice.task_on(subject, seed) if is_rule else self._practice.task(subject, seed)
        self.subject, self.seed = subject, seed
        self.run = Run(task.lesson, self.progress if task.is_tallied else None, keeps_place=False)

    def _mixed_subject(self, last: str = "") -> str:
        """A rule that went wrong, and if there are several, not the same one twice running."""
        weak = self._practice.weak_rules(self.progress)
        return next((rule for rule in weak if rule != last), last if weak else MIXED)

    @property
    def kind(self) -> str:
        return self.subject if self.subject in self._practice.kinds else MIXED

    @property
    def address(self) -> str:
        return join_name(f"{self.subject}/{self.seed}", self.tries)

    @property
    def place(self) -> str:
        return self.kind

    def is_meant_by(self, name: str) -> bool:
        """A task that is solved, or that wasn't begun, gives way to a fresh one."""
        return (name or MIXED) in (self.kind, self.subject) and bool(self.tries) and not self.run.is_finished

    @property
    def turn(self) -> str:
        return f"{self.subject}/{self.seed}/{super().turn}"

    @action("another")
    def _set_another(self, action: Action) -> None:
        if self.run.is_finished:
            subject = self._mixed_subject(self.subject) if self.kind == MIXED else self.kind
            self._set(subject, (self.seed + 1) % 10**_SEED_DIGITS)
            self._behind = 0

    def kicker(self) -> Text:
        if self.subject == self.kind:
            return say("task", seed=self.seed)
        return say("task.again", rule=self._title(self.subject))

    def ending(self) -> Content:
        return button(".primary.onward", say("another"), "another", data_focus=True)

    def draw(self, frame: Frame) -> Content:
        return [el(".practice-bar", self._kinds(), self._weak_rules()), super().draw(frame)]

    def _kinds(self) -> Element:
        kinds = {MIXED: (say("mixed"), say("mixed.about"))}
        kinds |= {name: (kind.title, kind.about) for name, kind in self._practice.kinds.items()}
        tabs = [
            button(
                "",
                title,
                "course",
                f"practice/{name}",
                title=about,
                aria_pressed=str(name == self.kind).lower(),
            )
            for name, (title, about) in kinds.items()
        ]
        return el("nav.tabs", tabs, aria_label=say("kinds"))

    def _weak_rules(self) -> Element:
        if not (weak := self._practice.weak_rules(self.progress)):
            return el(".weak", el("span", say("weak.none")))
        chips = [
            button("", self._title(rule), "course", f"practice/{rule}", title=say("weak.practise", rule=rule))
            for rule in weak[:_LISTED]
        ]
        rest = [self._title(rule) for rule in weak[_LISTED:]]
        more = bool(rest) and el(
            "span", say("weak.more", count=len(rest)), title=say("weak.list", rules=rest)
        )
        return el(".weak", el("span", say("weak")), chips, more)

    def _title(self, rule: str) -> Text:
        engine = self.run.attempt.step_run.game.tree.engine
        return next(
            each.title for each in board_of(engine.name).rulebook(engine.printed_rules) if each.id == rule
        )
