"""Long work in short steps, so that a page can answer clicks between them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar

from mcnb.core.garbage import seldom_collected


class Job(ABC):
    """Has a result at every moment, which gets better with each step."""

    slice: ClassVar[float] = 0.1  # seconds of work between two looks at what the user does; with 0, one step

    @property
    def slices_per_tick(self) -> float:
        """More than one where drawing the page would otherwise take much of the time."""
        return 1

    @property
    @abstractmethod
    def progress(self) -> float:
        """From 0 to 1, which means that nothing is left to do."""

    @abstractmethod
    def step(self) -> None:
        """Do a little: some hundredths of a second."""

    def stop(self) -> None:  # noqa: B027
        """Free whatever runs in the background. The result so far stays."""

    @property
    def is_done(self) -> bool:
        return self.progress >= 1

    def run(self, seconds: float = float("inf")) -> None:
        """Take steps until it is done or the time is up, and one at least."""
        self._run_for(lambda: seconds)

    def tick(self) -> None:
        """Run for as long as a page may keep its user waiting."""
        self._run_for(lambda: Job.slice * self.slices_per_tick)

    @seldom_collected()
    def _run_for(self, seconds: Callable[[], float]) -> None:
        start = time.monotonic()
        while not self.is_done:
            self.step()
            if time.monotonic() >= start + seconds():
                break


class Work(Job):
    """A job written as a generator, which yields its progress between its steps."""

    def __init__(self, steps: Iterator[float], *, is_done: bool = False) -> None:
        self._steps, self._progress = steps, float(is_done)

    @property
    def progress(self) -> float:
        return self._progress

    def step(self) -> None:
        self._progress = next(self._steps, 1.0)
