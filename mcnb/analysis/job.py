"""Long work in short steps, so that a page can answer clicks between them."""

import time
from abc import ABC, abstractmethod


class Job(ABC):
    """Has a result at every moment, which gets better with each step."""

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
        end = time.monotonic() + seconds
        while not self.is_done:
            self.step()
            if time.monotonic() >= end:
                break
