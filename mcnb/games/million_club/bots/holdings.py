"""A player's cards, counted. Holdings seldom change, so each count is made once."""

from collections.abc import Iterable
from functools import lru_cache
from struct import Struct

from mcnb.games.million_club.engine.components import MAX_LEVEL, REGIONS, TYPES, Industry

INDEX = {type: index for index, type in enumerate(TYPES)}

_PACKED = Struct(f"{4 * len(TYPES)}d")  # as NumPy reads them at once
_NONE = dict.fromkeys(TYPES, 0)


class Holding:
    """One player's industries, by type. It is shared, so nobody may change it."""

    def __init__(self, industries: tuple[Industry, ...]) -> None:
        cards, room, values, best, singles = _NONE.copy(), _NONE.copy(), _NONE.copy(), _NONE.copy(), set()
        for type, level, increases in industries:
            cards[type] += 1
            room[type] += MAX_LEVEL - level
            values[type] += (value := level + increases)
            singles.add(value)
            if value > best[type]:
                best[type] = value
        self.cards, self.room = cards, room  # room is the levels that can still be developed
        self.by_type = tuple(cards.values())
        self.sets, self.all_room = min(self.by_type), sum(room.values())
        self.value, self.single_values = values, singles
        # For the evaluator: the cards, room, value and highest value of each type in turn.
        self.counts = _PACKED.pack(*self.by_type, *room.values(), *values.values(), *best.values())


holding = lru_cache(maxsize=16384)(Holding)


def highest(cards: Iterable[tuple[int, ...]]) -> tuple[int, int, int]:
    """By type, the most among these counts by type. It is written out, since `max` is slow."""
    first = second = third = 0
    for one, two, three in cards:
        first = one if one > first else first
        second = two if two > second else second
        third = three if three > third else third
    return first, second, third


@lru_cache(maxsize=8192)
def region_counts(colonies: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(map(colonies.count, REGIONS))


def clip(number: int, low: int, high: int) -> int:
    return low if number < low else high if number > high else number
