"""What a turn is worth, and so what to bid; and when to cash a bonus marker."""

from collections.abc import Sequence

from mcnb.games.heart_of_africa import scoring
from mcnb.games.heart_of_africa.components import PLAIN
from mcnb.games.heart_of_africa.moves import PASS, Bid, Move, ScoreBonus
from mcnb.games.heart_of_africa.rules import auction
from mcnb.games.heart_of_africa.standard.worth import TURN, horizon, income
from mcnb.games.heart_of_africa.state import State, Step

PER_POINT = 1.0  # the influence that it offers for a point of a turn's worth
POINTS_SHARE = 0.35  # of the worth, the most that it pays in points
SPARE_TRADER = 1.0  # what a trader who isn't needed at home will add to the score
ACTION_POINT, FUNCTION = 0.4, 1.2
GOOD_BONUS = 4


def sure_score(state: State, seat: int) -> int:
    """About what `seat` would score without doing anything."""
    neutrals = sum([state.neutrals.get(region, 0) for region in state.traders[seat]])
    held = sum([income(state, region) for region in state.controlled(seat)])
    return held + neutrals * state.components.scoring.per_neutral


def spare_traders(state: State, seat: int) -> int:
    return sum(state.traders[seat].values()) - len(state.traders[seat])


def turn_worth(state: State, seat: int) -> float:
    """The points that the turn on sale would bring `seat`, now and later. Public facts alone go in."""
    pair = sum(
        max(each.points * ACTION_POINT, 0 if each.function == PLAIN else FUNCTION) for each in state.queue[0]
    )
    growth = (min(spare_traders(state, seat), 4) * SPARE_TRADER + pair / 2) * horizon(state)
    return max(sure_score(state, seat), 0) + growth


def _winning_limit(state: State, seat: int, extra: int) -> int:
    """The highest bid after which the turn would still win the game, or 0."""
    margin = state.points[seat] + sure_score(state, seat) + extra - state.rules.target
    return min(state.influence[seat] + margin, auction.bid_limit(state, seat)) if margin >= 0 else 0


def _limit(state: State, seat: int) -> int:
    """The most that the turn is worth paying, with some influence held back for the turn itself."""
    worth, influence = turn_worth(state, seat), state.influence[seat]
    reserve = min(2 * spare_traders(state, seat), 6) if horizon(state) > 1 else 0
    limit = min(worth * PER_POINT, influence - reserve)
    if sure := max(sure_score(state, seat), 0) if not reserve else 0:
        limit = min(worth * PER_POINT, influence + sure * POINTS_SHARE)
    return max(min(int(limit), auction.bid_limit(state, seat)), _winning_limit(state, seat, 0))


def _can_win(state: State, seat: int | None) -> bool:
    return seat is not None and _winning_limit(state, seat, 2) > 0


def bid(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """Just enough to deter those still to speak, if the turn is worth that."""
    seat, least = step.seat, auction.high_bid(state) + 1
    later = state.standings[len(state.bids) + 1 :]
    bonus = max([scoring.bonus_points(state, seat, each) for each in state.bonuses[seat]], default=0)
    if winning := _winning_limit(state, seat, bonus):
        limit, needed = winning, max([auction.bid_limit(state, rival) for rival in later], default=0)
    else:
        limit, needed = _limit(state, seat), max([_limit(state, rival) for rival in later], default=0)
    if _can_win(state, auction.high_bidder(state)) or any(_can_win(state, rival) for rival in later):
        limit = max(limit, _safe_limit(state, seat))
    amount = min(max(least, needed), limit)
    is_free = seat == state.standings[-1] and least == 1  # HA-4.5
    return [PASS if amount < least or is_free else Bid(amount)]


def _safe_limit(state: State, seat: int) -> int:
    """The highest bid whose points lift no rival to the target."""
    room = state.rules.target - 1 - max(state.points[rival] for rival in state.rivals(seat))
    return min(state.influence[seat] + room * (state.players - 1), auction.bid_limit(state, seat))


def bonus(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """The best marker, if it is good or there may be no other turn for it."""
    seat, hand = step.seat, state.bonuses[step.seat]
    if not hand:
        return [PASS]
    points, marker = max((scoring.bonus_points(state, seat, each), each) for each in hand)
    to_go = state.rules.target - max(state.points)
    is_due = len(hand) > 1 or marker.per == "once" or horizon(state) == 1 or to_go < 2 * TURN
    return [ScoreBonus(marker) if points >= (1 if is_due else GOOD_BONUS) else PASS]
