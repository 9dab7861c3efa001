"""What one more card does for a seat's bonuses, in points.

`future`, from 0 to 1, is how much a head start can still grow. Nothing here reads a table or its rules,
so results can be kept.
"""

from functools import lru_cache

from mcnb.core.events import HIDDEN
from mcnb.games.million_club.bots.holdings import region_counts
from mcnb.games.million_club.engine.components import REGIONS, TYPES
from mcnb.games.million_club.engine.scoring import SET_POINTS
from mcnb.games.million_club.engine.state import without

Counts = tuple[int, ...]  # by type, or by region
Colonies = tuple[tuple[str, ...], ...]  # by seat


@lru_cache(maxsize=4096)
def industry_gain(
    cards: tuple[Counts, ...], seat: int, future: float, gained: str, rival: int | None, given: str | None
) -> float:
    """For an industry `gained`, perhaps from a `rival`, perhaps for one `given`. `cards` are by seat."""
    after = list(cards)
    after[seat] = _traded(cards[seat], gained, given)
    if rival is not None:
        after[rival] = _traded(cards[rival], given, gained)
    return _at_the_table(tuple(after), seat, future) - _at_the_table(cards, seat, future)


@lru_cache(maxsize=4096)
def _traded(cards: Counts, gained: str | None, given: str | None) -> Counts:
    return tuple(count + (type == gained) - (type == given) for type, count in zip(TYPES, cards, strict=True))


@lru_cache(maxsize=4096)
def _at_the_table(cards: tuple[Counts, ...], seat: int, future: float) -> float:
    rivals = cards[:seat] + cards[seat + 1 :]
    most = tuple(map(max, *rivals)) if len(rivals) > 1 else rivals[0]
    return _industries(cards[seat], most, len(rivals), future)


@lru_cache(maxsize=16384)
def _industries(own: Counts, most: Counts, rivals: int, future: float) -> float:
    """Market leader and consortium, with something for being on the way, less the rivals' share."""
    sets = min(own)
    points = float(SET_POINTS * sets)
    for mine, best in zip(own, most, strict=True):
        lead = mine - best
        share = 1.0 if lead > 0 else 0.0
        hope = min(max(0.4 + 0.25 * lead, 0.0), 0.95)
        points += mine * (share + (hope - share) * future)
        points -= 0.5 * best * (lead < 0) / rivals
        points += 0.3 * future * min(mine, sets + 1)
    return points


@lru_cache(maxsize=1024)
def colony_gains(colonies: Colonies, seat: int, future: float, given: str | None) -> dict[str, float]:
    """By the region of a colony gained, perhaps for one `given`."""
    own, rivals = colonies[seat], map(_likely, colonies[:seat] + colonies[seat + 1 :])
    most = [0.6 * future + max(counts) for counts in zip(*rivals, strict=True)]
    kept, now = without(own, given) if given else own, _colonies(own, most, future)
    return {region: _colonies((*kept, region), most, future) - now for region in REGIONS}


@lru_cache(maxsize=4096)
def _likely(colonies: tuple[str, ...]) -> tuple[float, ...]:
    """By region: how many a rival is likely to have."""
    return tuple(count + 0.3 * colonies.count(HIDDEN) for count in region_counts(colonies))


def _colonies(own: tuple[str, ...], most: list[float], future: float) -> float:
    """Cards, likely dominance and globalisation, with something for being on the way.

    `most` is by region what a rival is likely to end up with.
    """
    counts = region_counts(own)
    sets = min(counts)
    points = len(own) + float(SET_POINTS * sets)
    for region, mine in enumerate(counts):
        if mine:
            chance = 0.4 + 0.3 * (mine - most[region])
            if chance > 0:
                points += mine * chance if chance < 1 else mine
            if mine > sets:
                points += 0.15 * future
    return points
