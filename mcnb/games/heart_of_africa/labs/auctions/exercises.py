"""The exercises, with the figures of their answers."""

from mcnb.course.labs.lab import Exercise, exercise
from mcnb.games.heart_of_africa.labs.auctions.bidding import WORTH, Auction
from mcnb.games.heart_of_africa.labs.auctions.contest import PRIZE, Contest
from mcnb.games.heart_of_africa.labs.auctions.words import say

_STANDING = 8
_WORTHS = (6, 18)
_BLUFF = 3


def exercises() -> list[Exercise]:
    return [_topping(), _formula(), _last_word(), _fixed_stake()]


def _topping() -> Exercise:
    bid, receipt = _STANDING + 1, Auction(3, is_shared=True).receipt(_STANDING)
    return exercise(
        say, "topping", worth=WORTH, standing=_STANDING, bid=bid, kept=WORTH - bid, receipt=receipt
    )


def _formula() -> Exercise:
    limits = [Auction(players, is_shared=True).limit() for players in (2, 3, 4)]
    return exercise(say, "formula", worth=WORTH, limits=limits)


def _last_word() -> Exercise:
    auction, (low, high) = Auction(2, is_shared=False), _WORTHS
    first, last = auction.prospects(_WORTHS)
    return exercise(say, "last-word", low=low, high=high, bid=low - 1, first=first.gain, last=last.gain)


def _fixed_stake() -> Exercise:
    contest = Contest(4, is_shared=False, lead=0)
    reply = max(range(PRIZE + 1), key=lambda attack: contest.attackers_gain(attack, _BLUFF))
    gains = {"gain": contest.attackers_gain(reply, _BLUFF), "loss": -contest.defenders_gain(reply, _BLUFF)}
    return exercise(say, "fixed-stake", prize=PRIZE, stake=_BLUFF, reply=reply, **gains)
