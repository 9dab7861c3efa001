"""How `mcnb.simulate` scales: with cores, with the number of games, and in memory."""

import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterator

import mcnb
from mcnb.analysis.starts import seeds
from tools.benchmarks.result import Result

GAMES = 200
REPEATS = 3
SPEED_UP, TENFOLD, MEMORY = 1.7, 11, 5


def simulate(games: int, jobs: int, seed: int = 1) -> int:
    """Play four-player games between `standard` bots, and return the bytes of their table."""
    table = mcnb.simulate("million-club", ["standard"] * 4, games=games, seed=seed, jobs=jobs, progress=False)
    return int(table.memory_usage(deep=True).sum())


def seconds(games: int, jobs: int, seed: int = 1) -> float:
    """The whole call, with the start of its workers."""
    start = time.perf_counter()
    simulate(games, jobs, seed)
    return time.perf_counter() - start


def a_tenth() -> float:
    """The mean of ten short calls that together play the same games as the long one."""
    return statistics.fmean(seconds(GAMES // 10, 1, seed) for seed in seeds(1, GAMES)[:: GAMES // 10])


def ratio(quick: Callable[[], float]) -> tuple[float, str]:
    """The median ratio of all games on one core to `quick`, by turns, and how it came about."""
    pairs = [(seconds(GAMES, 1), quick()) for _ in range(REPEATS)]
    ratios = [first / second for first, second in pairs]
    first, second = (statistics.median(side) for side in zip(*pairs, strict=True))
    median = statistics.median(ratios)
    spread = f"pairs {min(ratios):.2f} to {max(ratios):.2f}"
    return median, f"{median:.2f} times ({spread}; {first:.1f} against {second:.1f} s)"


def memory(games: int) -> tuple[int, int]:
    """The most bytes that this process held while workers played, and the bytes of the table."""
    tracemalloc.start()
    try:
        table = simulate(games, jobs=2)
        return tracemalloc.get_traced_memory()[1], table
    finally:
        tracemalloc.stop()


def run() -> Iterator[Result]:
    simulate(GAMES // 10, jobs=1)  # imports and caches

    speed_up, measured = ratio(lambda: seconds(GAMES, 2))
    yield Result("Two cores against one", measured, f"at least {SPEED_UP} times", speed_up >= SPEED_UP)

    tenfold, measured = ratio(a_tenth)
    yield Result("Ten times the games", measured, f"at most {TENFOLD} times", tenfold <= TENFOLD)

    (small_peak, small_table), (peak, table) = memory(GAMES // 4), memory(GAMES // 4 * 10)
    more_games = GAMES // 4 * 9
    held, rows = (peak - small_peak) / more_games, (table - small_table) / more_games
    yield Result(
        "Memory for each further game",
        f"{held:,.0f} bytes at the peak, {held / rows:.1f} times its rows in the table ({rows:,.0f} bytes)",
        f"at most {MEMORY} times",
        held <= MEMORY * rows,
    )
