"""For labs that estimate from many games: results that sharpen, and intervals in words and in plots."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from typing import Any, TypeVar

from mcnb.analysis.quick import AnyEngine, QuickBot, play_out_with_events
from mcnb.analysis.statistics import Estimate
from mcnb.core.events import Event
from mcnb.core.text import Text
from mcnb.course.labs.exhibits import Series
from mcnb.course.labs.lab import Result, Run
from mcnb.course.labs.words import say

T = TypeVar("T")

_REPORTS = 10  # after the first

WANTS_INTERIM_RESULTS = ContextVar("interim", default=True)  # not if nobody is watching


def events_of(bot: QuickBot, engine: AnyEngine, table: Any) -> list[Event]:
    """What happens if `bot` plays every seat to the end. `table` stays as it is."""
    return play_out_with_events(engine, table.copy(), bot)


def sharpening(
    samples: Iterable[T], report: Callable[[Sequence[T]], Result], *, first: int, total: int, every: int = 0
) -> Run:
    """A lab's run over `total` samples. It reports on the `first` ones, now and then on more, then on all.

    With `every`, so many samples lie between two reports.
    """
    so_far: list[T] = []
    wanted = WANTS_INTERIM_RESULTS.get()
    stride = every or max(total // _REPORTS, 1)
    for count, sample in enumerate(samples, start=1):
        so_far.append(sample)
        is_due = count == total or (wanted and count >= first and (count - first) % stride == 0)
        yield count / total, report(so_far) if is_due else None


def with_interval(estimate: Estimate, form: str) -> Text:
    """Such as "0.35 (0.31 to 0.39)", for the `form` ".2f"."""
    return say("with-interval", form=form, **estimate._asdict())


def estimated(name: Text, x: Sequence[float] | Sequence[Text], estimates: Sequence[Estimate]) -> Series:
    values, lows, highs = zip(*estimates, strict=True)
    return Series(name, x, values, lows, highs)


def categories(numbers: Iterable[int]) -> list[Text]:
    """For a plot's x, where each number is to have a place of its own and a name."""
    return [say("number", number=number) for number in numbers]


def band(estimate: Estimate, bands: Mapping[str, tuple[float, float]]) -> str | None:
    """The band that holds the whole interval, if any."""
    return next(
        (key for key, (low, high) in bands.items() if low <= estimate.low <= estimate.high < high), None
    )
