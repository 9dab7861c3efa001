"""The auction as theory: what a bid brings, and how players bid who each speak once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from mcnb.games.heart_of_africa.labs.auctions import referee

WORTH = 12  # of the turn, in influence
WORTHS = range(6, 19)  # if it differs from player to player: each is as likely
PRICES = range(max(WORTHS) + 1)

_TIE = 1e-9  # gains that differ by less are equal


class Prospect(NamedTuple):
    """What one place in the bidding order can expect."""

    wins: float
    gain: float


class _Sequel(NamedTuple):
    """What the later bidders make of a standing bid."""

    stands: float  # the chance that nobody tops it
    receipt: float  # each earlier bidder's, on average, from the cases in which somebody does


@dataclass(frozen=True)
class Auction:
    players: int
    is_shared: bool  # the price goes to the losers; otherwise to a bank

    def receipt(self, price: int) -> int:
        """What each loser gets."""
        return referee.share(self.players, price) if self.is_shared else 0

    def limit(self, worth: int = WORTH) -> int:
        """The highest price at which the winner is no worse off than a loser."""
        return max(price for price in range(worth + 1) if worth - price >= self.receipt(price))

    def prospects(self, worths: Sequence[int]) -> list[Prospect]:
        """By place, if each knows only their own worth of the turn, and all bid as well as they can."""
        return _prospects(self, tuple(worths))


DEFAULT = Auction(players=4, is_shared=True)


@cache
def _prospects(auction: Auction, worths: tuple[int, ...]) -> list[Prospect]:
    """Backward induction, from the last bidder to the first; then the chances are followed forward."""
    sequels = [[_Sequel(1, 0)] * len(PRICES)]
    for _ in range(auction.players - 1):
        sequels.insert(0, [_before(auction, sequels, standing, worths) for standing in PRICES])
    prospects, reached = [], {0: 1.0}
    for place, later in enumerate(sequels):
        wins = gain = 0.0
        following: dict[int, float] = defaultdict(float)
        for standing, chance in reached.items():
            for worth in worths:
                bid, expected = _best_bid(auction, sequels[place:], standing, worth)
                weight = chance / len(worths)
                wins += 0 if bid is None else weight * later[bid].stands
                gain += weight * expected
                following[standing if bid is None else bid] += weight
        prospects.append(Prospect(wins, gain))
        reached = following
    return prospects


def _best_bid(
    auction: Auction, sequels: Sequence[Sequence[_Sequel]], standing: int, worth: int
) -> tuple[int | None, float]:
    """The bid, or None to pass, and its gain. Who is indifferent bids less.

    If all have passed, the last bidder's pass takes the turn (HA-4.5), so it counts as a bid of 0.
    """
    later, is_last = sequels[0], len(sequels) == 1
    if is_last and not standing:
        return 0, worth
    most = later[standing].stands * auction.receipt(standing) + later[standing].receipt
    best = None
    for bid in PRICES[standing + 1 :]:
        if (gain := later[bid].stands * (worth - bid) + later[bid].receipt) > most + _TIE:
            best, most = bid, gain
    return best, most


def _before(
    auction: Auction, sequels: Sequence[Sequence[_Sequel]], standing: int, worths: Sequence[int]
) -> _Sequel:
    """The sequel with one more bidder ahead of those in `sequels`."""
    later, stands, receipt = sequels[0], 0.0, 0.0
    for worth in worths:
        bid, _ = _best_bid(auction, sequels, standing, worth)
        if bid is None:
            stands += later[standing].stands
            receipt += later[standing].receipt
        else:
            receipt += later[bid].stands * auction.receipt(bid) + later[bid].receipt
    return _Sequel(stands / len(worths), receipt / len(worths))
