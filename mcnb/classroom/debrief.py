"""A class's tables beside simulated games, and one treatment beside the other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, inf
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple

import numpy as np

from mcnb.analysis import statistics
from mcnb.analysis.indicators import Indicator, Reading, indicators, simulated
from mcnb.analysis.statistics import Estimate
from mcnb.classroom.settings import Settings
from mcnb.classroom.table import Table

GAMES = 1000
POWER = 0.8  # the chance of showing an effect that a class should have

_BINS = 24
_TRIALS = 400  # imagined classes
_Z_SUM = 2.80  # the normal quantiles of 97.5% and of `POWER`
_HIGHEST = {"choices": 1, "concentration": 10_000, "inequality": 1}  # by topic; no indicator is below 0

Samples = dict[int, dict[str, list[float]]]  # of the simulated games, by round and indicator


def simulation_key(settings: Settings, treatment: int) -> str:
    """Only what the simulated games depend on, so that they are not played again for another time limit."""
    alone = [settings.treatments[treatment]]
    return replace(settings, treatments=alone, seconds=0, same_deal=False).dump()


def simulate(key: str) -> Samples:
    settings = Settings.load(key)
    games = simulated(settings.start, settings.rules[0], GAMES, seed=1)

    def after(round: int) -> list[Reading]:
        """A game that has ended early, or had no decision in that round, stays as it was last read."""
        return [game[max((each for each in game if each <= round), default=min(game))] for game in games]

    return {
        round: {key: [each[key] for each in readings] for key in reading}
        for round, reading in max(games, key=len).items()
        for readings in [after(round)]
    }


@dataclass
class Group:
    """One treatment's values of one indicator."""

    tables: dict[int, float]  # by the table's number
    simulated: Sequence[float]

    @property
    def mean(self) -> Estimate | None:
        return statistics.mean(list(self.tables.values())) if self.tables else None

    @property
    def usual(self) -> tuple[float, float]:
        """Where 95% of the simulated games lie."""
        low, high = np.quantile(self.simulated, (0.025, 0.975), method="inverted_cdf")
        return float(low), float(high)

    @property
    def unusual(self) -> list[int]:
        low, high = self.usual
        return [number for number, value in self.tables.items() if not low <= value <= high]


@dataclass
class Comparison:
    indicator: Indicator
    groups: list[Group]

    @property
    def highest(self) -> float:
        return _HIGHEST.get(self.indicator.topic, inf)

    @property
    def gap(self) -> float | None:
        """The second treatment's mean less the first's, if each has a table."""
        first, second = (group.mean for group in self.groups)
        return second.value - first.value if first and second else None

    @property
    def difference(self) -> Estimate | None:
        """The `gap` with its interval, as far as that is possible.

        None if there is no interval, or one so wide that it allows any difference between two games.
        """
        first, second = (list(group.tables.values()) for group in self.groups)
        found, reach = _shown(first, second), max(self._values) - min(self._values)
        if not found or (found.low <= -reach and found.high >= reach):
            return None
        return Estimate(found.value, max(found.low, -self.highest), min(found.high, self.highest))

    @property
    def _values(self) -> set[float]:
        return {value for each in self.groups for value in (*each.simulated, *each.tables.values())}

    @property
    def simulated_difference(self) -> Estimate:
        return _difference(*(group.simulated for group in self.groups))

    @property
    def varies(self) -> bool:
        """Nothing does on a disc that has been closed, say."""
        return len(self._values) > 1

    def histograms(self) -> tuple[list[float], list[list[int]]]:
        """The edges of the bins, and each group's counts. Values that come in steps get a bin for each."""
        values = np.unique(np.concatenate([group.simulated for group in self.groups]).round(9))
        low, span = values[0], values[-1] - values[0]
        step = np.diff(values).min() if span else 1.0
        width = step * ceil(span / step / _BINS) if span else step
        edges = low - step / 2 + width * np.arange(int(span / width + 0.5) + 2)
        return edges.tolist(), [np.histogram(group.simulated, edges)[0].tolist() for group in self.groups]


def _difference(first: Sequence[float], second: Sequence[float]) -> Estimate:
    return statistics.difference(statistics.mean(second), statistics.mean(first))


def _shown(first: Sequence[float], second: Sequence[float]) -> Estimate | None:
    """An interval takes two tables in each group, and some spread: a few tables can agree by chance."""
    is_enough = min(len(first), len(second)) > 1 and max(len(set(first)), len(set(second))) > 1
    return _difference(first, second) if is_enough else None


def compare(
    settings: Settings, tables: Sequence[Table], samples: Sequence[Samples], round: int
) -> list[Comparison]:
    """At the end of `round`, for the tables that have got so far."""
    there = {table: reading for table in tables if (reading := _reading(table, round))}
    return [
        Comparison(
            indicator,
            [
                Group(
                    {
                        t.number: reading[indicator.key]
                        for t, reading in there.items()
                        if t.treatment == treatment
                    },
                    each[round][indicator.key],
                )
                for treatment, each in enumerate(samples)
            ],
        )
        for indicator in indicators(settings.engine)
    ]


def _reading(table: Table, round: int) -> Reading | None:
    """A game that has ended by its own rules before `round` stays as it ended, like a simulated one."""
    last = max(table.readings, default=0)
    return table.readings.get(last if table.is_over and last < round <= table.rounds else round)


class Prospect(NamedTuple):
    """What an experiment can hope for, on the indicator that its rules move most."""

    indicator: Indicator
    effect: Estimate
    chance: float  # that the class's own interval shows it
    tables_needed: int  # in all, for `POWER`


def prospect(settings: Settings, samples: Sequence[Samples], tables: int) -> Prospect | None:
    """None if even the simulated games show no difference."""
    round = min(max(each) for each in samples)
    first, second = (each[round] for each in samples)

    def noise(key: str) -> float:
        """The variance of a difference of two tables, in units of the effect."""
        return (pvariance(first[key]) + pvariance(second[key])) / (
            fmean(first[key]) - fmean(second[key])
        ) ** 2

    moved = [
        each for each in indicators(settings.engine) if _difference(first[each.key], second[each.key]).sign
    ]
    if not moved:
        return None
    indicator = min(moved, key=lambda each: noise(each.key))
    ones, others = first[indicator.key], second[indicator.key]
    effect, random = _difference(ones, others), Random(1)
    sizes = tables // 2, tables - tables // 2
    classes = [
        _shown(random.choices(ones, k=sizes[0]), random.choices(others, k=sizes[1])) for _ in range(_TRIALS)
    ]
    shown = sum(each.sign == effect.sign for each in classes if each)
    # The two more in each group make up for Student's t.
    return Prospect(indicator, effect, shown / _TRIALS, 2 * (ceil(_Z_SUM**2 * noise(indicator.key)) + 2))
