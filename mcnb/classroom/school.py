"""What all pages of one server share."""

from __future__ import annotations

from secrets import compare_digest
from typing import TYPE_CHECKING

from mcnb.classroom import limits
from mcnb.classroom.background import Background
from mcnb.classroom.changes import Changes
from mcnb.classroom.network import Whereabouts
from mcnb.classroom.questions import Question, Verdict, verdict
from mcnb.classroom.room import Room
from mcnb.classroom.shelf import Shelf
from mcnb.classroom.words import say
from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.serve.plain.allowance import Allowance

if TYPE_CHECKING:
    from mcnb.classroom.pages.visitor import Visitor


class School:
    """`projected` is what the projector shows: one of its choices, or "" for what fits now."""

    def __init__(self, whereabouts: Whereabouts, lang: str | None = None) -> None:
        self.whereabouts, self.given_lang, self.lang = whereabouts, lang, lang or "en"
        self.changes = Changes()
        self.shelf = Shelf(self.changes)
        self.background = Background(self._work_is_done)
        self.projected = self.projected_before = ""  # now, and before the debrief
        self.projectors: set[Visitor] = set()  # the windows that show it
        self.problem = self.shelf.problem  # stands on the teacher's pages until their next click
        self.positions: dict[str, str] = {}  # of set-up forms, which have only the key: a save holds secrets
        self._guesses: dict[str, Allowance] = {}

    @property
    def room(self) -> Room | None:
        return self.shelf.room

    def room_with(self, code: str, address: str) -> Room:
        """After too many wrong codes the right one is refused too, or guessing could simply go on."""
        self._guesses = {each: left for each, left in self._guesses.items() if not left.is_full}
        guesses = self._guesses.setdefault(address, Allowance(limits.WRONG_CODES, limits.WRONG_CODE_SECONDS))
        if not self.room:
            raise Error(say("join.no-class"))
        if guesses.left < 1:
            raise Error(say("join.guessing"))
        if not compare_digest("".join(code.split()).encode(errors="replace"), self.room.code.encode()):
            guesses.take()
            raise Error(say("join.wrong-code"))
        return self.room

    def verdict(self, question: Question) -> Verdict | None:
        """None until it has been worked out."""
        question.verdict = question.verdict or self.background.result(
            verdict, question.kind, question.subject
        )
        return question.verdict

    def halt(self, problem: Text) -> None:
        """Pause the tables, as on a full disk, and tell the teacher why."""
        if self.room and self.room.tables:
            self.room.is_paused = True  # without the store, which may be what has failed
        self.problem = problem
        self.changes.note_for_all()

    def _work_is_done(self) -> None:
        if self.room and self.room.question:
            self.changes.note_for_all()
        self.changes.note()

    def close(self) -> None:
        self.background.close()
        self.shelf.release()
