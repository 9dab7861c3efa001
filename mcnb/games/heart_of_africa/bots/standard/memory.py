"""One decision after another often needs the same figures, as the bids of one auction do."""

from collections.abc import Callable
from typing import TypeVar

from mcnb.games.heart_of_africa.engine.state import State

T = TypeVar("T")


def kept_while_same(work: Callable[[State], T], basis: Callable[[State], object]) -> Callable[[State], T]:
    """Like `work`, but it gives its last result again if the `basis` is equal. Nobody may change a result.

    The `basis` copies all that `work` reads. Comparing that is far quicker than hashing it.
    """
    last: tuple[object, T] | None = None

    def kept(state: State) -> T:
        nonlocal last
        known, now = last, basis(state)
        if known is None or known[0] != now:
            known = last = now, work(state)
        return known[1]

    return kept
