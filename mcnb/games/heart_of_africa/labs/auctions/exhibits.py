"""The charts: what a price brings, what a place in the order brings, the stakes, and real auctions."""

from collections.abc import Sequence

from mcnb.analysis.statistics import Estimate, clustered_mean
from mcnb.core.text import Text
from mcnb.course.labs.estimates import estimated
from mcnb.course.labs.exhibits import Mark, Plot, Series
from mcnb.games.heart_of_africa.labs.auctions.bidding import WORTH, WORTHS, Auction
from mcnb.games.heart_of_africa.labs.auctions.contest import PRIZE, Contest
from mcnb.games.heart_of_africa.labs.auctions.records import Record
from mcnb.games.heart_of_africa.labs.auctions.words import say


def gains(auction: Auction) -> Plot:
    prices = range(WORTH + 1)
    lines = [
        Series(say("gains.winner"), prices, [WORTH - price for price in prices]),
        Series(say("gains.loser"), prices, [auction.receipt(price) for price in prices]),
    ]
    mark = Mark("x", auction.limit(), say("gains.limit", price=auction.limit()))
    return Plot("lines", say("gains", worth=WORTH), say("gains.x"), say("gains.y"), lines, [mark])


def places(auction: Auction) -> Plot:
    cases = {"own": WORTHS, "same": [WORTH]}
    bars = [
        Series(
            say(f"places.{key}", low=min(worths), high=max(worths)),
            _place_names(auction.players),
            [each.gain for each in auction.prospects(worths)],
        )
        for key, worths in cases.items()
    ]
    return Plot("bars", say("places"), say("places.x"), say("places.y"), bars)


def stakes(contest: Contest) -> Plot:
    highest = max(stake for mix in contest.mixes for stake, chance in enumerate(mix) if chance)
    amounts = range(max(highest, PRIZE) + 1)
    bars = [
        Series(say(f"stakes.{side}"), amounts, mix[: len(amounts)])
        for side, mix in zip(("attacker", "defender"), contest.mixes, strict=True)
    ]
    return Plot("bars", say("stakes", prize=PRIZE), say("stakes.x"), say("stakes.y"), bars, percent=("y",))


def winners(games: Sequence[Record], players: int) -> Plot:
    bars = [estimated(say("winners.y"), _place_names(players), shares_by_place(games))]
    par = Mark("y", 1 / players, say("winners.par"))
    return Plot("bars", say("winners"), say("places.x"), say("winners.y"), bars, [par], percent=("y",))


def shares_by_place(games: Sequence[Record]) -> list[Estimate]:
    """Of the auctions that each place in the bidding order won."""
    places = range(1, games[0].sales[0].bidders + 1)
    return [share([[sale.place == place for sale in game.sales] for game in games]) for place in places]


def share(games: Sequence[Sequence[float]]) -> Estimate:
    """How often something was so, with a game as one sample."""
    value, low, high = clustered_mean(games)
    return Estimate(value, max(low, 0), min(high, 1))


def _place_names(players: int) -> list[Text]:
    return [*(say(f"place.{place}") for place in range(1, players)), say("place.last")]
