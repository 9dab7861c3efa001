"""What all pages of `mcnb friends` share: the evening that is open, and the work for its table."""

import pickle
import time
from collections.abc import Callable
from typing import NamedTuple

from mcnb.analysis import levels, portable
from mcnb.analysis.bots import bot
from mcnb.classroom.changes import Changes
from mcnb.classroom.clock import BOT_SECONDS
from mcnb.classroom.friends.evening import Evening
from mcnb.classroom.network import JoinAddress
from mcnb.classroom.repository import ClassRepository
from mcnb.classroom.roster import Student
from mcnb.classroom.settings import Settings
from mcnb.classroom.state import ServerState
from mcnb.classroom.table import Table
from mcnb.core.errors import Error
from mcnb.ui.boards import board_of
from mcnb.ui.html import Element, together
from mcnb.ui.model import TableModel
from mcnb.ui.parts.hint import hint_box
from mcnb.ui.what_if.advice.job import AdviceJob
from mcnb.ui.what_if.advice.options import best_moves

NIGHT = 12 * 3600  # seconds without a move, after which the command begins a new evening

_USUAL = Settings(rounds=0, seconds=0, bot=levels.NAMES[2])


class Hint(NamedTuple):
    moves: tuple[str, ...]  # best first
    words: Element


class Evenings(ClassRepository):
    FOLDER, FILE, ROOM = "evenings", "evening.sqlite", Evening


class _ChangesForAll(Changes):
    """There is one table, and every phone shows who is there."""

    def note(self, *students: Student | None) -> None:
        self.note_for_all()


class FriendsState(ServerState):
    """An evening is always open. Its code stays while the server runs, since the terminal has shown it."""

    REPOSITORY, CHANGES = Evenings, _ChangesForAll

    def __init__(self, join_address: JoinAddress, lang: str | None = None) -> None:
        super().__init__(join_address, lang)
        if not self.room:
            self.classes.create("", _USUAL)
        elif time.time() - self.room.attended > NIGHT:
            self._change_to(lambda: self.classes.create("", _USUAL))

    @property
    def evening(self) -> Evening:
        if not isinstance(self.room, Evening):
            raise Error(self.say("join.no-class"))
        return self.room

    def begin_anew(self) -> None:
        """Whoever is online comes along."""
        friends = [each for each in self.evening.roster if each.is_online]
        code, settings = self.evening.code, self.evening.settings
        self._change_to(lambda: self.classes.create("", settings, friends))
        self.evening.keep_code(code)

    def take_up(self, id: str) -> None:
        code = self.evening.code
        self._change_to(lambda: self.classes.resume(id, is_paused=False))
        self.evening.keep_code(code)

    def _change_to(self, open_another: Callable[[], object]) -> None:
        """An evening without a game is not kept."""
        before = self.evening
        open_another()
        if not before.tables and before is not self.room:
            self.classes.delete(before.id)

    def try_again(self) -> None:
        """After the disk, a worker or an own rule has failed."""
        self.background.retry()
        self.reviews.retry()
        self.problem = None
        self.evening.pause(False)
        if table := self.evening.in_play:
            self.evening.try_again(table)

    # Work for the table

    def tick(self) -> None:
        """No clock runs for anyone. Bots move, reviews are begun unasked, and a rematch once it is agreed."""
        if not (isinstance(evening := self.room, Evening) and (table := evening.table)):
            return
        if table.is_over:
            for friend in evening.places:
                if friend.is_online:
                    self.reviews.ask(table, friend)
            evening.follow_wishes()
        elif evening.hold(table):
            table.began = None
        elif table.began is None:
            table.began = evening.now()
            evening.follow_plans(table)
        elif not table.awaited:
            move = self._bots_move(table)  # it thinks while it waits
            if move and abs(evening.now() - table.began) >= BOT_SECONDS:
                evening.play(table, move, "bot")

    def _bots_move(self, table: Table) -> str | None:
        """None while it is thinking."""
        try:
            return self.background.result(_move, _view(table), self.evening.settings.bot, table.game.seed)
        except Error as error:
            table.failure = error.message
            self.changes.note()
            return None

    def hint(self, table: Table) -> Hint | None:
        """For the seat to move, and None until it is there. Raises `Error` if the work has failed."""
        return self.background.result(_hint, _view(table))


def _view(table: Table) -> bytes:
    """Of the seat to move, for a worker."""
    return table.history.cached("packed view", table.turn, lambda: portable.packed(table.game.view()))


def _move(view: bytes, name: str, game_seed: int) -> str:
    return bot(name, seed=0).for_game(game_seed)(pickle.loads(view))


def _hint(view: bytes) -> Hint:
    job = AdviceJob(pickle.loads(view), TableModel.hint_playouts)
    job.run()
    words = hint_box(job, board_of(job.advice.view.engine.name), has_what_if=False)
    return Hint(best_moves(job.advice), together(words))
