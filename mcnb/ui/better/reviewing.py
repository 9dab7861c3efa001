"""Reviews of a person's finished games: what is kept of one, and the job that makes the missing ones."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from mcnb.analysis.job import Work
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.course.progress import Progress
from mcnb.course.results import Result, Results
from mcnb.ui.autosave import Autosave
from mcnb.ui.better import say

if TYPE_CHECKING:  # NumPy is slow to import
    from mcnb.analysis.review import Review

RECENT = 20  # so many of the latest games are reviewed without being asked for


def game_of(result: Result) -> Game:
    """At the end that it first came to. Raises `Error` if its autosave no longer has that."""
    _, game = Autosave.open(result.autosave)
    if result.node in range(len(game.tree.nodes)):
        ended = Game(game.tree, result.node, tuple(result.bots))
        if result.is_of(ended):
            return ended
    raise Error(say("other-game"))


def keep(review: Review, results: Results, result: Result) -> None:
    """The complete review of the person's seat."""
    results.keep_review(result, review)
    keep_puzzles(review, results.person)


def keep_puzzles(review: Review, person: str) -> None:
    from mcnb.course.puzzles.own import keep_costly  # the first page needs no puzzles

    keep_costly(Progress(person), review)


class Reviewing(Work):
    """Of the recent games that lack a review, the latest first. One that can't be opened is left out."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._waiting = [each for each in reversed(results.games[-RECENT:]) if each.lost is None]
        self.left = len(self._waiting)
        super().__init__(self._work(), is_done=not self.left)

    def _work(self) -> Iterator[float]:
        from mcnb.analysis.review import Review

        for done, result in enumerate(self._waiting):
            with suppress(Error):
                game = game_of(result)
                yield done / len(self._waiting)
                review = Review(game, result.seat, seed=0)
                while not review.is_done:
                    yield (done + review.progress) / len(self._waiting)
                    review.step()
                keep(review, self._results, result)
            self.left -= 1
