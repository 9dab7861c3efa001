"""A shock to prices, at the Exchange and in a textbook's chain, and what the Exchange costs the bank."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from mcnb.core.chance import Chance
from mcnb.games.million_club.engine.components import HouseRules, Industry
from mcnb.games.million_club.engine.facts import Payout
from mcnb.games.million_club.engine.rules import exchange, rotations
from mcnb.games.million_club.engine.state import Pawn, State, Step
from mcnb.games.million_club.labs.prepared import payout_events
from mcnb.teach import Event, engine, quick

Shock = Mapping[str, int]  # levels up or down, by type

CHAIN = ("raw-materials", "factories", "transport")  # each supplies the next
LEVELS = {"raw-materials": (3, 2, 2, 2), "factories": (3, 3, 3, 3), "transport": (2, 2, 2, 2)}

# One player owns every industry. Each of the others owns none, and has a pawn at the Exchange.
OWNER = 0
TRADERS = dict(zip(CHAIN, (1, 2, 3), strict=True))

ENGINE = engine("million-club")
BOTS = ("veteran", "random")
GAMES = 60  # for each bot


class Change(NamedTuple):
    """What a shock does to one sector."""

    price: float
    margin: float


def table(shock: Shock) -> State:
    """The lab's table, after the owner has developed or run down one card for each level of the shock."""
    state = State.empty(1 + len(TRADERS), HouseRules(), Chance(0))
    state.cash = [20] * state.players  # enough for any loss
    state.pawns["exchange"] = tuple(Pawn(seat, sector) for sector, seat in TRADERS.items())
    for type, levels in LEVELS.items():
        cards, turns = [Industry(type, level) for level in levels], shock.get(type, 0)
        for card in cards:
            state.add_industry(OWNER, card)
        for card in cards[: abs(turns)]:
            if turns > 0:
                rotations.develop(state, OWNER, card, "MC-2.2")
            else:
                rotations.withdraw(state, OWNER, card)
    return state


def payouts(state: State) -> list[int]:
    """What the Exchange pays each seat."""
    paid = state.copy()
    exchange.resolve(paid, Step("resolve-exchange"))
    return [after - before for before, after in zip(state.cash, paid.cash, strict=True)]


def in_the_game(shock: Shock) -> dict[str, Change]:
    before, after = table({}), table(shock)
    return {
        type: Change(after.prices[type] - before.prices[type], after.margin(type) - before.margin(type))
        for type in CHAIN
    }


def in_a_textbook(shock: Shock, pass_through: float) -> dict[str, Change]:
    """Each stage adds a share of the change in its cost to its own price. Households pay the last price."""
    changes, cost = {}, 0.0
    for type in CHAIN:
        price = shock.get(type, 0) + pass_through * cost
        changes[type] = Change(price, price - cost)
        cost = price
    return changes


class Takings(NamedTuple):
    """Of all players at the Exchange in one game."""

    pawns: int
    gaining_pawns: int  # those that were paid a positive margin
    margins: int
    paid: int  # more than the margins by the debts that were forgiven


def takings(events: Iterable[Event]) -> Takings:
    payouts = [event.fact for event in events if isinstance(event.fact, Payout)]
    margins = [margin.each for payout in payouts for margin in payout.margins for _ in range(margin.pawns)]
    gaining = sum(margin > 0 for margin in margins)
    return Takings(len(margins), gaining, sum(margins), sum(payout.amount for payout in payouts))


@lru_cache(maxsize=8 * GAMES)
def played(bot: str, seed: int) -> Takings:
    """A whole game with `bot` in every seat. No control changes it, so it is remembered."""
    lots = Random(seed)
    by_lot = quick.QuickBot("random", lambda engine, state, options: lots.choice(options))
    return takings(payout_events(by_lot if bot == "random" else quick.VETERAN, seed))
