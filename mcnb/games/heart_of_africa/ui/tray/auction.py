"""The bids, the sale, and the pool going out to those who didn't get the turn."""

from collections.abc import Sequence

from mcnb.games.heart_of_africa.engine import facts, moves
from mcnb.games.heart_of_africa.engine.rules.auction import high_bidder, payment
from mcnb.games.heart_of_africa.engine.scoring import tally
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.ui.pieces import described, option, seat_token
from mcnb.games.heart_of_africa.ui.style import say, signed, unless_hidden
from mcnb.games.heart_of_africa.ui.tray.parts import numbers, offered, panel, passing, row, table
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, classes, el


def bidding(scene: Scene) -> Element:
    state: State = scene.view.state
    bids = offered(scene, moves.Bid)
    dear = {move for move in bids if payment(state, scene.view.seat or 0, move.amount)[1]}
    chips = [
        *(option(scene, move, label, cls="double") for move, label in passing(scene)),
        *(option(scene, move, move.amount, cls=classes(dear=move in dear)) for move in bids),
    ]
    return panel(
        scene,
        "auction",
        say("auction"),
        described(state.queue[0], state.components),
        _bidders(scene),
        bool(bids) and numbers(chips),
        bool(dear) and el("p.aside", el("span.dear", min(dear).amount), say("auction.dear")),
    )


def _bidders(scene: Scene) -> Element:
    """In the order in which they speak."""
    state: State = scene.view.state

    def bid(place: int, seat: int) -> Element:
        said = (state.bids[place] or say("auction.passed")) if place < len(state.bids) else "…"
        return el(
            "span.bid", said, cls=classes(highest=seat == high_bidder(state), due=place == len(state.bids))
        )

    worth = [signed(tally(state, seat).total) for seat in state.standings]
    return table(
        _heads(scene, state.standings),
        row(say("auction.bid"), *(bid(*each) for each in enumerate(state.standings))),
        "tally" not in scene.hidden_parts
        and row(say("auction.worth"), *worth, title=say("auction.worth.about")),
        cls="by-seat",
    )


def _heads(scene: Scene, seats: Sequence[int]) -> Element:
    return row(None, *(el("span", seat_token(scene, seat), title=scene.names[seat]) for seat in seats))


def sale(scene: Scene, sold: facts.Sold) -> Element:
    state: State = scene.view.state
    buyer, price = scene.actor or 0, sold.influence + sold.points
    changes = [-sold.points if seat == buyer else share for seat, share in enumerate(sold.shares)]
    parts = row(say("sale.pool"), sold.influence), row(say("sale.points"), sold.points)
    return panel(
        scene,
        "auction",
        [seat_token(scene, buyer), say("sale" if price else "sale.free", price=price)],
        described(sold.pair, state.components),
        bool(price) and table(parts),
        bool(sold.points) and _shares(scene, say("sale.shares"), changes),
    )


def sharing(scene: Scene, shared: facts.PoolShared) -> Element:
    amounts = [0 if seat == scene.actor else shared.each for seat in range(len(scene.names))]
    rows = [
        row(say("sharing.pool"), shared.pool),
        row(say("sharing.each", rivals=shared.rivals), unless_hidden(scene, "shares", shared.each)),
        row(say("sharing.left"), unless_hidden(scene, "shares", shared.left)),
    ]
    return panel(scene, "pool", say("sharing"), table(rows), _shares(scene, say("sums.influence"), amounts))


def _shares(scene: Scene, label: Content, amounts: Sequence[int]) -> Element:
    figures = [unless_hidden(scene, "shares", signed(amount)) for amount in amounts]
    return table(_heads(scene, range(len(amounts))), row(label, *figures), cls="by-seat")
