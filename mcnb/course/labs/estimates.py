"""For labs that estimate from many games: results that sharpen, and intervals in words and in plots."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from mcnb.analysis.statistics import Estimate
from mcnb.core.text import Catalog, Text
from mcnb.course.labs.exhibits import Series
from mcnb.course.labs.lab import Result

T = TypeVar("T")

_REPORTS = 10  # after the first
_say = Catalog(Path(__file__).with_suffix(".toml"))


def sharpening(
    samples: Iterable[T], report: Callable[[Sequence[T]], Result], *, first: int, total: int
) -> Iterator[tuple[float, Result | None]]:
    """A lab's run over `total` samples. It reports on the `first` ones, now and then on more, then on all."""
    so_far: list[T] = []
    stride = max(total // _REPORTS, 1)
    for count, sample in enumerate(samples, start=1):
        so_far.append(sample)
        is_due = count == total or (count >= first and (count - first) % stride == 0)
        yield count / total, report(so_far) if is_due else None


def with_interval(estimate: Estimate, form: str) -> Text:
    """Such as "0.35 (0.31 to 0.39)", for the `form` ".2f"."""
    return _say("with-interval", form=form, **estimate._asdict())


def estimated(name: Text, x: Sequence[float] | Sequence[Text], estimates: Sequence[Estimate]) -> Series:
    values, lows, highs = zip(*estimates, strict=True)
    return Series(name, x, values, lows, highs)


def band(estimate: Estimate, bands: Mapping[str, tuple[float, float]]) -> str | None:
    """The band that holds the whole interval, if any."""
    return next(
        (key for key, (low, high) in bands.items() if low <= estimate.low <= estimate.high < high), None
    )
