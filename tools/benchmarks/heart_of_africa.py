"""Heart of Africa: random play against Catanatron, the bot `standard`, and the games that it plays."""

import itertools
import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from mcnb.games.heart_of_africa.engine.house_rules import TEACHING_SET
from tools.benchmarks import matches
from tools.benchmarks.engine import speed
from tools.benchmarks.result import Result

GAME = "heart-of-africa"
SEEDS = range(500_000, 500_400)  # none of them was used to tune the bot
PLAY_TARGET = 1
FINISH_TARGET = 0.95
WIN_TARGET = 0.9


class Ending(NamedTuple):
    has_reached_target: bool
    rounds: int
    seat: int  # the winner's
    start: int  # the winner's place in the first standings, from 0


def among_equals(players: int, seed: int) -> Ending:
    game = matches.played(GAME, ["standard"] * players, seed)
    seat, score = next(each for each in enumerate(game.scores().values()) if each[1].rank == 1)
    start = TEACHING_SET.start[players].scores.index(score.parts["start"])
    return Ending(score.total >= TEACHING_SET.target_score, game.position()["round"], seat, start)


def shares(winners: Sequence[int], players: int) -> str:
    return " / ".join(f"{winners.count(each) / len(winners):.0%}" for each in range(players))


def described(players: int, endings: Sequence[Ending]) -> Result:
    reached, rounds, seats, starts = zip(*endings, strict=True)
    return Result(
        f"Heart of Africa, {players} standard",
        f"target reached in {sum(reached)} of {len(endings)} games, "
        f"after {statistics.mean(rounds):.1f} rounds ({min(rounds)} to {max(rounds)}); "
        f"wins by seat {shares(seats, players)}, by first standings {shares(starts, players)}",
        f"at least {FINISH_TARGET:.0%}",
        sum(reached) >= FINISH_TARGET * len(endings) if players == 4 else None,
    )


def run() -> Iterator[Result]:
    yield speed(
        "Heart of Africa, random play", partial(matches.random_play, GAME), PLAY_TARGET, itertools.count(1)
    )
    with ProcessPoolExecutor() as pool:
        wins = sum(pool.map(partial(matches.beats_random, GAME), SEEDS, chunksize=20))
        yield Result(
            "Heart of Africa, standard against three random players",
            f"first in {wins} of {len(SEEDS)} games",
            f"at least {WIN_TARGET:.0%}",
            wins >= WIN_TARGET * len(SEEDS),
        )
        for players in TEACHING_SET.start:
            yield described(players, list(pool.map(partial(among_equals, players), SEEDS, chunksize=20)))
