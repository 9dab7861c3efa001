"""A class's tables beside simulated games, and one treatment beside the other."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple

from mcnb.analysis.debrief import (
    Comparison,
    Group,
    Samples,
    mean_difference,
    reading_after,
    samples_of,
    shown_difference,
)
from mcnb.analysis.indicators import Indicator, indicators, simulated
from mcnb.analysis.statistics import Estimate
from mcnb.classroom.settings import Settings
from mcnb.classroom.table import Table

GAMES = 1000
POWER = 0.8  # the chance of showing an effect that a class should have

_TRIALS = 400  # imagined classes
_Z_SUM = 2.80  # the normal quantiles of 97.5% and of `POWER`


def simulation_key(settings: Settings, treatment: int) -> str:
    """Only what the simulated games depend on, so that they are not played again for another time limit."""
    alone = [settings.treatments[treatment]]
    return replace(settings, treatments=alone, seconds=0, same_deal=False, bot=Settings.bot).dump()


def simulate(key: str) -> Samples:
    settings = Settings.load(key)
    return samples_of(simulated(settings.start, settings.rules[0], GAMES, seed=1))


def compare(
    settings: Settings, tables: Sequence[Table], samples: Sequence[Samples], round: int
) -> list[Comparison]:
    """At the end of `round`, for the tables that have got so far."""
    readings = {t: reading_after(t.readings, round, is_over=t.is_over and round <= t.rounds) for t in tables}
    there = {table: reading for table, reading in readings.items() if reading}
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
        each
        for each in indicators(settings.engine)
        if mean_difference(first[each.key], second[each.key]).sign
    ]
    if not moved:
        return None
    indicator = min(moved, key=lambda each: noise(each.key))
    ones, others = first[indicator.key], second[indicator.key]
    effect, random = mean_difference(ones, others), Random(1)
    sizes = tables // 2, tables - tables // 2
    classes = [
        shown_difference(random.choices(ones, k=sizes[0]), random.choices(others, k=sizes[1]))
        for _ in range(_TRIALS)
    ]
    shown = sum(each.sign == effect.sign for each in classes if each)
    # The two more in each group make up for Student's t.
    return Prospect(indicator, effect, shown / _TRIALS, 2 * (ceil(_Z_SUM**2 * noise(indicator.key)) + 2))
