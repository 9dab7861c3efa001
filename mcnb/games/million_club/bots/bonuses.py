"""What one more card does for a seat's bonuses, in points.

`future`, from 0 to 1, is how much a head start can still grow. Nothing here reads a table or its rules,
so results can be kept.
"""

from collections.abc import Sequence
from functools import lru_cache

from mcnb.core.events import HIDDEN
from mcnb.games.million_club.bots.holdings import Counts, region_counts
from mcnb.games.million_club.engine.components import REGIONS, TYPES
from mcnb.games.million_club.engine.scoring import SET_POINTS
from mcnb.games.million_club.engine.state import without

Most = tuple[int, ...]  # by type, what the rival with the most of it has
Colonies = tuple[tuple[str, ...], ...]  # by seat

_NO_COLONIES = (0.0,) * len(REGIONS)


@lru_cache(maxsize=4096)
def industry_gains(own: Counts, most: Most, rivals: int, future: float) -> dict[str, float]:
    """By the type of a new card."""
    now = _industries(own, most, rivals, future)
    return {type: _industries(traded(own, type, None), most, rivals, future) - now for type in TYPES}


def change(own: Counts, most: Most, later: Counts, later_most: Most, rivals: int, future: float) -> float:
    """From `own` and `most` as they are to what they are later."""
    return _industries(later, later_most, rivals, future) - _industries(own, most, rivals, future)


@lru_cache(maxsize=4096)
def traded(cards: Counts, gained: str | None, given: str | None) -> Counts:
    return bytes(count + (type == gained) - (type == given) for type, count in zip(TYPES, cards, strict=True))


@lru_cache(maxsize=16384)
def _industries(own: Counts, most: Most, rivals: int, future: float) -> float:
    """Market leader and consortium, with something for being on the way, less the rivals' share."""
    sets = min(own)
    points = float(SET_POINTS * sets)
    for type, mine in enumerate(own):
        best = most[type]
        lead = mine - best
        share = 1.0 if lead > 0 else 0.0
        hope = 0.0 if lead < -1 else 0.95 if lead > 2 else 0.4 + 0.25 * lead
        points += mine * (share + (hope - share) * future)
        points -= 0.5 * best * (lead < 0) / rivals
        points += 0.3 * future * (sets + 1 if mine > sets else mine)
    return points


@lru_cache(maxsize=256)
def colony_gains(colonies: Colonies, seat: int, future: float, given: str | None) -> dict[str, float]:
    """By the region of a colony gained, perhaps for one `given`."""
    rivals = map(_likely, colonies[:seat] + colonies[seat + 1 :])
    return _colony_gains(colonies[seat], tuple(map(max, _NO_COLONIES, *rivals)), future, given)


@lru_cache(maxsize=2048)  # far more tables agree in the most that a rival has than in all colonies
def _colony_gains(
    own: tuple[str, ...], most_now: tuple[float, ...], future: float, given: str | None
) -> dict[str, float]:
    most = [0.6 * future + count for count in most_now]
    kept = without(own, given) if given else own
    now, counts, gains = _colonies(len(own), region_counts(own), most, future), list(region_counts(kept)), {}
    for index, region in enumerate(REGIONS):
        counts[index] += 1
        gains[region] = _colonies(len(kept) + 1, counts, most, future) - now
        counts[index] -= 1
    return gains


@lru_cache(maxsize=4096)
def _likely(colonies: tuple[str, ...]) -> tuple[float, ...]:
    """By region: how many a rival is likely to have."""
    return tuple(count + 0.3 * colonies.count(HIDDEN) for count in region_counts(colonies))


def _colonies(cards: int, counts: Sequence[int], most: list[float], future: float) -> float:
    """Cards, likely dominance and globalisation, with something for being on the way.

    `counts` are by region, as is `most`, which is what a rival is likely to end up with.
    """
    sets = min(counts)
    points = cards + float(SET_POINTS * sets)
    for region, mine in enumerate(counts):
        if mine:
            chance = 0.4 + 0.3 * (mine - most[region])
            if chance > 0:
                points += mine * chance if chance < 1 else mine
            if mine > sets:
                points += 0.15 * future
    return points
