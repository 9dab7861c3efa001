"""A table at a round's start as numbers for the evaluator."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from mcnb.core.features import Array, lead
from mcnb.games.million_club.bots.holdings import holding, region_counts
from mcnb.games.million_club.engine.components import DISCS, TYPES
from mcnb.games.million_club.engine.scoring import SET_POINTS
from mcnb.games.million_club.engine.state import State

MAX_ROUNDS = 12  # the longest game in self-play


def features(states: Sequence[State]) -> Array:
    """Types and regions are sorted by how many the seat has, since their names don't matter."""
    shape = len(states), states[0].players
    industries = _flat([holding(own).counts for s in states for own in s.industries])
    cards, room, value, highest = np.split(industries.reshape(*shape, -1), 4, axis=2)
    colonies = _flat([region_counts(own) for s in states for own in s.colonies])
    colonies = colonies.reshape(*shape, -1)
    cash = np.array([state.cash for state in states], float)
    margins = np.array([[state.margin(type) for type in TYPES] for state in states], float)[:, None]
    table = np.array([(s.start_player, s.rules.cash_per_point) for s in states], float)
    calendar = np.array([_calendar(s.rules.closed_discs[s.round - 1 :], shape[1]) for s in states])

    type_lead, region_lead = lead(cards), lead(colonies)
    leader, dominance = (cards * (type_lead > 0)).sum(2), (colonies * (region_lead > 0)).sum(2)
    consortia, globalisations = cards.min(2), colonies.min(2)
    bonuses = leader + dominance + SET_POINTS * (consortia + globalisations)
    points = value.sum(2) + colonies.sum(2) + bonuses + cash / table[:, 1:]
    turn = (np.arange(shape[1]) - table[:, :1]) % shape[1]
    scalars = [
        points,
        (points - points.mean(1, keepdims=True)) / 5,
        np.clip(lead(points) / 5, -4, 4),
        *(leader / 3, dominance / 3, consortia, globalisations, (colonies == 0).sum(2) / 2),
        *(np.minimum(cash, limit) / limit for limit in (2, 4, 6, 8, 12, 20)),
        np.minimum(cash, 60) / 20,
        cash % table[:, 1:] / table[:, 1:],
        np.minimum(room.sum(2), 4) / 2,
        *(turn / (shape[1] - 1), turn == 0, turn == shape[1] - 1),
    ]
    by_type = [cards / 2, np.minimum(room, 8) / 4, value / 8, highest / 4, np.clip(margins / 8, -4, 4)]
    by_type += [np.clip(type_lead, -3, 3) / 2, type_lead > 0, type_lead == 0]
    by_region = [colonies / 2, np.clip(region_lead, -3, 3) / 2]
    columns = [
        np.stack(scalars, 2),
        _sorted(by_type, by=100 * cards + 10 * type_lead + value / 10),
        _sorted(by_region, by=100 * colonies + region_lead),
        np.broadcast_to(np.clip(margins.max(2, keepdims=True) / 6, 0, 5), (*shape, 1)),
        np.broadcast_to(calendar[:, None], (*shape, calendar.shape[1])),
    ]
    return np.concatenate(columns, axis=2)


def _flat(rows: Sequence[Sequence[int]]) -> Array:
    return np.fromiter(chain.from_iterable(rows), float)


def _sorted(columns: Sequence[NDArray[np.generic]], by: Array) -> Array:
    stacked: Array = np.stack(np.broadcast_arrays(*columns), axis=3)
    order = np.argsort(by, axis=2, kind="stable").reshape(-1, by.shape[2])
    rows = order + np.arange(0, order.size, by.shape[2])[:, None]
    return stacked.reshape(order.size, -1).take(rows.ravel(), axis=0).reshape(*by.shape[:2], -1)


@lru_cache(maxsize=1024)
def _calendar(closed_discs: tuple[int, ...], players: int) -> tuple[float, ...]:
    """The rounds to come, the discs that the next two close, and the size of the table."""
    rounds = min(len(closed_discs), MAX_ROUNDS)
    closed = [closed_discs[i : i + 1] == (disc,) for i in (0, 1) for disc in range(1, len(DISCS) + 1)]
    return (rounds / 5, 1 / rounds, rounds == 1, *closed, players / 3, players == 2, players == 3)
