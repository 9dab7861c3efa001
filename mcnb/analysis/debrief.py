"""The games that students have played, beside simulated ones: in a class, or as homework."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, inf

import numpy as np

from mcnb.analysis import statistics
from mcnb.analysis.indicators import Indicator, Reading, Readings
from mcnb.analysis.statistics import Estimate

_BINS = 24
_HIGHEST = {"choices": 1, "concentration": 10_000, "inequality": 1}  # by topic; no indicator is below 0

Samples = dict[int, dict[str, list[float]]]  # of the simulated games, by round and indicator


def samples_of(games: Sequence[Readings]) -> Samples:
    def after(round: int) -> list[Reading]:
        """A game that has ended early, or had no decision in that round, stays as it was last read."""
        return [game[max((each for each in game if each <= round), default=min(game))] for game in games]

    return {
        round: {key: [each[key] for each in readings] for key in reading}
        for round, reading in max(games, key=len).items()
        for readings in [after(round)]
    }


def reading_after(readings: Readings, round: int, *, is_over: bool) -> Reading | None:
    """A game that has ended by its own rules before `round` stays as it ended, like a simulated one."""
    return readings.get(min(round, max(readings, default=0)) if is_over else round)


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
        found, reach = shown_difference(first, second), max(self._values) - min(self._values)
        if not found or (found.low <= -reach and found.high >= reach):
            return None
        return Estimate(found.value, max(found.low, -self.highest), min(found.high, self.highest))

    @property
    def _values(self) -> set[float]:
        return {value for each in self.groups for value in (*each.simulated, *each.tables.values())}

    @property
    def simulated_difference(self) -> Estimate:
        return mean_difference(*(group.simulated for group in self.groups))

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


def mean_difference(first: Sequence[float], second: Sequence[float]) -> Estimate:
    return statistics.difference(statistics.mean(second), statistics.mean(first))


def shown_difference(first: Sequence[float], second: Sequence[float]) -> Estimate | None:
    """An interval takes two tables in each group, and some spread: a few tables can agree by chance."""
    is_enough = min(len(first), len(second)) > 1 and max(len(set(first)), len(set(second))) > 1
    return mean_difference(first, second) if is_enough else None
