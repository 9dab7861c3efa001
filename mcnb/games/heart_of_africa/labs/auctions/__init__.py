"""Auctions and contests: a price that goes to the losers, the last word, and stakes that both sides pay."""

from mcnb.games.heart_of_africa.labs.auctions import in_class, referee, report
from mcnb.games.heart_of_africa.labs.auctions.bidding import DEFAULT, WORTH, Auction
from mcnb.games.heart_of_africa.labs.auctions.contest import PRIZE, Contest
from mcnb.teach import Control, Exercise, Lab, Prediction, Run, Settings, quick, sharpening, wording

say = wording(__file__)

_FEWEST = 3  # games, for a first result

_STANDING = 8
_WORTHS = (6, 18)
_BLUFF = 3


def run(settings: Settings) -> Run:
    players, is_shared = settings["players"], settings["paid_to"] == "rivals"
    auction, contest = Auction(players, is_shared), Contest(players, is_shared, settings["lead"])
    games = (referee.played(players, seed) for seed in quick.seeds(settings["seed"], settings["games"]))
    return sharpening(
        games, lambda so_far: report.result(auction, contest, so_far), first=_FEWEST, total=settings["games"]
    )


def exercises() -> list[Exercise]:
    return [_topping(), _formula(), _last_word(), _fixed_stake()]


def _topping() -> Exercise:
    bid, receipt = _STANDING + 1, Auction(3, is_shared=True).receipt(_STANDING)
    return say.exercise(
        "topping", worth=WORTH, standing=_STANDING, bid=bid, kept=WORTH - bid, receipt=receipt
    )


def _formula() -> Exercise:
    limits = [Auction(players, is_shared=True).limit() for players in (2, 3, 4)]
    return say.exercise("formula", worth=WORTH, limits=limits)


def _last_word() -> Exercise:
    auction, (low, high) = Auction(2, is_shared=False), _WORTHS
    first, last = auction.prospects(_WORTHS)
    return say.exercise("last-word", low=low, high=high, bid=low - 1, first=first.gain, last=last.gain)


def _fixed_stake() -> Exercise:
    contest = Contest(4, is_shared=False, lead=0)
    reply = max(range(PRIZE + 1), key=lambda attack: contest.attackers_gain(attack, _BLUFF))
    gains = {"gain": contest.attackers_gain(reply, _BLUFF), "loss": -contest.defenders_gain(reply, _BLUFF)}
    return say.exercise("fixed-stake", prize=PRIZE, stake=_BLUFF, reply=reply, **gains)


LAB = Lab(
    "auctions",
    say,
    plan=(5, 8, 6, 8, 10, 8),
    controls=(
        Control("players", DEFAULT.players, (2, 3, 4, 5)),
        Control("paid_to", "rivals", ("rivals", "bank")),
        Control("lead", 0, (0, 1, 2, 4), limits=(0, 6)),  # beyond that, the highest stake is too low
        Control("games", 48, (12, 48, 192), limits=(_FEWEST, 1000)),
    ),
    prediction=Prediction(("lower", "same", "higher"), {"players": 2}),
    run=run,
    exercises=exercises,
    from_class=in_class.result,
)
