"""Who sits where. For each deal the entrants stand in a circle, and each in turn opens a table with the next.

So on every deal, each entrant plays every seat exactly once, however many entrants and seats there are.
"""

from functools import lru_cache
from itertools import product
from random import Random

_CIRCLES = 120  # after so many deals, they come again
_TRIES = 12  # for each circle

Circle = tuple[int, ...]


def tables(entrants: int, seats: int, deal: int) -> list[Circle]:
    """The entrant in each seat of each game. Any run of deals lets all meet about equally often."""
    circle = _circles(entrants, seats)[deal % _CIRCLES]
    return [tuple(circle[(first + seat) % entrants] for seat in range(seats)) for first in range(entrants)]


@lru_cache(maxsize=8)
def _circles(entrants: int, seats: int) -> list[Circle]:
    """Each favours those who have met least, and who have least often sat at that distance."""
    history, random, circles = _History(entrants, seats), Random(0), []
    for _ in range(_CIRCLES):
        tries = [history.circle(random) for _ in range(min(_TRIES, 1 + 100 // entrants))]
        circles.append(min(tries, key=history.cost))
        history.add(circles[-1])
    return circles


class _History:
    def __init__(self, entrants: int, seats: int) -> None:
        self.entrants, self.seats, self.gaps = entrants, seats, range(1, min(seats, entrants))
        self.met = [[0] * entrants for _ in range(entrants)]
        self.followed = {gap: [[0] * entrants for _ in range(entrants)] for gap in self.gaps}

    def _cost(self, first: int, second: int, gap: int) -> int:
        return (self.seats - gap) * (self.met[first][second] + self.followed[gap][first][second])

    def _pairs(self, circle: Circle) -> list[tuple[int, int, int]]:
        return [(circle[i - gap], circle[i], gap) for i, gap in product(range(self.entrants), self.gaps)]

    def cost(self, circle: Circle) -> int:
        return sum(self._cost(*pair) for pair in self._pairs(circle))

    def circle(self, random: Random) -> Circle:
        left = sorted(range(self.entrants), key=lambda _: random.random())  # `shuffle` may change with Python
        circle = [left.pop()]
        while left:
            before = list(zip(reversed(circle), self.gaps, strict=False))
            circle.append(min(left, key=lambda each: sum(self._cost(one, each, gap) for one, gap in before)))
            left.remove(circle[-1])
        return tuple(circle)

    def add(self, circle: Circle) -> None:
        for first, second, gap in self._pairs(circle):
            self.met[first][second] += self.seats - gap
            self.met[second][first] += self.seats - gap
            self.followed[gap][first][second] += 1
