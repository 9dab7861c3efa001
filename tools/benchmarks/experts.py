"""Imperial 2030 and Heart of Africa: `expert` against three `standard`, and the calibration of chances."""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

import numpy as np

import mcnb
from mcnb.analysis import quick
from mcnb.analysis.playouts import playout_runner
from mcnb.analysis.statistics import wilson
from mcnb.core.registry import ENGINES
from mcnb.core.scores import win_shares
from tools.benchmarks.result import Result

GAMES = ("imperial-2030", "heart-of-africa")
PLAYERS = 4
SEEDS = range(800_000, 800_100)  # none of them was used for fitting or tuning
CALIBRATION_SEEDS = range(810_000, 810_400)
MIN_WINS, MAX_SECONDS = 0.35, 1.0
FIFTHS, MIN_PREDICTIONS = 5, 300


class Played(NamedTuple):
    win: float
    lead: float  # over the rivals' mean
    seconds: list[float]  # of processor time, for each of the expert's moves


def play(name: str, seed: int) -> Played:
    """The expert's seat goes round."""
    game, seat, seconds = mcnb.new_game(name, PLAYERS, seed=seed), seed % PLAYERS, []
    expert, rival = mcnb.bot("expert", seed=seed), mcnb.bot("standard", seed=seed)
    while game.decision:
        view, start = game.view(), time.process_time()
        game.play((expert if view.seat == seat else rival)(view))
        if view.seat == seat:
            seconds.append(time.process_time() - start)
    scores = list(game.scores().values())
    rivals = [score.total for each, score in enumerate(scores) if each != seat]
    return Played(win_shares(scores)[seat], scores[seat].total - fmean(rivals), seconds)


def strength(name: str, games: list[Played]) -> Iterator[Result]:
    wins, seconds = sum(each.win for each in games), [time for each in games for time in each.seconds]
    rate = wilson(wins, len(games))
    yield Result(
        f"{name}: expert against three standard",
        f"won {wins:g} of {len(games)}, {rate.value:.1%} ({rate.low:.0%} to {rate.high:.0%}), "
        f"{fmean(each.lead for each in games):+.1f} points on the rivals' mean",
        f"at least {MIN_WINS:.0%}",
        rate.value >= MIN_WINS,
    )
    yield Result(
        f"{name}: expert's time",
        f"{max(seconds):.2f} s for the slowest of {len(seconds)} moves, "
        f"{sum(seconds) / len(games):.1f} s a game",
        f"at most {MAX_SECONDS:g} s a move",
        max(seconds) <= MAX_SECONDS,
    )


def predictions(name: str, seed: int) -> list[tuple[float, float, bool]]:
    """Of a game of `standard`, for each round's start and seat: chance, win, and if in the last third."""
    engine, starts = ENGINES[name], {}
    state = quick.deal(engine, seed, PLAYERS)
    for _ in quick.STANDARD.moments(engine, state):
        if state.round and state.round not in starts:
            starts[state.round] = state.copy()
    won, outlooks = win_shares(engine.scores(state)), playout_runner(engine).outlooks(list(starts.values()))
    return [
        (chance, won[seat], 3 * round > 2 * len(starts))
        for round, (chances, _) in zip(starts, outlooks, strict=True)
        for seat, chance in enumerate(chances)
    ]


def calibration(name: str, games: list[list[tuple[float, float, bool]]]) -> Iterator[Result]:
    chance, won, is_late = np.array([each for game in games for each in game]).T
    fifths = [np.minimum(FIFTHS * chance, FIFTHS - 1).astype(int) == fifth for fifth in range(FIFTHS)]
    pairs = [f"{chance[f].mean():.0%}: {won[f].mean():.0%}" for f in fifths if f.sum() >= MIN_PREDICTIONS]
    yield Result(f"{name}: chances in {len(games)} games, predicted and come true", ", ".join(pairs))
    brier, constant = (np.average((guess - won) ** 2, weights=is_late) for guess in (chance, 1 / PLAYERS))
    yield Result(
        f"{name}: Brier score in a game's last third",
        f"{brier:.3f} against {constant:.3f}, {1 - brier / constant:.0%} better",
    )


def run() -> Iterator[Result]:
    for name in GAMES:
        with ProcessPoolExecutor() as pool:
            yield from strength(name, list(pool.map(partial(play, name), SEEDS)))
            made = pool.map(partial(predictions, name), CALIBRATION_SEEDS, chunksize=20)
            yield from calibration(name, list(made))
