"""A seat among the pawns on a disc."""

from collections.abc import Callable
from functools import lru_cache, partial

from mcnb.core.frozen import few
from mcnb.games.million_club.bots.holdings import INDEX
from mcnb.games.million_club.bots.search_model.glance import ByType
from mcnb.games.million_club.engine.components import MAX_PLAYERS
from mcnb.games.million_club.engine.state import Pawn, sole_leader


class Standing:
    """It doesn't tell the rivals apart, so there are few, and each is made once."""

    def __init__(self, pawns: int, mine: int, most: int, is_open: bool, own: ByType, others: ByType) -> None:
        self.pawns, self.mine = pawns, mine
        self.most, self.is_open = most, is_open  # among the rivals, and whether none of them alone has that
        self.own, self.others = own, others  # by sector
        self.sectors = [sector for sector, count in enumerate(own) for _ in range(count)]
        self.is_ahead, self.draws_level = mine >= most, mine + 1 == most  # with one more pawn


_shared = lru_cache(maxsize=4096)(Standing)


@lru_cache(maxsize=MAX_PLAYERS)
def standing_of(seat: int) -> Callable[[tuple[Pawn, ...]], Standing]:
    return few(partial(_standing, seat))


def _standing(seat: int, pawns: tuple[Pawn, ...]) -> Standing:
    counts, own, others = [0] * MAX_PLAYERS, [0, 0, 0], [0, 0, 0]
    for owner, sector in pawns:
        counts[owner] += 1
        if sector and owner == seat:
            own[INDEX[sector]] += 1
        elif sector and others[INDEX[sector]] < 3:
            others[INDEX[sector]] += 1
    mine, counts[seat] = counts[seat], 0
    return _shared(len(pawns), mine, max(counts), sole_leader(counts) is None, tuple(own), tuple(others))
