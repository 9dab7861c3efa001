"""A player's cards, counted. Holdings seldom change, so each count is made once."""

from functools import lru_cache
from typing import NamedTuple

from mcnb.games.million_club.engine.components import MAX_LEVEL, REGIONS, TYPES, Industry

INDEX = {type: index for index, type in enumerate(TYPES)}

_NONE = dict.fromkeys(TYPES, 0)


class Holding(NamedTuple):
    """One player's industries, by type."""

    cards: dict[str, int]
    room: dict[str, int]  # levels that can still be developed
    sets: int
    all_room: int
    by_type: tuple[int, ...]  # the `cards` in the order of the types
    room_by_type: tuple[int, ...]
    values: set[int]  # of single cards
    counts: tuple[int, ...]  # cards, room, value and highest value of each type in turn


@lru_cache(maxsize=16384)
def holding(industries: tuple[Industry, ...]) -> Holding:
    cards, room, values, highest, singles = _NONE.copy(), _NONE.copy(), _NONE.copy(), _NONE.copy(), set()
    for card in industries:
        type, value = card.type, card.value
        cards[type] += 1
        room[type] += MAX_LEVEL - card.level
        values[type] += value
        singles.add(value)
        if value > highest[type]:
            highest[type] = value
    by_type, rooms = tuple(cards.values()), tuple(room.values())
    counts = (*by_type, *rooms, *values.values(), *highest.values())
    return Holding(cards, room, min(by_type), sum(rooms), by_type, rooms, singles, counts)


def cards_by_seat(industries: list[tuple[Industry, ...]]) -> tuple[tuple[int, ...], ...]:
    return tuple([holding(own).by_type for own in industries])


@lru_cache(maxsize=8192)
def region_counts(colonies: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(map(colonies.count, REGIONS))


def clip(number: int, low: int, high: int) -> int:
    return low if number < low else high if number > high else number
