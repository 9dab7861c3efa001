"""What the lab shows: its exhibits, findings and rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from mcnb.games.heart_of_africa.labs.auctions.bidding import DEFAULT, WORTH, WORTHS, Auction
from mcnb.games.heart_of_africa.labs.auctions.contest import PRIZE, STAKES, Contest
from mcnb.games.heart_of_africa.labs.auctions.records import COLUMNS, Record
from mcnb.teach import (
    Estimate,
    Finding,
    Mark,
    Measure,
    Plot,
    Result,
    Series,
    Text,
    estimated,
    joined,
    statistics,
    tidy,
    verdict,
    with_interval,
    wording,
)

say = wording(__file__)

_COLUMNS = ("source", "game", *COLUMNS, "side", "stake", "chance", "gain")


def result(auction: Auction, contest: Contest, games: Sequence[Record]) -> Result:
    change = auction.limit() - DEFAULT.limit()
    figures = {"worth": WORTH, "low": min(WORTHS), "high": max(WORTHS), "prize": PRIZE, "most": max(STAKES)}
    return Result(
        exhibits=[
            gains_plot(auction),
            places_plot(auction),
            stakes_plot(contest),
            winners_plot(games, auction.players),
        ],
        findings=[
            limit(auction),
            order(auction),
            palaver(contest),
            in_play(games),
        ],
        rows=tidy(_COLUMNS, _rows(auction, contest, games)),
        method=say("method", games=len(games), **figures),
        answer="lower" if change < 0 else "higher" if change > 0 else "same",
    )


def _rows(auction: Auction, contest: Contest, games: Sequence[Record]) -> Iterator[dict[str, Any]]:
    for price in range(WORTH + 1):
        for side, gain in (("winner", WORTH - price), ("loser", auction.receipt(price))):
            yield {"source": "price", "price": price, "side": side, "gain": gain}
    for source, worths in (("own-worth", WORTHS), ("same-worth", [WORTH])):
        for place, (wins, expected) in enumerate(auction.prospects(worths), start=1):
            yield {"source": source, "place": place, "chance": wins, "gain": expected}
    for side, mix in zip(("attacker", "defender"), contest.mixes, strict=True):
        for stake, chance in enumerate(mix):
            yield {"source": "contest", "side": side, "stake": stake, "chance": chance}
    for number, game in enumerate(games, start=1):
        yield from ({"source": "bots", "game": number, **row} for row in game.rows())


def gains_plot(auction: Auction) -> Plot:
    prices = range(WORTH + 1)
    lines = [
        Series(say("gains.winner"), prices, [WORTH - price for price in prices]),
        Series(say("gains.loser"), prices, [auction.receipt(price) for price in prices]),
    ]
    mark = Mark("x", auction.limit(), say("gains.limit", price=auction.limit()))
    return Plot("lines", say("gains", worth=WORTH), say("gains.x"), say("gains.y"), lines, [mark])


def places_plot(auction: Auction) -> Plot:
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


def stakes_plot(contest: Contest) -> Plot:
    highest = max(stake for mix in contest.mixes for stake, chance in enumerate(mix) if chance)
    amounts = range(max(highest, PRIZE) + 1)
    bars = [
        Series(say(f"stakes.{side}"), amounts, mix[: len(amounts)])
        for side, mix in zip(("attacker", "defender"), contest.mixes, strict=True)
    ]
    return Plot("bars", say("stakes", prize=PRIZE), say("stakes.x"), say("stakes.y"), bars, percent=("y",))


def winners_plot(games: Sequence[Record], players: int) -> Plot:
    bars = [estimated(say("winners.y"), _place_names(players), shares_by_place(games))]
    par = Mark("y", 1 / players, say("winners.par"))
    return Plot("bars", say("winners"), say("places.x"), say("winners.y"), bars, [par], percent=("y",))


def shares_by_place(games: Sequence[Record]) -> list[Estimate]:
    """Of the auctions that each place in the bidding order won."""
    places = range(1, games[0].sales[0].bidders + 1)
    return [_how_often([[sale.place == place for sale in game.sales] for game in games]) for place in places]


def _how_often(games: Sequence[Sequence[float]]) -> Estimate:
    """How often something was so, with a game as one sample."""
    value, low, high = statistics.clustered_mean(games)
    return Estimate(value, max(low, 0), min(high, 1))


def _place_names(players: int) -> list[Text]:
    return [*(say(f"place.{place}") for place in range(1, players)), say("place.last")]


def limit(auction: Auction) -> Finding:
    price = auction.limit()
    claim = "bid-less" if price < WORTH else "bid-the-worth"
    figures = {"worth": WORTH, "price": price, "kept": WORTH - price, "receipt": auction.receipt(price)}
    return say.finding(claim, **figures)


def order(auction: Auction) -> Finding:
    first, *_, last = auction.prospects(WORTHS)
    lead = _who_leads(first.gain, last.gain)
    figures = say("finding.order", first=first.gain, last=last.gain, wins=last.wins, par=1 / auction.players)
    first, *_, last = auction.prospects([WORTH])
    control = say(f"finding.same.{_who_leads(first.gain, last.gain)}", first=first.gain, last=last.gain)
    return Finding(f"order-{lead}", joined(" ", say(f"finding.order.{lead}"), figures, control))


def _who_leads(first: float, last: float) -> str:
    gap = round(last - first, 1)
    return "last" if gap > 0 else "first" if gap < 0 else "neither"


def palaver(contest: Contest) -> Finding:
    attack, defence = contest.average(lambda a, _: a), contest.average(lambda _, d: d)
    claim = "both-pay" if attack and defence else "one-pays"
    figures = say(
        f"finding.{claim}",
        attack=attack,
        defence=defence,
        prize=PRIZE,
        spent=(attack + defence) / PRIZE,
        wins=contest.average(contest.is_won),
    )
    gains = say(
        "finding.rebate" if contest.rebate else "finding.no-rebate",
        rebate=float(contest.rebate),
        attacker=contest.average(contest.attackers_gain),
        defender=contest.average(contest.defenders_gain),
    )
    return Finding(claim, joined(" ", figures, gains, _on_the_lead(contest) if contest.lead else None))


def _on_the_lead(contest: Contest) -> Text:
    """What the attacker's extra traders change."""
    level = replace(contest, lead=0)
    spent, spent_level = (each.average(lambda a, d: a + d) for each in (contest, level))
    gain, gain_level = (each.average(each.attackers_gain) for each in (contest, level))
    key = "helps" if round(gain - gain_level, 1) > 0 else "idle"
    return say(f"finding.lead.{key}", gain=gain - gain_level, spent=spent, level=spent_level)


def in_play(games: Sequence[Record]) -> Finding:
    found = verdict(statistics.clustered_mean([game.last_over_first() for game in games]))
    first, last = (
        with_interval(_how_often([game.wins(place) for game in games]), ".0%") for place in ("first", "last")
    )
    scored = {
        f"{place}_scored": Measure(dict(enumerate(game.scored(place) for game in games)), ".1f").figure
        for place in ("first", "last")
    }
    figures = say("finding.play", games=len(games), first=first, last=last, **scored)
    return Finding(f"play-{found}", joined(" ", say(f"finding.play.{found}"), figures, _in_between(games)))


def _in_between(games: Sequence[Record]) -> Text | None:
    """The place that wins most, if it is clearly ahead of both ends of the order."""
    first, *others, last = shares = shares_by_place(games)
    best = max(others, key=lambda each: each.value, default=None)
    if not best or best.low <= max(first.high, last.high):
        return None
    return say("finding.play.between", place=shares.index(best) + 1, share=with_interval(best, ".0%"))
