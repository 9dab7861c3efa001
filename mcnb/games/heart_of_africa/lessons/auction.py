"""The lesson on the auction, whose price goes to the losers."""

from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.rules.rounds import is_won
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.lessons.words import INFLUENCE, POINTS, lesson, reading, say, wording
from mcnb.games.heart_of_africa.tables import BLUE, RED, YOU, player, table
from mcnb.teach import EventFilter, Outcome, Play, Position, Predict, Reading, after

_HOMES = ("niger-delta", "cape", "lower-nile", "swahili-coast")
_FAILED = -1000  # below any price, and any bid


def _table(points: tuple[int, ...], influence: tuple[int, ...], round: int) -> Position:
    seats = zip(points, influence, _HOMES, strict=True)
    return table(*(player(vp, cash, {home: 5}) for vp, cash, home in seats), pair="3, 2", round=round)


def _cheapest_win(outcome: Outcome) -> Reading:
    sold: facts.Sold = outcome.event.fact
    buyer, price = outcome.event.seat or 0, sold.influence + sold.points
    if buyer != outcome.seat:
        return Reading(_FAILED, say("sold.away", name=outcome.names[buyer], price=price))
    return Reading(-price, say("sold" if price else "sold.free", price=price))


def _pool_share(outcome: Outcome) -> Reading:
    shared: facts.PoolShared = outcome.event.fact
    slips = {"with-you": shared.pool // (shared.rivals + 1), "rounded-up": shared.each + 1}
    return reading("pool", shared.each, slips, **shared._asdict())


def _points_bid(outcome: Outcome) -> Reading:
    bid: facts.BidMade = outcome.event.fact
    return reading("points-bid", bid.points, {"all": bid.amount}, **bid._asdict())


def _reds_share(outcome: Outcome) -> Reading:
    sold: facts.Sold = outcome.event.fact
    each, left = divmod(sold.points, len(sold.shares) - 1)
    return reading("shares", sold.shares[RED], {"even": each}, points=sold.points, each=each, left=left)


def _highest_safe_bid(outcome: Outcome) -> Reading:
    sold: facts.Sold = outcome.event.fact
    state: State = outcome.after
    if outcome.event.seat != outcome.seat:
        return _cheapest_win(outcome)
    price = sold.influence + sold.points
    values = {"price": price, "points": sold.points, "share": sold.shares[BLUE], "total": state.points[BLUE]}
    if is_won(state):
        return Reading(_FAILED, say("safe-bid.lost", **values))
    return Reading(price, say("safe-bid", **values))


_FIRST = _table((5, 8, 7, 6), (12, 12, 12, 12), round=1)
_OPEN = after(_FIRST, "bid 3", "pass", "bid 6")
_SHORT = after(_table((12, 20, 17, 9), (4, 16, 15, 13), round=9), "bid 6", "bid 8")

AUCTION = lesson(
    "africa-auction",
    Play(
        **wording("africa-auction.bid"),
        position=_OPEN,
        until=EventFilter(facts.Sold),
        measure=_cheapest_win,
        rules=("HA-4.2",),
        mentions=("HA-1.1", "HA-3.1", "HA-4.1"),
        marks=("auction",),
    ),
    Predict(
        **wording("africa-auction.pool"),
        position=after(_OPEN, "bid 7"),
        script=("neutral hoggar", "done", "done"),
        until=EventFilter(facts.PoolShared),
        measure=_pool_share,
        unit=INFLUENCE,
        rules=("HA-10.1",),
        marks=("pool",),
        untaught=("HA-5.1", "HA-5.3", "HA-5.8", "HA-9.7"),
    ),
    Predict(
        **wording("africa-auction.points"),
        position=_SHORT,
        script=("bid 9",),
        until=EventFilter(facts.BidMade, YOU),
        measure=_points_bid,
        unit=POINTS,
        rules=("HA-4.3",),
        marks=(f"player {YOU}",),
    ),
    Predict(
        **wording("africa-auction.shares"),
        position=after(_SHORT, "bid 9"),
        until=EventFilter(facts.Sold),
        measure=_reds_share,
        unit=POINTS,
        rules=("HA-4.4",),
        marks=(f"player {RED}",),
    ),
    Play(
        **wording("africa-auction.free"),
        position=after(_FIRST, "pass", "pass", "pass"),
        until=EventFilter(facts.Sold),
        measure=_cheapest_win,
        rules=("HA-4.5",),
        mentions=("HA-1.4",),
        marks=("auction",),
    ),
    Play(
        **wording("africa-auction.end"),
        position=after(_table((30, 40, 35, 33), (4, 3, 20, 21), round=21), "bid 3", "bid 5", "pass"),
        until=EventFilter(facts.Sold),
        measure=_highest_safe_bid,
        rules=("HA-4.4", "HA-10.2"),
        marks=(f"player {BLUE}", f"player {YOU}"),
    ),
)
