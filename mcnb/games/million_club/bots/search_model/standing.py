"""A seat among the pawns on a disc."""

from functools import lru_cache

from mcnb.games.million_club.bots.holdings import INDEX, clip
from mcnb.games.million_club.bots.search_model.glance import CHAINS, ByType
from mcnb.games.million_club.engine.components import MAX_PLAYERS
from mcnb.games.million_club.engine.state import Pawn, sole_leader


class Standing:
    """It doesn't tell the rivals apart, so there are few, and each is made once."""

    def __init__(self, pawns: int, mine: int, most: int, is_open: bool, own: ByType, others: ByType) -> None:
        self.pawns, self.mine = pawns, mine
        self.most, self.is_open = most, is_open  # among the rivals, and whether none of them alone has that
        self.own, self.others = own, others  # by sector
        self.sectors = [sector for sector, count in enumerate(own) for _ in range(count)]
        self.gap = clip(mine - most, -2, 1)
        self.is_ahead, self.draws_level = mine >= most, mine + 1 == most  # with one more pawn
        # By whether the cycle is reversed: what these pawns do to each margin, if they stand in the Lobby.
        self.rises = {
            is_reversed: [
                clip(own[sector] + others[sector] - own[supplier] - others[supplier], -2, 2)
                for sector, supplier in enumerate(suppliers)
            ]
            for is_reversed, (suppliers, _) in CHAINS.items()
        }


_shared = lru_cache(maxsize=4096)(Standing)


@lru_cache(maxsize=16384)
def standing(pawns: tuple[Pawn, ...], seat: int) -> Standing:
    counts, own, others = [0] * MAX_PLAYERS, [0, 0, 0], [0, 0, 0]
    for owner, sector in pawns:
        counts[owner] += 1
        if sector and owner == seat:
            own[INDEX[sector]] += 1
        elif sector and others[INDEX[sector]] < 3:
            others[INDEX[sector]] += 1
    mine, counts[seat] = counts[seat], 0
    return _shared(len(pawns), mine, max(counts), sole_leader(counts) is None, tuple(own), tuple(others))
