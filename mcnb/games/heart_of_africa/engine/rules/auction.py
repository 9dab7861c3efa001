"""HA-4: the auction for the next turn."""

from mcnb.core.frozen import few, shared
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.moves import PASS, Bid, Pass
from mcnb.games.heart_of_africa.engine.rules import rounds
from mcnb.games.heart_of_africa.engine.state import State, Step, step_of

_bid = few(Bid)


def high_bid(state: State) -> int:
    return max(state.bids) if state.bids else 0


def high_bidder(state: State) -> int | None:
    return state.standings[state.bids.index(high_bid(state))] if any(state.bids) else None


def bid_limit(state: State, seat: int) -> int:
    """HA-4.3."""
    if seat == state.standings[0]:
        return state.influence[seat]
    points, most = state.points[seat], state.components.max_bid_victory_points
    return state.influence[seat] + (points if points < most else most)


def payment(state: State, seat: int, amount: int) -> tuple[int, int]:
    """HA-4.3: the influence and the points that cover a bid."""
    influence = state.influence[seat]
    return (amount, 0) if amount <= influence else (influence, amount - influence)


def shares(state: State, seat: int, points: int) -> tuple[int, ...]:
    """HA-4.4: by seat, who gets how many of the points that `seat` pays."""
    return _shares(state.standings, seat, points) if points else (0,) * state.players


@shared
def _shares(standings: tuple[int, ...], seat: int, points: int) -> tuple[int, ...]:
    each, left_over = divmod(points, len(standings) - 1)
    from_below = [rival for rival in reversed(standings) if rival != seat]
    return tuple(
        0 if other == seat else each + (other in from_below[:left_over]) for other in range(len(standings))
    )


def has_just_opened(state: State) -> bool:
    """Whether nobody has had a choice yet in this round."""
    if state.phase != "auction":
        return False
    if state.bids and not state.rules.own and state.influence[state.standings[0]]:
        return False  # the usual case, quickly
    for place in range(len(state.bids)):
        if len(allowed_bids(state, state.standings[place], state.bids[:place])) != 1:
            return False
    return True


def allowed_bids(state: State, seat: int, before: tuple[int, ...]) -> tuple[Bid | Pass, ...]:
    """The options that `seat` has after the bids `before`, less those that own rules take away."""
    if not state.rules.own.has("allows"):
        return _bids(max(before, default=0) + 1, bid_limit(state, seat))
    table = state.copy()
    table.bids = before
    return state.rules.own.options_at(table, step_of("bid", seat))


def bids(state: State, step: Step) -> tuple[Bid | Pass, ...]:
    """HA-4.2."""
    return _bids(high_bid(state) + 1, bid_limit(state, step.seat))


@shared
def _bids(least: int, most: int) -> tuple[Bid | Pass, ...]:
    return (PASS, *map(_bid, range(least, most + 1)))


def speak(state: State, step: Step, move: Bid | Pass) -> None:
    """HA-4.1."""
    amount = move.amount if isinstance(move, Bid) else 0
    state.bids += (amount,)
    if state.log:
        fact = facts.bid_made(amount, *payment(state, step.seat, amount)) if amount else facts.passed("bid")
        state.log.add("HA-4.2" if amount else "HA-4.1", step.seat, fact)


def sell(state: State, step: Step) -> None:
    """HA-4.4, HA-4.5."""
    price = high_bid(state)
    seat = state.standings[state.bids.index(price) if price else -1]
    influence, points = payment(state, seat, price)
    received = shares(state, seat, points)
    state.pay(seat, influence)
    if points:
        for other, share in enumerate(received):
            change = -points if other == seat else share
            state.points[other] += change
            state.traded[other] += change
        state.sort_standings()
    pair, state.queue = state.queue[0], state.queue[1:]
    state.active, state.winning_bid, state.won, state.bids = seat, price, tuple(sorted(pair)), ()
    if state.log:
        state.log.add("HA-4.4" if price else "HA-4.5", seat, facts.Sold(pair, influence, points, received))
    if rounds.is_won(state):
        rounds.win(state)
    else:
        state.agenda.append(step_of("begin-turn", seat))
