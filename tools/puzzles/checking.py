"""A sample of a set of puzzles, searched again on deals that mining never met."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import mcnb
from mcnb.analysis.statistics import wilson
from mcnb.core.chance import keyed_numbers
from mcnb.course.puzzles.puzzle import Puzzle, is_wrong
from tools.puzzles.mining import DEALS, confirms, search


def check(puzzles: Sequence[Puzzle], count: int) -> None:
    """Print the share that passes each test."""
    sample, passed = Random("check").sample(puzzles, min(count, len(puzzles))), Counter[str]()
    for puzzle in sample:
        tests = _tests(puzzle)
        passed.update({name: int(holds) for name, holds in tests.items()})
        if failed := [name for name, holds in tests.items() if not holds]:
            print(f"{puzzle.id} fails: {'; '.join(failed)}", flush=True)
    for name, number in passed.items():
        _, low, high = wilson(number, len(sample))
        print(f"{name}: {number} of {len(sample)} ({low:.0%} to {high:.0%})")


def _tests(puzzle: Puzzle) -> dict[str, bool]:
    view, seeds = puzzle.game().view(), keyed_numbers(f"check/{puzzle.id}", 2)
    advice = search(view, DEALS, seeds[0])
    return {
        "The best move is a right one": advice.best in puzzle.right,
        "Every move gets the same verdict": {each.move for each in advice if is_wrong(each)}
        == {*puzzle.wrong},
        "It is as clear as mining demands": confirms(advice, {*puzzle.right}),
        "expert plays a right move": mcnb.bot("expert", seed=seeds[1])(view) in puzzle.right,
    }
