"""What each kind of event records. `masked` is the version for those outside its audience."""

from __future__ import annotations

from operator import itemgetter
from typing import NamedTuple

from mcnb.core.frozen import few, shared
from mcnb.games.heart_of_africa.engine.components import FACE_DOWN, Bonus, Marker, Pair, Region, Stake, Stone
from mcnb.games.heart_of_africa.engine.moves import Staking

_VALUE = itemgetter(1)


class LaidOut(NamedTuple):
    sites: int
    prices: tuple[tuple[str, int], ...]


class Seated(NamedTuple):
    points: int
    influence: int
    reputation: int
    bonuses: tuple[Bonus, ...]

    def masked(self) -> Seated:
        return self._replace(bonuses=(FACE_DOWN,) * len(self.bonuses))


class Landed(NamedTuple):
    region: Region
    traders: int


class RoundBegan(NamedTuple):
    on_sale: Pair
    new: Pair | None


class BidMade(NamedTuple):
    amount: int
    influence: int
    points: int


class Passed(NamedTuple):
    decision: str


class Sold(NamedTuple):
    """`influence` and `points` make up the winning bid; both are 0 if all passed."""

    pair: Pair
    influence: int
    points: int
    shares: tuple[int, ...]  # of the points, by seat


class NeutralPut(NamedTuple):
    region: Region
    neutrals: int  # there now


class TookPoints(NamedTuple):
    marker: Marker
    action_points: int  # afterwards


class Cost(NamedTuple):
    """An action's points, how many of them had to be bought, and for how much influence."""

    action_points: int
    bought: int
    influence: int


class Walked(NamedTuple):
    origin: Region
    region: Region
    is_wholesaler: bool
    is_stopped: bool
    cost: Cost


class Placed(NamedTuple):
    region: Region
    at_post: bool
    cost: Cost


class Shifted(NamedTuple):
    commodity: str
    before: int
    after: int
    cost: Cost | None  # None by a marker's function


class ActionsEnded(NamedTuple):
    lost_points: int
    kept: tuple[str, ...]


class Played(NamedTuple):
    function: str


class Brought(NamedTuple):
    """What a function put into a region: a post, the wholesaler, recruits or neutrals."""

    function: str
    region: Region
    pieces: int


class NeutralChosen(NamedTuple):
    region: Region


class NeutralMoved(NamedTuple):
    origin: Region
    region: Region


class ReputationChanged(NamedTuple):
    player: int
    before: int
    after: int
    influence: int = 0  # paid for it


class DrewBonus(NamedTuple):
    bonus: Bonus

    def masked(self) -> DrewBonus:
        return DrewBonus(FACE_DOWN)


class LookedAtBonuses(NamedTuple):
    """What those turn out to be that a position has left unknown."""

    bonuses: tuple[Bonus, ...]

    def masked(self) -> LookedAtBonuses:
        return LookedAtBonuses((FACE_DOWN,) * len(self.bonuses))


class Strength(NamedTuple):
    """HA-7.4. `factor` is the wholesaler's, or 1."""

    traders: int
    reputation: int
    factor: int
    influence: int
    per_influence: int
    markers: int
    per_marker: int

    @property
    def total(self) -> int:
        staked = self.influence * self.per_influence + self.markers * self.per_marker
        return self.traders * self.reputation * self.factor + staked


class FacedRival(NamedTuple):
    region: Region
    rival: int
    strengths: tuple[Strength, ...]  # before any stake; here and below, the active player's first


class Staked(NamedTuple):
    """One part of a stake. Everybody knows which `part` is being chosen, but not the `move`."""

    part: str
    move: Staking | None

    def masked(self) -> Staked:
        return Staked(self.part, None)


class Revealed(NamedTuple):
    region: Region
    sides: tuple[int, ...]
    stakes: tuple[Stake, ...]
    strengths: tuple[Strength, ...]
    winner: int | None  # None if both retreat


class StakePaid(NamedTuple):
    stake: Stake
    receiver: int | None  # the side that retreated; None for the pool


class Removed(NamedTuple):
    owner: int
    region: Region
    traders: int
    is_trapped: bool  # there was nowhere to go


class Sent(NamedTuple):
    owner: int
    origin: Region
    region: Region
    traders: int
    with_wholesaler: bool


class FacedNeutrals(NamedTuple):
    region: Region
    traders: int
    neutrals: int


class DrewStone(NamedTuple):
    stone: Stone
    rejected: Stone | None
    redraws: int  # left


class PaidLosses(NamedTuple):
    region: Region
    stone: Stone
    traders: int  # left there: with none the palaver is not won


class Refused(NamedTuple):
    stone: Stone
    could_pay: bool
    before: int  # reputation
    after: int


class PalaversEnded(NamedTuple):
    pass


class Tally(NamedTuple):
    """HA-9: what a turn scores, part by part."""

    values: tuple[tuple[Region, int], ...]
    neutrals: int
    heart: int
    posts: int
    most_posts: int
    bonus: int

    @property
    def regions(self) -> int:
        return sum(map(_VALUE, self.values))

    @property
    def total(self) -> int:
        return self.regions + self.neutrals + self.heart + self.posts + self.most_posts + self.bonus


class BonusPlayed(NamedTuple):
    bonus: Bonus
    points: int


class Scored(NamedTuple):
    tally: Tally
    before: int
    after: int
    winning_bid: int


class PoolShared(NamedTuple):
    pool: int
    each: int
    rivals: int
    left: int


class Finished(NamedTuple):
    ending: str  # "target", "markers", "limit", or "stopped" by a position file
    points: tuple[int, ...]
    target: int


# The rules make the frequent ones through these.
strength = shared(Strength)
cost = shared(Cost)
passed = few(Passed)
bid_made = shared(BidMade)
staked = shared(Staked)
stake_paid = shared(StakePaid)
took_points = shared(TookPoints)
actions_ended = shared(ActionsEnded)
palavers_ended = shared(PalaversEnded)
pool_shared = shared(PoolShared)
played = few(Played)
shifted = shared(Shifted)
drew_stone = shared(DrewStone)
