"""Which puzzles of a game a person has solved, and when those that were missed come back."""

import time
from collections.abc import Sequence

from mcnb.core.errors import Error
from mcnb.core.formats import checking
from mcnb.course.progress import Progress
from mcnb.course.puzzles.puzzle import LEVELS, Puzzle

RESTS = (10 * 60, 60 * 60, 20 * 60 * 60)  # seconds after the first, the second and any later miss

_MOST_SOLVED, _MOST_MISSED = 2000, 500  # that are remembered


class Record:
    """As `progress` has it now. A right first try solves a puzzle, unless that comes during its rest."""

    def __init__(self, progress: Progress, game: str) -> None:
        self._progress, self._key = progress, f"puzzles/{game}"
        note = progress.note(self._key)
        try:
            with checking():
                self.solved = dict.fromkeys(map(str, note["solved"]))  # ids, the latest last
                self._missed = {id: (int(count), float(when)) for id, (count, when) in note["missed"].items()}
                self.level = LEVELS[LEVELS.index(note["level"])]  # of the last shipped one that was tried
        except Error:
            self.solved, self._missed, self.level = {}, {}, LEVELS[0]

    def rest(self, puzzle: Puzzle) -> float:
        """The seconds until it comes back. A clock that was set back ends the rest."""
        count, when = self._missed.get(puzzle.id, (0, 0.0))
        passed = time.time() - when
        return max(RESTS[min(count, len(RESTS)) - 1] - passed, 0) if count > 0 and passed >= 0 else 0

    def was_missed(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self._missed

    def is_due(self, puzzle: Puzzle) -> bool:
        return puzzle.id not in self.solved and not self.rest(puzzle)

    def next_of(self, puzzles: Sequence[Puzzle], after: Puzzle | None = None) -> Puzzle | None:
        """The first other one that is due, going round from `after`."""
        place = next((place for place, each in enumerate(puzzles) if after and each.id == after.id), None)
        others = puzzles if place is None else [*puzzles[place + 1 :], *puzzles[:place]]
        return next(filter(self.is_due, others), None)

    def count(self, puzzle: Puzzle, *, is_right: bool) -> None:
        """A first try."""
        if not self.is_due(puzzle):
            return
        misses, _ = self._missed.pop(puzzle.id, (0, 0))
        if is_right:
            self.solved[puzzle.id] = None
        else:
            self._missed[puzzle.id] = misses + 1, int(time.time())
        self.level = puzzle.level if puzzle.level in LEVELS else self.level
        missed = dict([*self._missed.items()][-_MOST_MISSED:])
        note = {"solved": [*self.solved][-_MOST_SOLVED:], "missed": missed, "level": self.level}
        self._progress.keep(self._key, note)
