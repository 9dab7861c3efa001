"""What all pages of one server share."""

from secrets import compare_digest

from mcnb.classroom import clock
from mcnb.classroom.background import Background
from mcnb.classroom.changes import Changes
from mcnb.classroom.network import JoinAddress
from mcnb.classroom.questions import Question, Verdict, verdict
from mcnb.classroom.repository import ClassRepository
from mcnb.classroom.reviews import Reviews
from mcnb.classroom.room import Room
from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.serve.plain.rate_limiter import RateLimiter
from mcnb.ui.app import App

WRONG_CODES, WRONG_CODE_SECONDS = 200, 300  # from one address, which may be a whole class's


class ServerState:
    """`projected` is what the projector shows: one of its choices, or "" for what fits now."""

    REPOSITORY, CHANGES = ClassRepository, Changes

    def __init__(self, join_address: JoinAddress, lang: str | None = None) -> None:
        self.join_address, self.given_lang, self.lang = join_address, lang, lang or "en"
        self.changes = self.CHANGES()
        self.classes = self.REPOSITORY(self.changes)
        self.say = self.classes.ROOM.say
        self.background, self.reviews = Background(self._work_is_done), Reviews(self.classes)
        self.projected = self.projected_before = ""  # now, and before the debrief
        self.projectors: set[App] = set()  # the windows that show it
        self.problem = self.classes.problem  # stands on the teacher's pages until their next click
        self.positions: dict[str, str] = {}  # of set-up forms, which have only the key: a save holds secrets
        self._guesses: dict[str, RateLimiter] = {}

    @property
    def room(self) -> Room | None:
        return self.classes.room

    def room_with(self, code: str, address: str) -> Room:
        """After too many wrong codes the right one is refused too, or guessing could simply go on."""
        self._guesses = {each: left for each, left in self._guesses.items() if not left.is_full}
        guesses = self._guesses.setdefault(address, RateLimiter(WRONG_CODES, WRONG_CODE_SECONDS))
        if not self.room:
            raise Error(self.say("join.no-class"))
        if guesses.left < 1:
            raise Error(self.say("join.guessing"))
        if not compare_digest("".join(code.split()).encode(errors="replace"), self.room.code.encode()):
            guesses.take()
            raise Error(self.say("join.wrong-code"))
        return self.room

    def tick(self) -> None:
        """Call this several times a second."""
        if self.room:
            clock.tick(self.room)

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
        self.reviews.background.close()
        self.classes.release()
