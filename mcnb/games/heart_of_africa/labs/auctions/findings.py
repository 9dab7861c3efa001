"""What the two models and the bots' games show."""

from collections.abc import Sequence
from dataclasses import replace

from mcnb.analysis.statistics import clustered_mean
from mcnb.core.text import Text, joined
from mcnb.course.labs.estimates import with_interval
from mcnb.course.labs.lab import Finding
from mcnb.course.labs.measure import Measure, verdict
from mcnb.games.heart_of_africa.labs.auctions.bidding import WORTH, WORTHS, Auction
from mcnb.games.heart_of_africa.labs.auctions.contest import PRIZE, Contest
from mcnb.games.heart_of_africa.labs.auctions.exhibits import share, shares_by_place
from mcnb.games.heart_of_africa.labs.auctions.records import Record
from mcnb.games.heart_of_africa.labs.auctions.words import say


def limit(auction: Auction) -> Finding:
    price = auction.limit()
    claim = "bid-less" if price < WORTH else "bid-the-worth"
    figures = {"worth": WORTH, "price": price, "kept": WORTH - price, "receipt": auction.receipt(price)}
    return Finding(claim, say(f"finding.{claim}", **figures))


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
    found = verdict(clustered_mean([game.last_over_first() for game in games]))
    first, last = (
        with_interval(share([game.wins(place) for game in games]), ".0%") for place in ("first", "last")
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
