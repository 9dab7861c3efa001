"""Random play through `Game.play`, against Catanatron's random play in the same run."""

import random
import statistics
import time
from collections.abc import Callable, Iterator

import catanatron

import mcnb
from benchmarks.result import Result

PAIRS = 9
SECONDS = 1.5
TARGET = 2


def ours(seed: int) -> int:
    """Play a four-player game, with its events and its tree. Returns its number of real choices."""
    game, choose, decisions = mcnb.new_game("million-club", 4, seed=seed), random.Random(seed).choice, 0
    while decision := game.decision:
        game.play(choose(decision.options))
        decisions += 1
    return decisions


def theirs(seed: int) -> int:
    """The same for Catanatron, where every action counts, even one without an alternative."""
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
    game.play()
    return len(game.state.actions)


def rate(play: Callable[[int], int], seeds: Iterator[int]) -> float:
    start, decisions = time.perf_counter(), 0
    while time.perf_counter() - start < SECONDS:
        decisions += play(next(seeds))
    return decisions / (time.perf_counter() - start)


def run() -> Iterator[Result]:
    seeds = iter(range(1, 10**9))
    pairs = [(rate(ours, seeds), rate(theirs, seeds)) for _ in range(PAIRS)]
    ratios = [own / other for own, other in pairs]
    own, other = (statistics.median(side) for side in zip(*pairs, strict=True))
    ratio = statistics.median(ratios)
    yield Result(
        "Random play",
        f"{ratio:.2f} times Catanatron (pairs {min(ratios):.2f} to {max(ratios):.2f}; "
        f"{own:,.0f} against {other:,.0f} decisions a second)",
        f"at least {TARGET} times",
        ratio >= TARGET,
    )
