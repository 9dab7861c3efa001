"""A player's cards, counted. Holdings seldom change, so each count is made once."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import attrgetter

from mcnb.games.million_club.engine.components import MAX_LEVEL, REGIONS, TYPES, Industry

INDEX = {type: index for index, type in enumerate(TYPES)}

Counts = bytes  # how many of each type; unlike a tuple, it is hashed only once

MOST_ROOM = 6  # the habits don't tell more room in the Lobby apart


class Holding:
    """One player's industries, by the `INDEX` of their type. It is shared, so nobody may change it."""

    __slots__ = ("all_room", "can_grow", "cards", "room", "room_to_lobby")

    def __init__(self, industries: tuple[Industry, ...]) -> None:
        cards, room, to_lobby = [0, 0, 0], [0, 0, 0], [-1, -1, -1]
        for card in industries:
            index = INDEX[card.type]
            cards[index] += 1
            levels = room[index] = room[index] + MAX_LEVEL - card.level
            to_lobby[index] = levels if levels < MOST_ROOM else MOST_ROOM
        self.cards = bytes(cards)
        self.room, self.all_room = room, sum(room)  # the levels that can still be developed
        self.can_grow = room[0] > 0, room[1] > 0, room[2] > 0
        self.room_to_lobby = to_lobby  # -1 without a card


holding = lru_cache(maxsize=8192)(Holding)
cards_of: Callable[[Holding], Counts] = attrgetter("cards")


def highest(cards: Iterable[Counts]) -> tuple[int, int, int]:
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
