"""The page of puzzles. Its name is a game, and perhaps a group or a puzzle's id: "million-club/hard"."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from mcnb.core.errors import Error, quoted
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text
from mcnb.course.progress import Progress
from mcnb.course.puzzles.own import Confirmation, OwnPuzzles
from mcnb.course.puzzles.puzzle import LEVELS, OWN, Puzzle
from mcnb.course.puzzles.record import Record
from mcnb.course.puzzles.shipped import shipped
from mcnb.course.results import Results
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import SOON, App, Dialog, Frame
from mcnb.ui.better import say as better_say
from mcnb.ui.better.reviewing import Reviewing
from mcnb.ui.course import say as course_say
from mcnb.ui.course.puzzles import say
from mcnb.ui.course.puzzles.solving import Solving, time_left
from mcnb.ui.html import Content, Element, el
from mcnb.ui.pages.named import NamedPage, join_name, split_name
from mcnb.ui.parts import scores
from mcnb.ui.parts.controls import button
from mcnb.ui.what_if.study import Origin, Study

if TYPE_CHECKING:
    from mcnb.ui.dashboard import DashboardApp


class PuzzlesPage(NamedPage):
    """It goes through one `group`: the person's own puzzles, or a level.

    Meanwhile it confirms findings, and reviews the finished games that may have more.
    """

    def __init__(self, name: str, app: App) -> None:
        super().__init__(name, app)
        head, tries = split_name(name)
        self._game, _, wanted = head.partition("/")
        if self._game not in ENGINES:
            raise Error(course_say("no-such-page", path=quoted(f"puzzles/{name}")))
        self.about, self._progress = self._game, Progress()
        self._solving: Solving | None = None
        self._is_ready = True  # whether the verdicts on its moves have been worked out
        self.come_back()
        if puzzle := next((p for group in self._groups.values() for p in group if p.id == wanted), None):
            self._group = puzzle.level
            self._set(puzzle, tries)
        else:
            self._turn_to(wanted if wanted in self._groups else self._suggestion() or OWN)

    def come_back(self) -> None:
        self._reviewing = Reviewing(Results(self._game, self._progress.person))
        self._confirmation = Confirmation(self._progress, self._game)
        self._reread()

    def _reread(self) -> None:
        self._record = Record(self._progress, self._game)
        levels = {level: [each for each in shipped(self._game) if each.level == level] for level in LEVELS}
        own = OwnPuzzles(self._progress, self._game).confirmed
        self._groups = {OWN: own} | {level: puzzles for level, puzzles in levels.items() if puzzles}

    def _suggestion(self) -> str | None:
        """A group with something to do: the person's own, or else the level that they tried last."""
        if self._confirmation.left:
            return OWN
        groups = (OWN, self._record.level, *LEVELS)
        return next((each for each in groups if self._record.next_of(self._groups.get(each, ()))), None)

    def _turn_to(self, group: str, after: Puzzle | None = None) -> None:
        self._group, self._solving = group, None
        if puzzle := self._record.next_of(self._groups[group], after):
            self._set(puzzle)

    def _set(self, puzzle: Puzzle, tries: Sequence[tuple[str, str]] = ()) -> None:
        number = self._groups[puzzle.level].index(puzzle) + 1
        try:
            self._solving, self._is_ready = Solving(puzzle, number, self._progress, self.app), False
        except Error:
            if puzzle.level != OWN:
                raise
            OwnPuzzles(self._progress, self._game).settle(puzzle.id, None)  # the rules have changed since
            self._reread()
            return self._turn_to(OWN)
        return self._solving.repeat(tries)

    # Its place among the pages

    @property
    def address(self) -> str:
        if self._solving:
            return join_name(f"{self._game}/{self._solving.name}", self._solving.tries)
        return f"{self._game}/{self._group}"

    @property
    def place(self) -> str:
        return self._game

    def is_meant_by(self, name: str) -> bool:
        """A puzzle that is solved, or that wasn't begun, gives way to the next that is due."""
        solving = self._solving
        return name == self._game and bool(solving and solving.tries and not solving.run.is_finished)

    @property
    def turn(self) -> str:
        return self._solving.turn if self._solving else self._group

    @property
    def delay(self) -> int | None:
        return None if self._is_ready and self._job.is_done else SOON

    @property
    def _job(self) -> Confirmation | Reviewing:
        return self._reviewing if self._confirmation.is_done else self._confirmation

    # Actions

    @property
    def inner(self) -> Sequence[Responder]:
        return (self._solving,) if self._solving else ()

    def handle(self, action: Action) -> None:
        """Ticks are the page's own: a puzzle's move is a single event, which needs none."""
        if action.act == "tick":
            self._work(action)
        else:
            super().handle(action)
            self._reread()

    @action("tick")
    def _work(self, action: Action) -> None:
        """While the person thinks. The verdicts come first, since their wording may have to be imported."""
        if not self._is_ready:
            self._is_ready = True
            _ = self._solving and self._solving.run.attempt.readings
            return
        job, left = self._job, self._job.left
        job.tick()
        if job.left != left:
            if job is self._reviewing:
                self._confirmation = Confirmation(self._progress, self._game)
            self._reread()
            if not self._solving:
                self._turn_to(self._group)

    @action("group")
    def _choose_group(self, action: Action) -> None:
        self._reread()
        if action.value in self._groups and not (self._solving and action.value == self._group):
            self._turn_to(action.value)

    @action("another", timely=True, once=True)
    def _set_another(self, action: Action) -> None:
        self._reread()
        self._turn_to(self._group, self._solving.puzzle if self._solving else None)

    @action("study", timely=True, once=True)
    def _study(self, action: Action) -> None:
        """With imagined cards, so that What if too shows only what the seat knows."""
        if self._solving and self._solving.run.is_finished:
            game, dashboard = self._solving.puzzle.game(), cast("DashboardApp", self.app)
            dashboard.open_study(Study.of(Origin(game, game.current, game.seat_to_move)), None)
            dashboard.what_if.current_study.open_tab("advice")

    # Drawing

    def draw(self, frame: Frame) -> Content:
        problem = self._progress.problem
        return [
            el(".practice-bar.puzzle-bar", self._tabs(), self._tools()),
            problem and el("p.puzzle-problem", problem, role="status"),
            self._solving.draw(frame) if self._solving else self._between_puzzles(),
        ]

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        if self._solving and frame.dialog == "score":
            scene = self._solving.scene(self._solving.run.attempt.opening.asked, frame)
            return ui_say("if-ended"), scores.charted_sheet(scene, frame.lang, frame.specs)
        return super().draw_dialog(frame)

    def _tabs(self) -> Element:
        tabs = [
            button("", self._label(each), "group", each, aria_pressed=str(each == self._group).lower())
            for each in self._groups
        ]
        return el("nav.tabs", tabs, aria_label=say("groups"))

    def _label(self, group: str) -> Content:
        """For the person's own, how many are due; for a level, how many are solved."""
        puzzles = self._groups[group]
        if group == OWN:
            due = sum(map(self._record.is_due, puzzles))
            return [say("group.own"), bool(due) and [" ", el("small", say("due", count=due))]]
        solved = sum(each.id in self._record.solved for each in puzzles)
        return [say(f"group.{group}"), " ", el("small", say("share", solved=solved, count=len(puzzles)))]

    def _tools(self) -> Element:
        count = el("span.count", say("count", count=len(self._record.solved)))
        if not self._solving:
            return el(".puzzle-tools", count)
        can_skip = self._record.next_of(self._groups[self._group], self._solving.puzzle)
        return el(
            ".puzzle-tools",
            self._checking(),
            count,
            button("", ui_say("if-ended"), "dialog", "score"),
            button("", say("skip"), "another", disabled=not can_skip),
        )

    def _checking(self) -> Content:
        job = self._job
        label = (
            better_say("work", count=job.left) if job is self._reviewing else say("checking", count=job.left)
        )
        bar = el("progress", max=100, value=int(100 * job.progress), aria_label=label)
        return bool(job.left) and el(".checking", el("span", label), bar)

    def _between_puzzles(self) -> Element:
        is_own, job, dropped = self._group == OWN, self._job, self._confirmation.dropped
        others = (self._record.level, *self._groups)
        onward = next(
            (g for g in others if g != self._group and self._record.next_of(self._groups.get(g, ()))), None
        )
        buttons = [
            onward and button(".primary", say(f"title.{onward}"), "group", onward),
            is_own and not job.left and button("", say("play"), "page", "home"),
        ]
        return el(
            "main.no-puzzle",
            el(
                "section.panel",
                el("h2", say(f"title.{self._group}")),
                el("p", say("checking.about") if is_own and job.left else self._status()),
                self._checking(),
                is_own and bool(dropped) and el("p.note", say("dropped", count=dropped)),
                el(".buttons", buttons),
            ),
        )

    def _status(self) -> Text:
        puzzles = self._groups[self._group]
        unsolved = [each for each in puzzles if each.id not in self._record.solved]
        if not unsolved:
            return say("none.solved" if puzzles else "none.yet")
        wait = time_left(min(map(self._record.rest, unsolved)))
        return say("none.resting", count=len(unsolved), wait=wait)
