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
from mcnb.serve.plain.allowance import Allowance

if TYPE_CHECKING:
    from mcnb.classroom.pages.visitor import Visitor


class School:
    """`projected` is what the projector shows: one of its choices, or "" for what fits now."""

    def __init__(self, whereabouts: Whereabouts, lang: str = "en") -> None:
        self.whereabouts, self.lang = whereabouts, lang
        self.changes = Changes()
        self.shelf = Shelf(self.changes)
        self.background = Background(self._work_is_done)
        self.projected = ""
        self.projectors: set[Visitor] = set()  # the windows that show it
        self.topic = self.round = ""  # of the debrief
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
        return self.background.result(verdict, question.kind, question.subject)

    def _work_is_done(self) -> None:
        if self.room and self.room.question:
            self.changes.note_for_all()
        self.changes.note()

    def close(self) -> None:
        self.background.close()
        self.shelf.release()
