"""A limit on how often something may be done."""

import time
from collections.abc import Callable


class RateLimiter:
    """So many at once, and as many again over each period."""

    def __init__(self, count: int, seconds: float, now: Callable[[], float] = time.monotonic) -> None:
        self._count, self._rate, self._now = count, count / seconds, now
        self._left, self._then = float(count), now()

    @property
    def left(self) -> float:
        now = self._now()
        self._left, self._then = min(self._left + (now - self._then) * self._rate, self._count), now
        return self._left

    @property
    def is_full(self) -> bool:
        return self.left >= self._count

    def take(self) -> bool:
        """Whether one was left."""
        is_left = self.left >= 1
        self._left -= is_left
        return is_left
