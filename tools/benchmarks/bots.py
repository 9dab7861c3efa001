"""The bot `standard` against three random players."""

import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

import mcnb
from tools.benchmarks.result import Result

SEEDS = range(500_000, 500_400)  # none of them was used to tune the bot
TARGET = 48


def play(seed: int) -> tuple[int, int]:
    """The bot's points and rank. Its seat goes round with the seed."""
    game = mcnb.new_game("million-club", 4, seed=seed)
    name = game.players[seed % 4]
    standard, rival = mcnb.bot("standard", seed=seed), mcnb.bot("random", seed=seed)
    while decision := game.decision:
        game.play((standard if decision.player == name else rival)(game.view()))
    score = game.scores()[name]
    return score.total, score.rank


def run() -> Iterator[Result]:
    with ProcessPoolExecutor() as pool:
        points, ranks = zip(*pool.map(play, SEEDS, chunksize=20), strict=True)
    mean, margin = statistics.mean(points), 1.96 * statistics.stdev(points) / len(points) ** 0.5
    yield Result(
        "standard against three random players",
        f"{mean:.1f} +- {margin:.1f} points, first in {ranks.count(1)} of {len(ranks)} games",
        f"at least {TARGET} points",
        mean >= TARGET,
    )
