"""Keyed chance: what a shuffle brings depends on the seed and on which shuffle it is, on nothing else."""

import secrets
import struct
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import shake_128
from typing import TypeVar

from mcnb.core import typed
from mcnb.core.errors import Error, at
from mcnb.core.text import say

T = TypeVar("T")

MAX_SEED = 2**63 - 1  # the largest integer in TOML


def checked_seed(seed: object) -> int:
    """`seed` as a number, or a fresh one, short enough to read out, for None."""
    if seed is None:
        return secrets.randbelow(10**9)
    with at("seed"):
        try:
            return typed.whole_number(seed, -MAX_SEED, MAX_SEED)
        except Error as error:
            raise Error(say("typed.seed", value=error.cause.values["value"])) from None


def keyed_numbers(key: str, count: int) -> tuple[int, ...]:
    """`count` random numbers below 2**32, the same for a key in every process and on every platform."""
    return _numbers(count).unpack(_digest(key, count))


def keyed_number(key: str) -> int:
    """The first of the `keyed_numbers`."""
    return int.from_bytes(_digest(key, 1), "little")


def keyed_bytes(key: str, count: int) -> bytes:
    """The lowest byte of each of the `keyed_numbers`."""
    return _digest(key, count)[::4]


@lru_cache(maxsize=256)
def _numbers(count: int) -> struct.Struct:
    return struct.Struct(f"<{count}I")


def _digest(key: str, count: int) -> bytes:
    return shake_128(key.encode()).digest(4 * count)


class Chance:
    """The shuffles of one game. `orders` holds those made so far, and is what a save records."""

    def __init__(self, seed: int, orders: Mapping[str, Sequence[int]] | None = None) -> None:
        self.seed = seed
        self.orders = dict(orders or {})

    def order(self, key: str, size: int) -> Sequence[int]:
        """The numbers below `size` in the order that belongs to `key`."""
        order = self.orders.get(key)
        if order is None:
            order = self.orders[key] = _order(f"{self.seed}/{key}", size)
        elif len(order) != size:
            raise Error(say("save.shuffle", key=key))
        return order

    def shuffle(self, key: str, deck: Mapping[T, int], copies: int) -> list[T]:
        """Shuffle a box with `copies` of each card, and skip the copies that are not in `deck`.

        So a card more or less in the deck leaves the order of the others alone, and another line
        from the same position meets nearly the same cards. `key` is "deck/round/count".
        """
        box: tuple[T | None, ...] = _box(tuple(deck), tuple(deck.values()), copies)
        return [card for place in self.order(key, len(box)) if (card := box[place]) is not None]


class Stacked(Chance):
    """Its shuffles begin with the `tops`, by their key, and go on as the seed has them."""

    def __init__(self, seed: int, tops: Mapping[str, Sequence[int]]) -> None:
        super().__init__(seed)
        self.tops = tops

    def order(self, key: str, size: int) -> Sequence[int]:
        if key not in self.orders and (top := self.tops.get(key)):
            order = [*top, *(place for place in Chance(self.seed).order(key, size) if place not in top)]
            if len(order) != size or any(type(place) is not int for place in top):
                raise Error(say("save.shuffle", key=key))
            self.orders[key] = order
        return super().order(key, size)


def top_of(order: Sequence[int], seed: int, key: str) -> list[int]:
    """The shortest top with which `Stacked` gives this order."""
    rank = {place: number for number, place in enumerate(Chance(seed).order(key, len(order)))}
    breaks = [n for n in range(1, len(order)) if rank[order[n - 1]] > rank[order[n]]]
    return list(order[: max(breaks, default=0)])


@lru_cache(maxsize=64)  # experiments play one seed several times over
def _order(key: str, size: int) -> Sequence[int]:
    numbers = list(keyed_numbers(key, size))  # a list is the quicker sort key
    return sorted(range(size), key=numbers.__getitem__)


@lru_cache(maxsize=4096)
def _box(cards: tuple[T, ...], counts: tuple[int, ...], copies: int) -> tuple[T | None, ...]:
    """Each card's copies side by side, with None for those that are missing."""
    box: list[T | None] = []
    for card, count in zip(cards, counts, strict=True):
        box += [card] * count + [None] * (copies - count)
    return tuple(box)
