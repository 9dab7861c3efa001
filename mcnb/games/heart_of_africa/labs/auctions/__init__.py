"""Auctions and contests: a price that goes to the losers, the last word, and stakes that both sides pay."""

from collections.abc import Iterator, Sequence
from typing import Any

from mcnb.analysis import quick
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.estimates import sharpening
from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings
from mcnb.games.heart_of_africa.labs.auctions import exercises, exhibits, findings, in_class, referee, words
from mcnb.games.heart_of_africa.labs.auctions.bidding import WORTH, WORTHS, Auction
from mcnb.games.heart_of_africa.labs.auctions.contest import PRIZE, STAKES, Contest
from mcnb.games.heart_of_africa.labs.auctions.records import COLUMNS, Record

DEFAULT = Auction(players=4, is_shared=True)

_FEWEST = 3  # games, for a first result
_COLUMNS = ("source", "game", *COLUMNS, "side", "stake", "chance", "gain")


class Auctions(Lab):
    name = "auctions"
    say = words.say
    plan = (5, 8, 6, 8, 10, 8)
    controls = (
        Control("players", DEFAULT.players, (2, 3, 4, 5)),
        Control("paid_to", "rivals", ("rivals", "bank")),
        Control("lead", 0, (0, 1, 2, 4)),
        Control("games", 48, (12, 48, 192)),
    )
    prediction = Prediction(("lower", "same", "higher"), {"players": 2})
    takes_class_data = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        players, is_shared = settings["players"], settings["paid_to"] == "rivals"
        auction, contest = Auction(players, is_shared), Contest(players, is_shared, settings["lead"])
        games = (referee.played(players, seed) for seed in quick.seeds(settings["seed"], settings["games"]))
        return sharpening(
            games, lambda so_far: _result(auction, contest, so_far), first=_FEWEST, total=settings["games"]
        )

    def from_class(self, data: ClassData, settings: Settings) -> Result:
        return in_class.result(data)

    def exercises(self) -> Sequence[Exercise]:
        return exercises.exercises()


def _result(auction: Auction, contest: Contest, games: Sequence[Record]) -> Result:
    change = auction.limit() - DEFAULT.limit()
    figures = {"worth": WORTH, "low": min(WORTHS), "high": max(WORTHS), "prize": PRIZE, "most": max(STAKES)}
    return Result(
        exhibits=[
            exhibits.gains(auction),
            exhibits.places(auction),
            exhibits.stakes(contest),
            exhibits.winners(games, auction.players),
        ],
        findings=[
            findings.limit(auction),
            findings.order(auction),
            findings.palaver(contest),
            findings.in_play(games),
        ],
        rows=[dict.fromkeys(_COLUMNS) | row for row in _rows(auction, contest, games)],
        method=words.say("method", games=len(games), **figures),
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


LAB = Auctions()
