"""A table at a round's start as numbers for the evaluator."""

from array import array
from collections.abc import Sequence
from functools import lru_cache, reduce
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcnb.core.features import Array, beside_mean, clipped, lead, stacked
from mcnb.games.million_club.bots.holdings import INDEX, region_counts
from mcnb.games.million_club.engine.components import DISCS, MAX_LEVEL, TYPES, Industry
from mcnb.games.million_club.engine.scoring import SET_POINTS
from mcnb.games.million_club.engine.state import State

MAX_ROUNDS = 12  # the longest game in self-play

_INDUSTRIES = Struct(f"{4 * len(TYPES)}d")


def features(states: Sequence[State]) -> Array:
    """Types and regions are sorted by how many the seat has, since their names don't matter."""
    shape = len(states), states[0].players
    industries = _joined([_industries(own) for s in states for own in s.industries], *shape, 4, -1)
    cards, room, value, highest = industries.transpose(2, 0, 1, 3)
    colonies = _joined([_regions(own) for s in states for own in s.colonies], *shape, -1)
    cash = np.array([state.cash for state in states], float)
    margins = np.array([state.margins() for state in states], float)[:, None]
    table = np.array([(s.start_player, s.rules.cash_per_point) for s in states], float)
    calendar = _joined(
        [_calendar(s.rules.closed_discs[s.round - 1 :], shape[1]) for s in states], len(states), 1, -1
    )

    type_lead, region_lead = lead(cards), lead(colonies)
    leader, dominance = _total(cards * (type_lead > 0)), _total(colonies * (region_lead > 0))
    consortia, globalisations = _least(cards), _least(colonies)
    bonuses = leader + dominance + SET_POINTS * (consortia + globalisations)
    points = _total(value) + _total(colonies) + bonuses + cash / table[:, 1:]
    turn = (np.arange(shape[1]) - table[:, :1]) % shape[1]
    scalars = stacked(
        points,
        beside_mean(points) / 5,
        clipped(lead(points) / 5, -4, 4),
        *(leader / 3, dominance / 3, consortia, globalisations, _total(colonies == 0) / 2),
        *(np.minimum(cash, limit) / limit for limit in (2, 4, 6, 8, 12, 20)),
        np.minimum(cash, 60) / 20,
        cash % table[:, 1:] / table[:, 1:],
        np.minimum(_total(room), 4) / 2,
        *(turn / (shape[1] - 1), turn == 0, turn == shape[1] - 1),
    )
    by_type = [cards / 2, np.minimum(room, 8) / 4, value / 8, highest / 4, clipped(margins / 8, -4, 4)]
    by_type += [clipped(type_lead, -3, 3) / 2, type_lead > 0, type_lead == 0]
    by_region = [colonies / 2, clipped(region_lead, -3, 3) / 2]
    for_all = np.concatenate([clipped(margins.max(2, keepdims=True) / 6, 0, 5), calendar], axis=2)
    columns = [
        scalars,
        _sorted(by_type, by=100 * cards + 10 * type_lead + value / 10),
        _sorted(by_region, by=100 * colonies + region_lead),
        for_all.repeat(shape[1], axis=1),
    ]
    return np.concatenate(columns, axis=2)


def _joined(rows: Sequence[bytes], *shape: int) -> Array:
    return np.frombuffer(b"".join(rows)).reshape(shape)


# Along so short a last axis, NumPy's own `sum` and `min` are several times as slow.


def _total(numbers: NDArray[Any]) -> Array:
    return np.asarray(numbers @ np.ones(numbers.shape[2]))


def _least(numbers: Array) -> Array:
    return np.asarray(reduce(np.minimum, numbers.transpose(2, 0, 1)))


def _sorted(columns: Sequence[NDArray[np.generic]], by: Array) -> Array:
    rows = np.empty((*by.shape, len(columns)))
    for place, column in enumerate(columns):
        rows[..., place] = column
    order = by.argsort(axis=2, kind="stable").reshape(-1, by.shape[2])
    order += np.arange(0, order.size, by.shape[2])[:, None]
    return rows.reshape(order.size, -1).take(order.ravel(), axis=0).reshape(*by.shape[:2], -1)


@lru_cache(maxsize=16384)
def _industries(industries: tuple[Industry, ...]) -> bytes:
    """The cards, the room, the value and the highest value, each by type."""
    cards, room, values, best = [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]
    for type, level, increases in industries:
        index, value = INDEX[type], level + increases
        cards[index] += 1
        room[index] += MAX_LEVEL - level
        values[index] += value
        if value > best[index]:
            best[index] = value
    return _INDUSTRIES.pack(*cards, *room, *values, *best)


@lru_cache(maxsize=4096)
def _regions(colonies: tuple[str, ...]) -> bytes:
    return array("d", region_counts(colonies)).tobytes()


@lru_cache(maxsize=1024)
def _calendar(closed_discs: tuple[int, ...], players: int) -> bytes:
    """The rounds to come, the discs that the next two close, and the size of the table."""
    rounds = min(len(closed_discs), MAX_ROUNDS)
    closed = [closed_discs[i : i + 1] == (disc,) for i in (0, 1) for disc in range(1, len(DISCS) + 1)]
    numbers = rounds / 5, 1 / rounds, rounds == 1, *closed, players / 3, players == 2, players == 3
    return array("d", numbers).tobytes()
