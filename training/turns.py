"""Fit a game's habits and its evaluator by turns, from nothing. Each makes the other better."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from typing import Any, TypeVar

from mcnb.analysis.evaluator import Evaluator
from mcnb.analysis.habits import Habits
from mcnb.analysis.playouts import Foresight
from mcnb.core.registry import ENGINES
from training import duels, evaluator, habits

T = TypeVar("T")

# In each turn: batches of games for the evaluator and passes over them, then games for the habits.
TURNS = [(24, 12, 48), (30, 10, 72), (48, 10, 120), (96, 10, 240), (180, 8, 540), (1400, 14, 0)]


def play(job: Callable[[Foresight, int], T], foresight: Foresight, numbers: list[int]) -> list[T]:
    weights = dict(foresight.habits.weights), foresight.evaluator.weights
    with ProcessPoolExecutor() as pool:
        task = partial(_run, job, foresight.engine.name, *weights)
        return list(pool.map(task, numbers, chunksize=6))


def _run(job: Callable[[Foresight, int], T], game: str, liking: Any, judging: Any, number: int) -> T:
    engine = ENGINES[game]
    return job(
        Foresight(engine, Habits(engine.intuition, liking), Evaluator(engine.intuition, judging)), number
    )


def train(game: str, turns: list[tuple[int, int, int]]) -> Foresight:
    engine, numbers = ENGINES[game], count()
    foresight = Foresight(engine, Habits(engine.intuition, {}), Evaluator(engine.intuition, {}))
    earlier: list[habits.Lesson] = []
    for batches, passes, games in turns:
        played = play(evaluator.batch, foresight, _next(numbers, batches))
        foresight.evaluator = evaluator.fit(foresight.evaluator, played, passes)
        if games:
            taught = [
                each for game in play(habits.lessons, foresight, _next(numbers, games)) for each in game
            ]
            foresight.habits, earlier = habits.fit(engine.intuition, earlier + taught), taught
            print(
                f"habits: {len(foresight.habits.weights)} cues from {len(taught)} more decisions", flush=True
            )
    return foresight


def fit_duels(foresight: Foresight, batches: int = duels.BATCHES) -> None:
    foresight.evaluator = duels.fit(foresight.evaluator, play(duels.batch, foresight, list(range(batches))))


def _next(numbers: Iterator[int], how_many: int) -> list[int]:
    return list(islice(numbers, how_many))
