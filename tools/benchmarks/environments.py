"""Steps of `mcnb.env`, against PettingZoo's Texas Hold'em in the same run."""

import itertools
import random
import statistics
import time
from collections.abc import Iterator

import pettingzoo

import mcnb
from tools.benchmarks.result import Result

PAIRS = 9
SECONDS = 0.25
TARGET = 2
GAMES = ("million-club", "imperial-2030", "heart-of-africa")


def rate(env: pettingzoo.AECEnv, seeds: Iterator[int]) -> float:
    """Random actions a second in PettingZoo's usual loop, each with its observation.

    Only a turn's first game is given a seed, since Hold'em builds itself anew for one.
    """
    seed, steps = next(seeds), 0
    env.reset(seed=seed)
    choose, start = random.Random(seed).choice, time.process_time()
    while time.process_time() - start < SECONDS:
        for _agent in env.agent_iter():
            observation, _reward, is_over, is_cut, _info = env.last()
            env.step(None if is_over or is_cut else choose(observation["action_mask"].nonzero()[0]))
            steps += not (is_over or is_cut)
        env.reset()
    return steps / (time.process_time() - start)


def run() -> Iterator[Result]:
    seeds, theirs = itertools.count(1), pettingzoo.make("aec", "classic/texas_holdem-v4", num_players=4)
    for game in GAMES:
        ours = mcnb.env(game, players=4)
        pairs = [(rate(ours, seeds), rate(theirs, seeds)) for _ in range(PAIRS)]
        ratios = [own / other for own, other in pairs]
        own, other = (statistics.median(side) for side in zip(*pairs, strict=True))
        ratio = statistics.median(ratios)
        yield Result(
            f"Steps of {game}",
            f"{ratio:.2f} times texas_holdem (pairs {min(ratios):.2f} to {max(ratios):.2f}; "
            f"{own:,.0f} against {other:,.0f} a second)",
            f"at least {TARGET} times",
            ratio >= TARGET,
        )
