"""`random` and `numpy.random` for users' functions: seeded for each move, and put back afterwards."""

import random
import threading
from collections.abc import Callable
from contextlib import ExitStack

from mcnb.core.chance import keyed_number

_SHARED_GENERATORS = threading.RLock()


class Lots(ExitStack):
    """Borrows the generators from the first `seed` to its exit, since putting them back is slow.

    All threads share them, so only one at a time gets them.
    """

    _seed_numpy: Callable[[int], None] | None = None

    def seed(self, key: str) -> None:
        seed_numpy = self._seed_numpy or self._borrow()
        number = keyed_number(key)
        random.seed(number)
        seed_numpy(number)

    def _borrow(self) -> Callable[[int], None]:
        import numpy as np

        self.enter_context(_SHARED_GENERATORS)
        self.callback(random.setstate, random.getstate())
        self.callback(np.random.set_state, np.random.get_state())
        self._seed_numpy = np.random.seed
        return np.random.seed
