"""A player's cards, counted. Holdings seldom change, so each count is made once."""

from functools import lru_cache
from struct import Struct

from mcnb.games.million_club.engine.components import MAX_LEVEL, REGIONS, TYPES, Industry

INDEX = {type: index for index, type in enumerate(TYPES)}

_PACKED = Struct(f"{4 * len(TYPES)}d")  # as NumPy reads them at once
_NONE = dict.fromkeys(TYPES, 0)


class Holding:
    """One player's industries, by type. It is shared, so nobody may change it."""

    def __init__(self, industries: tuple[Industry, ...]) -> None:
        cards, room, values, highest, singles = _NONE.copy(), _NONE.copy(), _NONE.copy(), _NONE.copy(), set()
        for type, level, increases in industries:
            cards[type] += 1
            room[type] += MAX_LEVEL - level
            values[type] += (value := level + increases)
            singles.add(value)
            if value > highest[type]:
                highest[type] = value
        self.cards, self.room = cards, room  # the levels that can still be developed
        self.by_type = tuple(cards.values())
        self.sets, self.all_room = min(self.by_type), sum(room.values())
        self.value, self.values = values, singles  # the latter of single cards
        self.counts = _PACKED.pack(*self.by_type, *room.values(), *values.values(), *highest.values())


holding = lru_cache(maxsize=16384)(Holding)


@lru_cache(maxsize=8192)
def region_counts(colonies: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(map(colonies.count, REGIONS))


def clip(number: int, low: int, high: int) -> int:
    return low if number < low else high if number > high else number
