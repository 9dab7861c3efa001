"""What a turn is worth, and so what to bid; and when to cash a bonus marker."""

from collections.abc import Sequence

from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.bots.standard.memory import kept_while_same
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

_PASSING = (PASS,)


def turn_worth(state: State, seat: int) -> float:
    """The points that the turn on sale would bring `seat`, now and later. Public facts alone go in."""
    return _appraisal(state).worths[seat]


class _Appraisal:
    """What all can work out about the turn on sale, whatever is bid. Lists are by seat."""

    def __init__(self, state: State) -> None:
        self.worths: list[float] = []
        self.allowed: list[int] = []  # the highest bid
        self.limits: list[int] = []  # the most that the turn is worth paying
        self.margins: list[int] = []  # by how much the turn would pass the target, without doing anything
        self.threats: list[int] = []  # the seats that might win the game with it
        turns, pair, target = horizon(state), state.queue[0], state.rules.target
        for seat, sure in enumerate(scoring.totals(state)):
            influence, gain, allowed = (
                state.influence[seat],
                sure if sure > 0 else 0,
                auction.bid_limit(state, seat),
            )
            worth = gain + _growth(pair, spare_traders(state, seat)) * turns
            limit = int(min(worth * PER_POINT + influence * WEALTH, influence + gain * POINTS_SHARE, allowed))
            if (margin := state.points[seat] + sure - target) + UNSEEN_BONUS >= 0:
                limit = max(limit, _winning_limit(state, seat, margin))
                if _winning_limit(state, seat, margin + UNSEEN_BONUS):
                    self.threats.append(seat)
            self.worths.append(worth)
            self.allowed.append(allowed)
            self.limits.append(limit)
            self.margins.append(margin)


def _all_but_bids(state: State) -> object:
    counts = [*map(dict.copy, (*state.traders, state.neutrals, state.prices))], state.points + state.influence
    return state.round, counts, state.standings, state.queue, state.tiles, state.posts, state.rules


_appraisal = kept_while_same(_Appraisal, _all_but_bids)


@shared
def _growth(pair: Pair, spare: int) -> float:
    """What a turn with these markers and spare traders adds to each scoring."""
    markers = [max(each.points * ACTION_POINT, FUNCTION * (each.function != PLAIN)) for each in pair]
    return min(spare, 4) * SPARE_TRADER + sum(markers)


def _winning_limit(state: State, seat: int, margin: int) -> int:
    """The highest bid after which a turn that passes the target by that `margin` would still win, or 0."""
    return min(state.influence[seat] + margin, auction.bid_limit(state, seat)) if margin >= 0 else 0


def bid(state: State, step: Step, options: Sequence[Move] = ()) -> Sequence[Move]:
    """Just enough to deter those still to speak, if the turn is worth that or a rival would win with it."""
    seat, high, later = step.seat, auction.high_bid(state), state.standings[len(state.bids) + 1 :]
    if not (high or later):
        return _PASSING  # HA-4.5
    known = _appraisal(state)
    margin = known.margins[seat]
    if limit := _winning_limit(state, seat, margin + scoring.best_bonus(state, seat, wanted=-margin)):
        rivals_limits = known.allowed
    else:
        limit, rivals_limits = known.limits[seat], known.limits
        if known.threats and any(
            each in later or each == auction.high_bidder(state) for each in known.threats
        ):
            limit = known.allowed[seat]
    if limit <= high:
        return _PASSING
    if limit > (influence := state.influence[seat]):  # the rest is points, which must let no rival win
        room = state.rules.target - 1 - max(map(state.points.__getitem__, state.rivals(seat)))
        limit = min(limit, influence + room * (state.players - 1))
    amount = high + 1
    for rival in later:
        if rivals_limits[rival] > amount:
            amount = rivals_limits[rival]
    amount = limit if limit < amount else amount
    if state.rules.own:
        left = [move.amount for move in options if isinstance(move, Bid) and move.amount <= limit]
        amount = min([each for each in left if each >= amount], default=max(left, default=0))
    return _bidding(amount) if amount > high else _PASSING


@shared
def _bidding(amount: int) -> tuple[Bid]:
    return (Bid(amount),)


def bonus(state: State, step: Step, options: Sequence[Move] = ()) -> Sequence[Move]:
    """The best marker, if it is good or there may be no other turn for it."""
    seat, hand = step.seat, state.bonuses[step.seat]
    if not hand:
        return [PASS]
    points, marker = max((scoring.bonus_points(state, seat, each), each) for each in hand)
    to_go = state.rules.target - max(state.points)
    is_due = len(hand) > 1 or marker.per == "once" or horizon(state) == 1 or to_go < 2 * TURN
    return [ScoreBonus(marker) if points >= (1 if is_due else GOOD_BONUS) else PASS]
