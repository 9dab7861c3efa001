"""A person's own costly decisions. They wait in the progress until a much longer search confirms them."""

from __future__ import annotations

import json
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from mcnb.analysis.job import Work
from mcnb.core.chance import keyed_number
from mcnb.core.errors import Error
from mcnb.core.formats import checking
from mcnb.core.game import Game
from mcnb.course.progress import Progress
from mcnb.course.puzzles.puzzle import Puzzle, is_wrong
from mcnb.course.puzzles.record import Record

if TYPE_CHECKING:  # NumPy is slow to import
    from mcnb.analysis.advice import Advice
    from mcnb.analysis.review import Mistake, Review

LONGER = 8  # times the deals on which a review judges
MOST, MOST_LETTERS = 40, 100_000  # puzzles of one game, and their size as JSON

_LONGEST_PAST = 10_000  # letters
_REMEMBERED = 300  # findings, so that none is taken twice


def keep_costly(progress: Progress, review: Review, mistakes: Iterable[Mistake] | None = None) -> None:
    """Keep the `mistakes` of a review, by default all of them. It searches nothing, and takes none twice."""
    own = OwnPuzzles(progress, review.game.tree.engine.name)
    own.add(_finding(review, each) for each in (review.mistakes if mistakes is None else mistakes))


def _finding(review: Review, mistake: Mistake) -> Puzzle:
    """Where its past would take too much room, it begins at the decision."""
    game = Game(review.game.tree, mistake.node)
    puzzle = Puzzle.at(game, mistake.played.move)
    if len(puzzle.dump()) <= _LONGEST_PAST:
        return puzzle
    return Puzzle.at(game.view().imagine(0, keep_guesses=True), puzzle.tempting)


class OwnPuzzles:
    """Those of one game, the oldest first, as `progress` has them now. What is damaged there is left out."""

    def __init__(self, progress: Progress, game: str) -> None:
        self._progress, self._game, self._key = progress, game, f"own-puzzles/{game}"
        self._puzzles: list[Puzzle] = []
        self.seen: list[str] = []  # the ids of all findings, also of those that were dropped
        note = progress.note(self._key)
        with suppress(Error), checking():
            self.seen = [*map(str, note["seen"])]
            for line in note["puzzles"]:
                with suppress(Error), checking():
                    self._puzzles.append(Puzzle.load(json.loads(line)))

    @property
    def confirmed(self) -> list[Puzzle]:
        return [each for each in self._puzzles if each.right]

    @property
    def waiting(self) -> list[Puzzle]:
        return [each for each in self._puzzles if not each.right]

    def count_to_do(self) -> int:
        """Those that are due, with those that wait to be confirmed."""
        return sum(map(Record(self._progress, self._game).is_due, self._puzzles))

    def add(self, findings: Iterable[Puzzle]) -> None:
        known = {*self.seen, *(each.id for each in self._puzzles)}
        if new := [each for each in findings if each.id not in known]:
            self.seen += [each.id for each in new]
            self._store([*self._puzzles, *new])

    def settle(self, id: str, puzzle: Puzzle | None) -> None:
        """Put `puzzle` in the place of the one with that id, or drop that."""
        self._store([*filter(None, (puzzle if each.id == id else each for each in self._puzzles))])

    def _store(self, puzzles: list[Puzzle]) -> None:
        """The solved ones make room first, and then the oldest."""
        lines = {each.id: each.dump() for each in puzzles}
        solved = Record(self._progress, self._game).solved
        for id in sorted(lines, key=lambda id: id not in solved):
            if len(lines) > MOST or sum(map(len, lines.values())) > MOST_LETTERS:
                del lines[id]
        self._puzzles = [each for each in puzzles if each.id in lines]
        self._progress.keep(self._key, {"puzzles": [*lines.values()], "seen": self.seen[-_REMEMBERED:]})


class Confirmation(Work):
    """Searches the findings that wait, the newest first. Each is stored or dropped once it is judged."""

    def __init__(self, progress: Progress, game: str) -> None:
        self._learner, self._game = progress, game
        self._findings = OwnPuzzles(progress, game).waiting[::-1]
        self.left, self.dropped = len(self._findings), 0
        super().__init__(self._work(), is_done=not self.left)

    def _work(self) -> Iterator[float]:
        for done, each in enumerate(self._findings):
            puzzle = None
            with suppress(Error):  # as when its game has an own rule whose code isn't at hand
                puzzle = yield from self._confirming(each, done)
            OwnPuzzles(self._learner, self._game).settle(each.id, puzzle)
            self.left, self.dropped = self.left - 1, self.dropped + (puzzle is None)
            yield (done + 1) / len(self._findings)

    def _confirming(self, finding: Puzzle, done: int) -> Generator[float, None, Puzzle | None]:
        from mcnb.analysis import review  # NumPy is slow to import
        from mcnb.analysis.advisor import Advisor

        view, seed = finding.game().view(), keyed_number(f"puzzle/{finding.id}")
        playouts = LONGER * min(review.SECOND_DEALS * len(view.moves), review.SECOND_LOOK)
        advisor = Advisor(view, playouts, seed)
        while not advisor.is_done:
            yield (done + advisor.progress) / len(self._findings)
            advisor.step()
        return finding.rated(advisor.advice) if _confirms(advisor.advice, finding.tempting) else None


def _confirms(advice: Advice, played: str) -> bool:
    """It is clearly worse than the best, and each move that would pass makes up half of that or more."""
    loss = advice[played].loss.value
    return is_wrong(advice[played]) and all(is_wrong(each) or each.loss.value <= loss / 2 for each in advice)
