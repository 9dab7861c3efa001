"""The palaver as theory: both sides stake influence for one prize, and both pay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from mcnb.games.heart_of_africa.labs.auctions import referee, zero_sum

PRIZE = 6  # what the region is worth to either side, in influence
STAKES = range(11)

_THRIFT = Fraction(1, 10**9)  # added to the cost of a stake: who is indifferent stakes less
_DIGITS = 6
_EVEN_POOL = 12  # any number of rivals can share it


@dataclass(frozen=True)
class Contest:
    """The attacker is the active player, and has `lead` traders more than the defender."""

    players: int
    is_shared: bool  # the stakes go to all but the attacker; otherwise to a bank
    lead: int

    @property
    def rebate(self) -> Fraction:
        """The part of both stakes that comes to the defender."""
        return Fraction(referee.share(self.players, _EVEN_POOL), _EVEN_POOL) * self.is_shared

    def is_won(self, attack: int, defence: int) -> bool:
        """By the attacker, with these stakes."""
        return referee.attacker_wins(self.lead, attack, defence)

    @property
    def mixes(self) -> tuple[Sequence[float], Sequence[float]]:
        """The chance of each stake in equilibrium: the attacker's, then the defender's."""
        return _mixes(self)

    def average(self, figure: Callable[[int, int], float]) -> float:
        """Of a figure that depends on the attacker's stake and the defender's."""
        attacks, defences = self.mixes
        return sum(attacks[a] * defences[d] * figure(a, d) for a in STAKES for d in STAKES)

    def attackers_gain(self, attack: int, defence: int) -> float:
        return PRIZE * self.is_won(attack, defence) - attack

    def defenders_gain(self, attack: int, defence: int) -> float:
        return PRIZE * (not self.is_won(attack, defence)) - defence + float(self.rebate) * (attack + defence)


@cache
def _mixes(contest: Contest) -> tuple[Sequence[float], Sequence[float]]:
    """What depends on the other's stake alone changes nobody's choice. Without it, the gains sum to zero."""
    attack_cost, defence_cost = 1 + _THRIFT, 1 - contest.rebate + _THRIFT
    gains = [
        [PRIZE * contest.is_won(a, d) - attack_cost * a + defence_cost * d for d in STAKES] for a in STAKES
    ]
    attacks, defences = ([round(float(each), _DIGITS) for each in mix] for mix in zero_sum.solve(gains))
    return attacks, defences
