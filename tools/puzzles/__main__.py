"""Mine bots' games for puzzles and write the game's set, or with --check search a sample of that set again.

Each mined game is appended to a file in build/puzzles, so a run can be stopped and resumed.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from mcnb.core.registry import ENGINES, GAMES
from mcnb.course.puzzles import shipped
from mcnb.course.puzzles.puzzle import LEVELS, Puzzle
from tools.puzzles.checking import check
from tools.puzzles.mining import mine

FOLDER = Path(__file__).parents[2] / "build" / "puzzles"

_PATIENCE = 10  # games for each puzzle, after which it stops with what it has


def mined(name: str, count: int, log: Path) -> list[Puzzle]:
    """Those in the `log`, which has a line for each game, and then new ones until there are `count`."""
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("a+", encoding="utf-8") as file:
        file.seek(0)
        games = [json.loads(line) for line in file]
        while (
            len(found := [each for game in games for each in game]) < count and len(games) < _PATIENCE * count
        ):
            so_far = Counter(trait for _, traits in found for trait in traits)
            games.append([(each.puzzle.dump(), each.traits) for each in mine(name, len(games), so_far)])
            print(json.dumps(games[-1]), file=file, flush=True)
    print(f"{len(found)} puzzles from {len(games)} games")
    print(dict(sorted(Counter(trait for _, traits in found for trait in traits).items())))
    return [Puzzle.load(json.loads(line)) for line, _ in found]


def _order(puzzle: Puzzle) -> tuple[int, str]:
    """Within a level they are shuffled, so that two of one game seldom meet."""
    return LEVELS.index(puzzle.level), puzzle.id


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("game", choices=ENGINES)
    parser.add_argument("--count", type=int, default=240, help="of puzzles")
    parser.add_argument("--check", type=int, metavar="N", help="search so many of the set again")
    args = parser.parse_args()
    if not (file := GAMES[args.game].puzzles):
        parser.error(f"the GameSpec of {args.game} names no file for its puzzles")
    elif args.check:
        check(shipped.read(file), args.check)
    else:
        puzzles = mined(args.game, args.count, FOLDER / f"{args.game}.jsonl")
        shipped.write(file, sorted(puzzles, key=_order))
