"""A game at a screen that holds still while the coach has something new to say."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress

from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.course import catalogue
from mcnb.course.coach import Coach, CoachedGame, Remark
from mcnb.course.progress import Progress
from mcnb.ui.autosave import Autosave, owner
from mcnb.ui.playback import Playback


class CoachedPlayback(Playback):
    def __init__(self, game: Game, coach: Coach) -> None:
        self.coach = coach
        super().__init__(game, game.bots or coach.plan.bots)
        self._return_to_unheard()
        self._note_the_end()

    @classmethod
    def latest(cls, plan: CoachedGame, *, is_kept: bool) -> tuple[CoachedPlayback, Autosave | None]:
        """The last coached game and its autosave, if it can be played on; otherwise a new game."""
        coach = Coach(plan, Progress())
        if is_kept and (id := coach.last_game):
            with suppress(Error):
                file, game = Autosave.open(id)
                if game.decision and coach.recall(id):
                    return cls(game, coach), file
        return cls(coach.deal(), coach), None

    @classmethod
    def reopened(cls, game: Game, id: str) -> CoachedPlayback | None:
        """None if the autosave `id` is that of an ordinary game."""
        if not game.tree.engine.spec.coached_game:
            return None
        coach = Coach(catalogue.coached_game(game.tree.engine.name), Progress(owner(id)))
        return cls(game, coach) if coach.recall(id) else None

    def _return_to_unheard(self) -> None:
        """A save holds whole moves, so the screen may not have reached all events of the last one."""
        for index, moment in enumerate(self.history.moments):
            if moment.node == self.game.current and self._comment_at(index):
                self.cursor = self.furthest = index
                return

    def _remark_at(self, index: int) -> Remark | None:
        plan = self.coach.plan
        if self.humans != [plan.seat]:
            return None
        masked_step = self.history.masked_steps(plan.seat)[index]
        return self.coach.if_new(masked_step.memo("remark", lambda each: plan.on_event(each.view())))

    def _comment_at(self, index: int) -> Remark | None:
        remark = self._remark_at(index)
        return remark if remark and self.coach.waits_for(remark) else None

    @property
    def comment(self) -> Remark | None:
        """On the event on the screen. Nothing goes on until it is heard."""
        return self._comment_at(self.cursor) if self.cursor == self.furthest else None

    @property
    def reminders(self) -> list[Remark]:
        """On known rules that have come up since the learner's last move. They stand until the next."""
        remarks: list[Remark] = []
        for index in range(self.cursor - len(self.since_own_move()), self.cursor + 1):
            remark = self._remark_at(index)
            said = {topic for each in remarks for topic in (each.topic, *each.covers)}
            if remark and remark.topic not in said and not self.coach.waits_for(remark):
                remarks.append(remark)
        return remarks

    @property
    def question(self) -> Remark | None:
        """On the decision on the screen."""
        plan = self.coach.plan
        if self.awaited is None or self.humans != [plan.seat]:
            return None
        return self.coach.if_new(plan.on_decision(self.view()))

    @property
    def awaited(self) -> int | None:
        return None if self.comment else super().awaited

    @property
    def can_advance(self) -> bool:
        return not self.comment and super().can_advance

    def play(self, move: str) -> None:
        shown = [self.question, *self.reminders]
        super().play(move)
        for remark in filter(None, shown):
            self.coach.note_heard(remark)

    def go_to(self, index: int) -> None:
        super().go_to(index)
        self._note_the_end()

    def _note_the_end(self) -> None:
        plan, progress = self.coach.plan, self.coach.progress
        if self.is_over and plan.seat in self.humans and not progress.is_done(plan.name):
            progress.finish(plan.name)

    def hear(self, topic: str) -> bool:
        """Returns whether that was the comment on the screen; a second click names one that has gone."""
        if not ((comment := self.comment) and comment.topic == topic):
            return False
        self.coach.note_heard(comment)
        self.resume()
        return True

    @property
    def mark(self) -> Hashable:
        return super().mark, self.coach.heard, self.coach.is_on

    def keep(self, file: Autosave) -> None:
        super().keep(file)
        self.coach.remember(file.id)
