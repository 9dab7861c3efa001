"""The habits' weights, by policy gradient. An evaluator, fitted alongside, judges what each round brought."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count
from math import exp
from random import Random
from typing import Any

import numpy as np

from mcnb.analysis.evaluator import Array, network
from mcnb.analysis.habits import Habits
from mcnb.core.engine import Engine
from mcnb.core.intuition import Cue, Intuition
from training import fitting, self_play

GAMES_A_TABLE = 20  # for each size of table in one step
MAX_CUES = 20_000
WIN_POINTS = 6  # what a win counts beside the lead in points
TRUST = 0.7
CURIOSITY = 0.03  # points for each nat of entropy, so that no option is given up too early


class Learner:
    """Plays by drawing from the habits, and notes each choice."""

    def __init__(self, intuition: Intuition) -> None:
        self.intuition = intuition
        self.numbers: dict[Cue, int] = defaultdict(count().__next__)
        self.weights = np.zeros(MAX_CUES)
        self.random = Random(0)
        self.forget()

    def forget(self) -> None:
        self._weight = self.weights.tolist().__getitem__
        self.cues: list[list[int]] = []  # by option
        self.odds: list[float] = []
        self.decisions: list[tuple[int, int, int, int]] = []  # options, the one chosen, row, seat

    def choose(self, state: Any, options: Sequence[Any], starts: int) -> Any:
        number, weight = self.numbers.__getitem__, self._weight
        cues = [[*map(number, each)] for each in self.intuition.cues(state, options)]
        odds = [exp(sum(map(weight, each))) for each in cues]
        (chosen,) = self.random.choices(range(len(options)), odds)
        if state.round:
            self.decisions.append((len(options), len(self.odds) + chosen, starts - 1, state.agenda[-1].seat))
            self.cues += cues
            self.odds += odds
        return options[chosen]

    def gradient(self, advantages: Array) -> Array:
        """Of the expected loss, given what each row's round brought each seat beyond the estimate."""
        sizes, chosen, rows, seats = np.array(self.decisions).T
        decision, odds = np.repeat(np.arange(len(sizes)), sizes), np.array(self.odds)
        chances = odds / np.bincount(decision, odds)[decision]
        surprises = -np.log(chances)
        pulls = -chances
        pulls[chosen] += 1
        pulls *= advantages[rows, seats][decision]
        pulls += CURIOSITY * chances * (surprises - np.bincount(decision, chances * surprises)[decision])
        by_cue = np.repeat(pulls, [*map(len, self.cues)])
        return -np.bincount(np.fromiter(chain.from_iterable(self.cues), int), by_cue, MAX_CUES)


def merit(wins: Array, points: Array) -> Array:
    rivals = (points.sum(1, keepdims=True) - points) / (points.shape[1] - 1)
    result: Array = WIN_POINTS * wins + points - rivals
    return result


def fit(engine: Engine[Any, Any], steps: int) -> Habits:
    learner, seed = Learner(engine.intuition), self_play.FIRST_SEED
    habits, critic = fitting.Adam({"habits": learner.weights}), None
    for step in range(steps):
        gradient, pace, means = np.zeros(MAX_CUES), 1 - 0.9 * step / steps, []
        for players in self_play.table_sizes(engine):
            learner.forget()
            seeds = range(seed, seed := seed + GAMES_A_TABLE)
            games = self_play.play(engine, players, seeds, lambda _: learner.choose)
            critic = critic or fitting.Adam(fitting.first_weights(games.features.shape[2]))
            log_chances, points = network(critic.weights, games.features)
            estimates = np.exp(log_chances), points
            targets = games.targets(*estimates, TRUST)
            gradient += learner.gradient(merit(*targets) - merit(*estimates))
            critic.step(fitting.gradients(critic.weights, games.features, *targets), 0.003 * pace)
            means.append(games.points.mean())
        habits.step({"habits": gradient}, 0.12 * pace, damping=1)  # damping keeps rare cues near zero
        if step % 20 == 0:
            print(f"habits, step {step} of {steps}: {np.mean(means):.1f} points a player", flush=True)
    return Habits(engine.intuition, {cue: float(learner.weights[n]) for cue, n in learner.numbers.items()})
