"""The auctions and palavers of a game that was played, by bots or by a class."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mcnb.games.heart_of_africa.engine import facts
from mcnb.teach import Event


class Sale(NamedTuple):
    round: int
    bidders: int
    place: int  # the winner's in the bidding order, from 1
    price: int
    in_points: int  # of the price
    scored: int | None  # by the turn; None if the game ended with the payment

    def went_to(self, place: str) -> bool:
        return self.place == (1 if place == "first" else self.bidders)


class Clash(NamedTuple):
    """A palaver with a rival from which nobody retreated."""

    round: int
    winners_stake: int
    losers_stake: int
    attacker_won: bool


class Record(NamedTuple):
    sales: Sequence[Sale]
    clashes: Sequence[Clash]

    def wins(self, place: str) -> list[float]:
        """For each auction, 1 if it went to the "first" or the "last" bidder, and 0 if not."""
        return [float(sale.went_to(place)) for sale in self.sales]

    def scored(self, place: str) -> list[int]:
        """By each turn that went there."""
        return [sale.scored for sale in self.sales if sale.went_to(place) and sale.scored is not None]

    def last_over_first(self) -> list[float]:
        return [last - first for last, first in zip(self.wins("last"), self.wins("first"), strict=True)]

    def rows(self) -> list[dict[str, Any]]:
        sales = [{"what": "auction", **each._asdict()} for each in self.sales]
        return [*sales, *({"what": "palaver", **each._asdict()} for each in self.clashes)]


COLUMNS = tuple(dict.fromkeys(("what", *Sale._fields, *Clash._fields)))
STEPS = frozenset(["next-round", "bid", "sell", "reveal", "bonus"])  # those whose events `record` reads


def record(events: Iterable[Event], players: int) -> Record:
    """An auction that was under way when the events begin is left out."""
    sales: list[Sale] = []
    clashes: list[Clash] = []
    spoken: list[int | None] = []
    for event in events:
        fact = event.fact
        match type(fact):  # far quicker than patterns of classes
            case facts.BidMade | facts.Passed if event.phase == "auction":
                spoken.append(event.seat)
            case facts.RoundBegan:
                spoken = []
            case facts.Sold if len(spoken) == players:
                place = spoken.index(event.seat) + 1
                sales.append(
                    Sale(event.round, players, place, fact.influence + fact.points, fact.points, None)
                )
            case facts.Scored if sales and sales[-1].round == event.round:
                sales[-1] = sales[-1]._replace(scored=fact.tally.total)
            case facts.Revealed if not any(each.retreat for each in fact.stakes):
                has_won = fact.winner == fact.sides[0]
                won, lost = fact.stakes if has_won else fact.stakes[::-1]
                clashes.append(Clash(event.round, won.influence, lost.influence, has_won))
    return Record(sales, clashes)
