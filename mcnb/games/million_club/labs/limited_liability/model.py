"""A coin that moves the price of factories, and what the Exchange does in ordinary games."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count
from statistics import fmean
from typing import NamedTuple

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.labs.prepared import cards_worth, payout_events, prepared
from mcnb.teach import Estimate, Event, engine, quick, statistics

PRICES = {"factories": 10, "raw-materials": 10, "transport": 8}
SAFE, GAMBLE = "raw-materials", "factories"  # the margin of raw materials doesn't depend on factories
COIN = (+1, -1)
YELLOW = 0

_RICHEST = 12  # M a pawn: enough to cover the worst loss

ENGINE = engine("million-club")
BOTS = (quick.VETERAN, quick.BEGINNER)
GAMES = 150  # for each bot


class Payout(NamedTuple):
    """What the Exchange does to the player, in M."""

    amount: int  # what changes hands
    forgiven: int


@cache
def exchange(factories: int, sector: str, pawns: int, cash: int) -> Payout:
    """Plays a round at this price of factories, up to the payout for Yellow's pawns in `sector`."""
    prices = PRICES | {"factories": factories}
    cards = [card for type, price in prices.items() for card in cards_worth(type, price)]
    first, blue = f"exchange {sector}", f"exchange {SAFE}"
    second = first if pawns == 2 else "industries"
    game = prepared(
        players=[{"cash": cash}, {"cash": 7, "industries": cards}],
        moves=[f"place {place}" for place in (first, blue, second, blue)],
    )
    told = [event.fact for event in game.events if event.seat == YELLOW]
    return Payout(
        amount=sum(fact.amount for fact in told if isinstance(fact, facts.Payout)),
        forgiven=sum(fact.owed - fact.paid for fact in told if isinstance(fact, facts.Forgiven)),
    )


@dataclass(frozen=True)
class Gamble:
    shock: int
    pawns: int  # all in the same sector
    is_collected: bool  # the player still owes what the Exchange would forgive

    @property
    def prices(self) -> list[int]:
        """The price of factories on each side of the coin."""
        return [PRICES["factories"] + side * self.shock for side in COIN]

    @property
    def purses(self) -> range:
        """The amounts of cash that are worth a look."""
        return range(0, _RICHEST * self.pawns + 1, self.pawns)

    def payouts(self, sector: str, cash: int) -> list[Payout]:
        """On each side of the coin."""
        paid = [exchange(price, sector, self.pawns, cash) for price in self.prices]
        return [Payout(each.amount - each.forgiven, 0) for each in paid] if self.is_collected else paid

    def expected(self, sector: str, cash: int) -> float:
        return fmean(each.amount for each in self.payouts(sector, cash))

    def subsidy(self, sector: str, cash: int) -> float:
        """What the bank expects to write off."""
        return fmean(each.forgiven for each in self.payouts(sector, cash))

    def edge(self, sector: str, cash: int) -> float:
        """What `sector` brings more than the safe one, on average."""
        return self.expected(sector, cash) - self.expected(SAFE, cash)

    def threshold(self, sector: str = GAMBLE) -> int:
        """Below this cash `sector` beats the safe one. With 0 it never does."""
        return next(cash for cash in count() if self.edge(sector, cash) <= 0)

    def cover(self, sector: str = GAMBLE) -> int:
        """The least cash with which nothing is ever forgiven."""
        return next(cash for cash in count() if not self.subsidy(sector, cash))


DEFAULT = Gamble(shock=8, pawns=1, is_collected=False)


class Tally(NamedTuple):
    """What the Exchange did in one game, or in several. A payout is one player's in one round."""

    payouts: int
    losses: int
    defaults: int  # losses beyond the player's cash
    amount: int  # M that the players received, less those that they paid
    forgiven: int  # M


def tally(events: Sequence[Event]) -> Tally:
    payouts = [event.fact for event in events if isinstance(event.fact, facts.Payout)]
    defaults = [event.fact for event in events if isinstance(event.fact, facts.Forgiven)]
    return Tally(
        payouts=len(payouts),
        losses=sum(sum(margin.each * margin.pawns for margin in each.margins) < 0 for each in payouts),
        defaults=len(defaults),
        amount=sum(each.amount for each in payouts),
        forgiven=sum(each.owed - each.paid for each in defaults),
    )


@lru_cache(maxsize=8 * GAMES)
def play(bot: quick.QuickBot, seed: int) -> Tally:
    """A whole game with `bot` in every seat. No control changes it, so it is remembered."""
    return tally(payout_events(bot, seed))


def total(games: Sequence[Tally]) -> Tally:
    return Tally(*map(sum, zip(*games, strict=True)))


def share_with_default(games: Sequence[Tally]) -> Estimate:
    """Games are independent trials, which the payouts of one game are not."""
    return statistics.wilson(sum(game.defaults > 0 for game in games), len(games))
