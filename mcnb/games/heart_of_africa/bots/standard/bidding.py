"""What a turn is worth, and so what to bid; and when to cash a bonus marker."""

from collections.abc import Sequence

from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.bots.standard.worth import TURN, horizon, spare_traders
from mcnb.games.heart_of_africa.engine import scoring
from mcnb.games.heart_of_africa.engine.components import PLAIN, Pair
from mcnb.games.heart_of_africa.engine.moves import PASS, Bid, Move, ScoreBonus
from mcnb.games.heart_of_africa.engine.rules import auction
from mcnb.games.heart_of_africa.engine.state import State, Step

PER_POINT = 0.55  # the influence that it offers for a point of a turn's worth
WEALTH = 0.18  # and the part of its influence that it adds, since influence scores nothing
POINTS_SHARE = 0.35  # of what the turn is sure to score, the most that it pays in points
SPARE_TRADER = 0.35  # what a trader who isn't needed at home will add to each scoring
ACTION_POINT, FUNCTION = 0.2, 0.5  # what they add to each scoring
GOOD_BONUS = 5  # the points for which it plays a bonus marker that could wait
UNSEEN_BONUS = 2  # what it fears that a rival's bonus marker may bring


def turn_worth(state: State, seat: int, sure: int | None = None) -> float:
    """The points that the turn on sale would bring `seat`, now and later. Public facts alone go in.

    `sure` is what the seat would score without doing anything.
    """
    sure = scoring.totals(state)[seat] if sure is None else sure
    return max(sure, 0) + _growth(state.queue[0], spare_traders(state, seat)) * horizon(state)


@shared
def _growth(pair: Pair, spare: int) -> float:
    """What a turn with these markers and spare traders adds to each scoring."""
    markers = [max(each.points * ACTION_POINT, FUNCTION * (each.function != PLAIN)) for each in pair]
    return min(spare, 4) * SPARE_TRADER + sum(markers)


def _winning_limit(state: State, seat: int, score: int) -> int:
    """The highest bid after which a turn with that score would still win the game, or 0."""
    margin = state.points[seat] + score - state.rules.target
    return min(state.influence[seat] + margin, auction.bid_limit(state, seat)) if margin >= 0 else 0


def _limit(state: State, seat: int, sure: int) -> int:
    """The most that the turn is worth paying."""
    influence = state.influence[seat]
    means = influence + max(sure, 0) * POINTS_SHARE
    limit = min(turn_worth(state, seat, sure) * PER_POINT + influence * WEALTH, means)
    return max(min(int(limit), auction.bid_limit(state, seat)), _winning_limit(state, seat, sure))


def _safe_limit(state: State, seat: int) -> int:
    """The highest bid whose points lift no rival to the target."""
    room = state.rules.target - 1 - max(map(state.points.__getitem__, state.rivals(seat)))
    return min(state.influence[seat] + room * (state.players - 1), auction.bid_limit(state, seat))


def bid(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """Just enough to deter those still to speak, if the turn is worth that or a rival would win with it."""
    seat, least = step.seat, auction.high_bid(state) + 1
    later, leading = state.standings[len(state.bids) + 1 :], auction.high_bidder(state)
    if leading is None and not later:
        return [PASS]  # HA-4.5
    sure = scoring.totals(state)
    bonus = scoring.best_bonus(state, seat)
    contenders = later if leading is None else (leading, *later)
    if limit := _winning_limit(state, seat, sure[seat] + bonus):
        needed = max([auction.bid_limit(state, rival) for rival in later], default=0)
    else:
        limit = _limit(state, seat, sure[seat])
        if any(_winning_limit(state, rival, sure[rival] + UNSEEN_BONUS) for rival in contenders):
            limit = max(limit, auction.bid_limit(state, seat))
        needed = (
            max([_limit(state, rival, sure[rival]) for rival in later], default=0) if limit >= least else 0
        )
    limit = min(limit, _safe_limit(state, seat))
    amount = min(max(least, needed), limit)
    if state.rules.own:
        left = [move.amount for move in options if isinstance(move, Bid) and move.amount <= limit]
        amount = min([each for each in left if each >= amount], default=max(left, default=0))
    return [Bid(amount) if amount >= least else PASS]


def bonus(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """The best marker, if it is good or there may be no other turn for it."""
    seat, hand = step.seat, state.bonuses[step.seat]
    if not hand:
        return [PASS]
    points, marker = max((scoring.bonus_points(state, seat, each), each) for each in hand)
    to_go = state.rules.target - max(state.points)
    is_due = len(hand) > 1 or marker.per == "once" or horizon(state) == 1 or to_go < 2 * TURN
    return [ScoreBonus(marker) if points >= (1 if is_due else GOOD_BONUS) else PASS]
