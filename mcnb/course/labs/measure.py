"""Something measured at a class's tables. Only tables are independent, and a class has few of them."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from math import inf, isclose, isfinite
from typing import Any, TypeVar

from mcnb.analysis.statistics import Estimate, clustered_mean
from mcnb.core.text import Text
from mcnb.course.labs.class_data import ClassData, ClassTable
from mcnb.course.labs.estimates import estimated, with_interval
from mcnb.course.labs.exhibits import Series
from mcnb.course.labs.words import say

T = TypeVar("T")

FEWEST = 3  # tables, for an interval
FEWEST_ALIKE = 6  # if all give the same: five tosses of a coin still agree once in sixteen times


@dataclass(frozen=True)
class Measure:
    """Any number of samples from each table. It is false if there is none at all."""

    samples: Mapping[Any, Sequence[float]]  # by table, or by any other game
    form: str = ".2f"
    limits: tuple[float, float] = (-inf, inf)  # of what it can be

    def __bool__(self) -> bool:
        return any(self.samples.values())

    @property
    def count(self) -> int:
        return sum(map(len, self.samples.values()))

    @cached_property
    def estimate(self) -> Estimate:
        """The mean of all samples. With too few tables it has no bounds."""
        groups = [group for group in self.samples.values() if group]
        value, low, high = clustered_mean(groups)
        if len(groups) < (FEWEST_ALIKE if isclose(low, high, abs_tol=1e-9) else FEWEST):
            return Estimate(value, -inf, inf)
        return Estimate(value, max(low, self.limits[0]), min(high, self.limits[1]))

    @property
    def has_interval(self) -> bool:
        return bool(self) and isfinite(self.estimate.low)

    @property
    def verdict(self) -> str:
        """How it stands to zero: "more", "less", "within-noise", "too-few" or "no-data"."""
        return verdict(self.estimate) if self else "no-data"

    @property
    def figure(self) -> Text:
        """The mean alone, or a dash."""
        return say("class.figure", value=self.estimate.value, form=self.form) if self else say("class.none")

    @property
    def text(self) -> Text:
        """The mean, with its interval if it has one."""
        return with_interval(self.estimate, self.form) if self.has_interval else self.figure

    def at(self, *tables: Hashable) -> "Measure":
        return replace(self, samples={table: self.samples.get(table, ()) for table in tables})

    def less(self, other: "Measure") -> "Measure":
        """The gap between the two means, at each table that has both."""
        gaps = {
            table: [clustered_mean([own]).value - clustered_mean([theirs]).value]
            for table, own in self.samples.items()
            if own and (theirs := other.samples.get(table))
        }
        return Measure(gaps, f"+{self.form.lstrip('+')}")


def share(samples: Mapping[Any, Sequence[float]]) -> Measure:
    """How often something was so."""
    return Measure(samples, ".0%", (0, 1))


def verdict(estimate: Estimate) -> str:
    if not isfinite(estimate.low):
        return "too-few"
    return {1: "more", -1: "less", 0: "within-noise"}[estimate.sign]


class Observed(dict[Any, Sequence[T]]):
    """What was seen at each table, such as its takeovers or its students' pawns."""

    @property
    def all(self) -> list[T]:
        return [each for own in self.values() for each in own]

    def where(self, counts: Callable[[T], object]) -> "Observed[T]":
        return Observed({table: [*filter(counts, own)] for table, own in self.items()})

    def mean(
        self, figure: Callable[[T], float], form: str = ".2f", limits: tuple[float, float] = (-inf, inf)
    ) -> Measure:
        return Measure({table: [*map(figure, own)] for table, own in self.items()}, form, limits)

    def share(self, is_so: Callable[[T], float]) -> Measure:
        return share(self.mean(is_so).samples)


def observed(data: ClassData, look: Callable[[ClassTable], Iterable[T]]) -> Observed[T]:
    return Observed({table: list(look(table)) for table in data.tables})


def series(name: Text, x: Sequence[float] | Sequence[Text], measures: Sequence[Measure]) -> Series:
    """Of the measures that have samples, and with intervals only if each of those has one."""
    places: list[Any] = list(compress(x, measures))
    known = [each for each in measures if each]
    if known and all(each.has_interval for each in known):
        return estimated(name, places, [each.estimate for each in known])
    return Series(name, places, [each.estimate.value for each in known])
