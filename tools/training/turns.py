"""Fit a game's playout policy and its evaluator by turns, from nothing. Each makes the other better."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from typing import Any, TypeVar

from mcnb.analysis.evaluator import Evaluator
from mcnb.analysis.playout_policy import PlayoutPolicy
from mcnb.analysis.playouts import PlayoutRunner
from mcnb.core.registry import ENGINES
from tools.training import duels, evaluator
from tools.training import playout_policy as policy

T = TypeVar("T")

# In each turn: batches of games for the evaluator and passes over them, then games for the playout policy.
TURNS = [(24, 12, 48), (30, 10, 72), (48, 10, 120), (96, 10, 240), (180, 8, 540), (1400, 14, 0)]


def play(
    job: Callable[[PlayoutRunner, int], T], playout_runner: PlayoutRunner, numbers: list[int]
) -> list[T]:
    weights = dict(playout_runner.policy.weights), playout_runner.evaluator.weights
    with ProcessPoolExecutor() as pool:
        task = partial(_run, job, playout_runner.engine.name, *weights)
        return list(pool.map(task, numbers, chunksize=6))


def _run(job: Callable[[PlayoutRunner, int], T], game: str, liking: Any, judging: Any, number: int) -> T:
    engine = ENGINES[game]
    return job(
        PlayoutRunner(
            engine, PlayoutPolicy(engine.search_model, liking), Evaluator(engine.search_model, judging)
        ),
        number,
    )


def train(game: str, turns: list[tuple[int, int, int]]) -> PlayoutRunner:
    engine, numbers = ENGINES[game], count()
    playout_runner = PlayoutRunner(
        engine, PlayoutPolicy(engine.search_model, {}), Evaluator(engine.search_model, {})
    )
    earlier: list[policy.Lesson] = []
    for batches, passes, games in turns:
        played = play(evaluator.batch, playout_runner, _next(numbers, batches))
        playout_runner.evaluator = evaluator.fit(playout_runner.evaluator, played, passes)
        if games:
            taught = [
                each for game in play(policy.lessons, playout_runner, _next(numbers, games)) for each in game
            ]
            playout_runner.policy, earlier = policy.fit(engine.search_model, earlier + taught), taught
            print(
                f"policy: {len(playout_runner.policy.weights)} features from {len(taught)} more decisions",
                flush=True,
            )
    return playout_runner


def fit_duels(playout_runner: PlayoutRunner, batches: int = duels.BATCHES) -> None:
    playout_runner.evaluator = duels.fit(
        playout_runner.evaluator, play(duels.batch, playout_runner, list(range(batches)))
    )


def _next(numbers: Iterator[int], how_many: int) -> list[int]:
    return list(islice(numbers, how_many))
