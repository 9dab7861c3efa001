"""The set of puzzles that comes with a game: the file that its `GameSpec` names."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from mcnb.core import files
from mcnb.core.errors import at
from mcnb.core.formats import Format, checking, require
from mcnb.core.registry import GAMES
from mcnb.course.puzzles import say
from mcnb.course.puzzles.puzzle import LEVELS, Puzzle

FORMAT = Format(8 * files.MEGABYTE, is_own=lambda data: "puzzles" in data, foreign=lambda: say("foreign"))


def shipped(game: str) -> tuple[Puzzle, ...]:
    """Raises `Error`, naming the file, if it can't be read."""
    file = GAMES[game].puzzles
    return read(file) if file else ()


@cache
def read(file: Path) -> tuple[Puzzle, ...]:
    with at(str(file)):
        data = FORMAT.read(files.read(file, FORMAT.max_bytes))
        with checking():
            puzzles = tuple(map(Puzzle.load, data["puzzles"]))
            require(all(each.level in LEVELS for each in puzzles))
    return puzzles


def write(file: Path, puzzles: Iterable[Puzzle]) -> None:
    lines = ",\n".join(each.dump() for each in puzzles)
    files.write(file, f'{{"format":{FORMAT.number},"puzzles":[\n{lines}\n]}}\n'.encode())
