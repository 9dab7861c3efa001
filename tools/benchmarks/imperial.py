"""Imperial 2030: random play against Catanatron, and the bot `standard`."""

import itertools
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.benchmarks.engine import speed
from tools.benchmarks.matches import beats_random, played, random_play
from tools.benchmarks.result import Result

GAME = "imperial-2030"
SEEDS = range(500_000, 500_400)  # none of them was used to tune the bot
RULES = {"round_limit": 100}  # a game that lasts so long counts as unfinished
PLAY_TARGET = 1
FINISH_TARGET = 0.99
WIN_TARGET = 0.9


def among_equals(seed: int) -> tuple[bool, int]:
    """Whether a nation reached 25 power, and the last round."""
    position = played(GAME, ["standard"] * 4, seed, RULES).position()
    return any(nation["power"] == 25 for nation in position["nations"].values()), position["round"]


def run() -> Iterator[Result]:
    yield speed("Imperial 2030, random play", partial(random_play, GAME), PLAY_TARGET, itertools.count(1))
    with ProcessPoolExecutor() as pool:
        finished, rounds = zip(*pool.map(among_equals, SEEDS, chunksize=20), strict=True)
        wins = sum(pool.map(partial(beats_random, GAME, rules=RULES), SEEDS, chunksize=20))
    yield Result(
        "Imperial 2030, four standard",
        f"25 power in {sum(finished)} of {len(SEEDS)} games, "
        f"after {statistics.mean(rounds):.1f} rounds ({min(rounds)} to {max(rounds)})",
        f"at least {FINISH_TARGET:.0%}",
        sum(finished) >= FINISH_TARGET * len(SEEDS),
    )
    yield Result(
        "Imperial 2030, standard against three random players",
        f"first in {wins} of {len(SEEDS)} games",
        f"at least {WIN_TARGET:.0%}",
        wins >= WIN_TARGET * len(SEEDS),
    )
