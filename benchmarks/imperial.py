"""Imperial 2030: random play against Catanatron, and the bot `standard`."""

import itertools
import random
import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

import mcnb
from benchmarks.engine import speed
from benchmarks.result import Result

SEEDS = range(500_000, 500_400)  # none of them was used to tune the bot
ROUND_LIMIT = 100  # a game that lasts so long counts as unfinished
PLAY_TARGET = 1
FINISH_TARGET = 0.99
WIN_TARGET = 0.9


def random_play(seed: int) -> int:
    """Play a four-player game, with its events and its tree. Returns its number of real choices."""
    game, choose, decisions = mcnb.new_game("imperial-2030", 4, seed=seed), random.Random(seed).choice, 0
    while decision := game.decision:
        game.play(choose(decision.options))
        decisions += 1
    return decisions


def played(seed: int, bots: Sequence[str]) -> mcnb.Game:
    game = mcnb.new_game("imperial-2030", len(bots), seed=seed, rules={"round_limit": ROUND_LIMIT})
    seated = {name: mcnb.bot(bot, seed=seed) for name, bot in zip(game.players, bots, strict=True)}
    while decision := game.decision:
        game.play(seated[decision.player](game.view()))
    return game


def among_equals(seed: int) -> tuple[bool, int]:
    """Whether a nation reached 25 power, and the last round."""
    position = played(seed, ["standard"] * 4).position()
    return any(nation["power"] == 25 for nation in position["nations"].values()), position["round"]


def against_random(seed: int) -> bool:
    """Whether the bot won alone. Its seat goes round with the seed."""
    game = played(seed, ["standard" if seat == seed % 4 else "random" for seat in range(4)])
    return [name for name, score in game.scores().items() if score.rank == 1] == [game.players[seed % 4]]


def run() -> Iterator[Result]:
    yield speed("Imperial 2030, random play", random_play, PLAY_TARGET, itertools.count(1))
    with ProcessPoolExecutor() as pool:
        finished, rounds = zip(*pool.map(among_equals, SEEDS, chunksize=20), strict=True)
        wins = sum(pool.map(against_random, SEEDS, chunksize=20))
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
