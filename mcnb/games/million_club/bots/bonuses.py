"""What one more card does for a seat's bonuses, in points.

`future`, from 0 to 1, is how much a head start can still grow. Nothing here reads a table or its rules,
so results can be kept.
"""

from collections.abc import Sequence
from functools import lru_cache

from mcnb.core.events import HIDDEN
from mcnb.games.million_club.bots.holdings import INDEX, highest, region_counts
from mcnb.games.million_club.engine.components import REGIONS, TYPES
from mcnb.games.million_club.engine.scoring import SET_POINTS
from mcnb.games.million_club.engine.state import without

Counts = tuple[int, ...]  # by type, or by region
Colonies = tuple[tuple[str, ...], ...]  # by seat


class IndustryGains(dict[tuple[str, int | None, str | None], float]):
    """By the type of an industry gained, the rival who loses it if any, and the type given for it if any."""

    __slots__ = ("_cards", "_future", "_most", "_now", "_own", "_rivals")

    def __init__(self, cards: tuple[Counts, ...], seat: int, future: float) -> None:
        """`cards` are by seat."""
        self._own, self._future, self._rivals = cards[seat], future, len(cards) - 1
        self._cards = [*cards[:seat], (0,) * len(TYPES), *cards[seat + 1 :]]  # the rivals'
        self._most = highest(self._cards)
        self._now = _industries(self._own, self._most, self._rivals, future)

    def __missing__(self, key: tuple[str, int | None, str | None]) -> float:
        (gained, rival, given), cards, most = key, self._cards, self._most
        if rival is not None and (given or cards[rival][INDEX[gained]] == most[INDEX[gained]]):
            cards = cards.copy()
            cards[rival] = _traded(cards[rival], given, gained)
            most = highest(cards)
        after = _industries(_traded(self._own, gained, given), most, self._rivals, self._future)
        gain = self[key] = after - self._now
        return gain


industry_gains = lru_cache(maxsize=256)(IndustryGains)


@lru_cache(maxsize=4096)
def _traded(cards: Counts, gained: str | None, given: str | None) -> Counts:
    return tuple(count + (type == gained) - (type == given) for type, count in zip(TYPES, cards, strict=True))


@lru_cache(maxsize=16384)
def _industries(own: Counts, most: Counts, rivals: int, future: float) -> float:
    """Market leader and consortium, with something for being on the way, less the rivals' share."""
    sets = min(own)
    points = float(SET_POINTS * sets)
    for mine, best in zip(own, most, strict=True):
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
    own, rivals = colonies[seat], map(_likely, colonies[:seat] + colonies[seat + 1 :])
    most = [0.6 * future + max(counts) for counts in zip(*rivals, strict=True)]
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
