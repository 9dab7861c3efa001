"""How much a browser may ask of the server. docs/classroom.md lists the limits."""

import time
from collections.abc import Callable

STUDENT_MESSAGE = 4 * 1024  # bytes
TEACHER_MESSAGE = 12 * 1024 * 1024  # a save of 8 MB in base64
MESSAGES, MESSAGE_SECONDS = 100, 5  # from one page
WRONG_CODES, WRONG_CODE_SECONDS = 200, 300  # from one address, which may be a whole class's
PHONES = 5  # pages of one student
STRANGERS = 1000  # pages that haven't joined


class Allowance:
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
