"""A task's page: that of a lesson, a lab or the table, which notes all that the student does on it."""

from collections.abc import Sequence
from contextlib import suppress

from mcnb.core.errors import IllegalMove
from mcnb.core.explanations import RuleEntry
from mcnb.core.game import Game
from mcnb.core.text import Text
from mcnb.course.lessons.runner import Run
from mcnb.homework.hand_in import Answer
from mcnb.homework.keeping import Work
from mcnb.homework.tasks import SEAT, Match, Steps, table_check
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import App, Dialog, Frame
from mcnb.ui.course.homework import parts, say
from mcnb.ui.course.lessons.running import RunPage
from mcnb.ui.html import Content, el
from mcnb.ui.pages.named import NamedPage, join_name, split_name
from mcnb.ui.pages.table import TablePage
from mcnb.ui.parts import own_rules
from mcnb.ui.parts.controls import button
from mcnb.ui.playback import Playback


def path_of(work: Work, task: int | None = None) -> str:
    return f"assignment/{work.assignment.key}/{work.student}" + ("" if task is None else f"/{task + 1}")


class WorkPage(NamedPage):
    """Of one student's work, and perhaps of its task `index`."""

    index = 0

    def enter(self, work: Work, app: App, index: int | None = None) -> None:
        NamedPage.__init__(self, path_of(work, index).partition("/")[2], app)
        self.work, self.about, self.index = work, work.assignment.game, index or 0

    @action("export", once=True)
    def _hand_in(self, action: Action) -> None:
        self.app.download(*self.work.hand_in.as_file())

    def bar(self, tools: Content = None) -> Content:
        back = button("", say("back"), "course", path_of(self.work))
        whose = el("span", el("bdi", self.work.name), " · ", el("bdi", self.work.assignment.title))
        return [el(".homework-bar", back, whose, tools), parts.unsaved()]

    def onward(self, selector: str = ".primary") -> Content:
        """To the next task that is left, or to the hand-in."""
        left = [index for index, steps in enumerate(self.work.solved()) if not all(steps)]
        if (following := next((each for each in left if each > self.index), None)) is None:
            label = say("to-overview" if left else "to-hand-in")
        else:
            label = say("to-task", title=self.work.assignment.titles[following])
        return button(selector, label, "course", path_of(self.work, following), data_focus=True)


class StepsPage(WorkPage, RunPage):
    """A step that is come back to stands as it was left, so its first answer stays the first."""

    def __init__(self, work: Work, index: int, task: Steps, rest: str, app: App) -> None:
        self.enter(work, app, index)
        self._lesson, solved = task.dealt(work.deal(index)).lesson, work.solved()[index]
        number, typed = split_name(rest)
        is_given = number.isdecimal() and len(number) < 4
        self._open(int(number) - 1 if is_given else 0 if all(solved) else solved.index(False))
        self.repeat([each for each in typed if each[0] == "typed"])

    def _open(self, step: int) -> None:
        self.run, self._behind = Run(self._lesson, index=step), 0
        self._recall()

    def _recall(self) -> None:
        self._stored = self._in_file()
        if self._stored.tries and self._stored.check == table_check(self.run.attempt):
            self.repeat(self._stored.tries)

    def _in_file(self) -> Answer:
        return self.work.answer(self.index, self.run.index)

    def handle(self, action: Action) -> None:
        if action.act != "tick" and self._in_file() != self._stored:  # another tab has been at this step
            self._open(self.run.index)
        attempt, tried = self.run.attempt, self._tried
        super().handle(action)
        if self.run.attempt is not attempt:
            self._recall()
        elif self._tried != tried:
            self._stored = Answer(table_check(attempt), tuple(self._tried))
            self.work.record(self.index, self.run.index, self._stored, is_solved=attempt.is_solved)

    @property
    def address(self) -> str:
        return join_name(f"{self.name}/{self.run.index + 1}", self.tries[len(self._tried) :])

    def kicker(self) -> Text:
        return say("task", number=self.index + 1, count=len(self.work.assignment.tasks))

    def ending(self) -> Content:
        return self.onward(".primary.onward.wide")

    def draw(self, frame: Frame) -> Content:
        return [self.bar(), super().draw(frame)]


class _Unaided(Playback):
    """No move is taken back, and hints and What if wait for the end."""

    @property
    def has_help(self) -> bool:
        return self.is_over

    def last_human_decision(self) -> None:
        return None


class GamePage(WorkPage):
    """The bots' moves follow from the student's, so the game is noted after each of those, and at its end."""

    def __init__(self, work: Work, index: int, task: Match, rest: str, app: App) -> None:
        self.enter(work, app, index)
        self._task, self._table = task, TablePage(app, is_kept=False)
        self._table.go_to({key: value for key, value in split_name(rest)[1] if key == "pace"})
        self._recall()

    def _recall(self) -> None:
        game, self._stored = self._task.deal(self.work.deal(self.index)), self.work.answer(self.index)
        with suppress(IllegalMove):  # under a later release's rules, it goes on from there
            for _, move in self._stored.tries:
                game.play(move)
        bots = [None if seat == SEAT else self._task.bot for seat in range(len(game.players))]
        self._table.model.show(_Unaided(game, bots))

    @property
    def _game(self) -> Game:
        return self._table.playback.game

    @property
    def inner(self) -> Sequence[Responder]:
        return (self._table.model,)

    def handle(self, action: Action) -> None:
        if action.act in ("hint", "seats"):
            return
        if action.act == "move" and self.work.answer(self.index) != self._stored:
            self._recall()
            self.app.notice = say("other-tab")
            return
        before = self._game.current
        try:
            super().handle(action)
        finally:
            if self._game.current != before and (action.act == "move" or self._game.seat_to_move is None):
                self._note()

    def _note(self) -> None:
        game, tree = self._game, self._game.tree
        if self.work.answer(self.index) != self._stored:
            return
        moves = [
            tree.engine.write_move(tree.nodes[each].move, tree.names) for each in tree.line(game.current)[1:]
        ]
        self._stored = Answer(self._task.probe, tuple(("move", move) for move in moves))
        self.work.record(self.index, 0, self._stored, is_solved=game.seat_to_move is None)

    @action("what-if")
    def _study(self, action: Action) -> None:
        """The finished game opens as any saved one does."""
        if self._game.seat_to_move is None:
            save = self._game.as_save()
            self.app.handle(Action("open", "homework.json", file=save, size=len(save)))
            self.app.handle(action)

    @property
    def address(self) -> str:
        return join_name(self.name, [("pace", self._table.model.pace)])

    @property
    def turn(self) -> str:
        return self._table.turn

    @property
    def delay(self) -> int | None:
        return self._table.delay

    def rulebook(self) -> Sequence[RuleEntry]:
        return self._table.rulebook()

    def rounds(self) -> Content:
        return self._table.rounds()

    def draw(self, frame: Frame) -> Content:
        return [self.bar(button("", say("this-game"), "dialog", "options")), self._table.draw(frame)]

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        if frame.dialog in ("options", "save"):
            game = self._game
            seat = el("p", say("this-game.seat", name=game.tree.narrator.names[SEAT]))
            return self._task.title, [
                seat,
                el("p", parts.about(self._task)),
                own_rules.in_play(game.tree.own_rules),
            ]
        opened = self._table.draw_dialog(frame)
        if opened and frame.dialog == "score" and self._table.is_final:
            return opened[0], [el(".buttons", self.onward()), opened[1]]
        return opened
