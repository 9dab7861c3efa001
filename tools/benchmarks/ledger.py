"""What a simulation's ledger costs, beside the table of its players."""

import time
from collections.abc import Iterator

import mcnb
from mcnb.analysis.starts import seeds
from tools.benchmarks.result import Result

GAMES, TURNS = 1000, 10
TARGET = 1.5


def seconds(table: str, games: int, seed: int) -> float:
    """The processor time of four-player games between `standard` bots, all in this process."""
    start = time.process_time()
    mcnb.simulate(
        "million-club", ["standard"] * 4, games=games, seed=seed, table=table, jobs=1, progress=False
    )
    return time.process_time() - start


def run() -> Iterator[Result]:
    seconds("ledger", 10, seed=0)  # imports and caches
    spent, games = dict.fromkeys(("ledger", "players"), 0.0), GAMES // TURNS
    for turn, seed in enumerate(seeds(1, GAMES)[::games]):
        # Whichever comes second finds the caches filled for these games, so they swap each turn.
        for table in sorted(spent, reverse=bool(turn % 2)):
            spent[table] += seconds(table, games, seed)
    ratio = spent["ledger"] / spent["players"]
    yield Result(
        f"The ledger of {GAMES:,} games against their players",
        f"{ratio:.2f} times ({spent['ledger']:.1f} against {spent['players']:.1f} s)",
        f"at most {TARGET} times",
        ratio <= TARGET,
    )
