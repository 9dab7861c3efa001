"""Random play, playouts and copies, each against Catanatron in the same run."""

import itertools
import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence

import catanatron

import mcnb
from mcnb.core.chance import Chance
from mcnb.core.registry import ENGINES
from tools.benchmarks.result import Result

PAIRS = 15
SECONDS = 0.3
PLAY_TARGET = 2
PLAYOUT_TARGET = 8
COPY_TARGET = 0.2
COPIED_GAMES = 10

ENGINE = ENGINES["million-club"]

Work = Callable[[int], int]  # does something with a seed, and returns how much it did


def ours(seed: int) -> int:
    """Play a four-player game, with its events and its tree. Returns its number of real choices."""
    game, choose, decisions = mcnb.new_game("million-club", 4, seed=seed), random.Random(seed).choice, 0
    while decision := game.decision:
        game.play(choose(decision.options))
        decisions += 1
    return decisions


def playout(seed: int) -> int:
    """The same on a bare state, without events."""
    state = ENGINE.setup(4, ENGINE.printed_rules, Chance(seed))
    options, choose, decisions = ENGINE.advance(state), random.Random(seed).choice, 0
    while options:
        options = ENGINE.play(state, choose(options))
        decisions += 1
    return decisions


def their_game(seed: int) -> catanatron.Game:
    return catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)


def theirs(seed: int) -> int:
    """The same for Catanatron, where every action counts, even one without an alternative."""
    game = their_game(seed)
    game.play()
    return len(game.state.actions)


def our_mid_game(seed: int) -> mcnb.Game:
    """A random game after half of its decisions."""
    game, choose = mcnb.new_game("million-club", 4, seed=seed), random.Random(seed).choice
    for _ in range(ours(seed) // 2):
        game.play(choose(game.decision.options))
    return game


def their_mid_game(seed: int) -> catanatron.Game:
    actions = theirs(seed) // 2
    game = their_game(seed)
    for _ in range(actions):
        game.play_tick()
    return game


def copying(originals: Sequence) -> Work:
    def work(_seed: int) -> int:
        for original in originals * 20:
            original.copy()
        return len(originals) * 20

    return work


def rate(work: Work, seeds: Iterator[int]) -> float:
    start, done = time.process_time(), 0
    while time.process_time() - start < SECONDS:
        done += work(next(seeds))
    return done / (time.process_time() - start)


def by_turns(own: Work, other: Work, seeds: Iterator[int]) -> tuple[list[float], float, float]:
    """Our rate over theirs in each pair of turns, and each side's median rate."""
    pairs = [(rate(own, seeds), rate(other, seeds)) for _ in range(PAIRS)]
    own_rate, other_rate = (statistics.median(side) for side in zip(*pairs, strict=True))
    return [first / second for first, second in pairs], own_rate, other_rate


def speed(what: str, play: Work, target: int, seeds: Iterator[int]) -> Result:
    ratios, own, other = by_turns(play, theirs, seeds)
    ratio = statistics.median(ratios)
    return Result(
        what,
        f"{ratio:.2f} times Catanatron (pairs {min(ratios):.2f} to {max(ratios):.2f}; "
        f"{own:,.0f} against {other:,.0f} decisions a second)",
        f"at least {target} times",
        ratio >= target,
    )


def copy_cost(what: str, originals: Sequence, their_games: Sequence[catanatron.Game]) -> Result:
    ratios, own, other = by_turns(copying(originals), copying(their_games), itertools.count())
    share = 1 / statistics.median(ratios)
    return Result(
        what,
        f"{share:.3f} of Catanatron's ({1e6 / own:.1f} against {1e6 / other:.1f} microseconds)",
        f"under {COPY_TARGET}",
        share < COPY_TARGET,
    )


def run() -> Iterator[Result]:
    seeds = itertools.count(1)
    yield speed("Random play", ours, PLAY_TARGET, seeds)
    yield speed("Random playouts", playout, PLAYOUT_TARGET, seeds)
    games = [our_mid_game(next(seeds)) for _ in range(COPIED_GAMES)]
    their_games = [their_mid_game(next(seeds)) for _ in range(COPIED_GAMES)]
    yield copy_cost("State.copy in mid-game", [game.state for game in games], their_games)
    yield copy_cost("Game.copy in mid-game", games, their_games)
