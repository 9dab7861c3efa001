"""Limited liability: who cannot lose much has a reason to gamble."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mcnb.analysis import quick
from mcnb.core.text import joined
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.labs.limited_liability import exhibits, findings, in_class, normal_play
from mcnb.games.million_club.labs.limited_liability.gamble import GAMBLE, PRICES, SAFE, Gamble
from mcnb.games.million_club.labs.limited_liability.normal_play import Tally
from mcnb.games.million_club.labs.limited_liability.words import say

DEFAULT = Gamble(shock=8, pawns=1, is_collected=False)

_GAMES_A_RESULT = 10
_RICHEST = 12  # M a pawn: enough to cover the worst loss
_COLUMNS = ("source", "game", "cash", "sector", "factories", *Tally._fields)
_BY_RATIO = {0: "never", 0.5: "half", 1: "same", 2: "double"}  # of the threshold to the default one

Games = Mapping[quick.QuickBot, Sequence[Tally]]


class LimitedLiability(Lab):
    name = "limited-liability"
    say = say
    plan = (5, 7, 8, 5, 8, 7)
    controls = (
        Control("cash", 2, (0, 2, 4, 7, 12)),
        Control("debts", "forgiven", ("forgiven", "collected")),
        Control("shock", DEFAULT.shock, (2, 4, 6, 8, 10)),
        Control("pawns", DEFAULT.pawns, (1, 2)),
    )
    prediction = Prediction(("half", "same", "double", "never"), {"pawns": 2})
    takes_class_data = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        gamble = Gamble(settings["shock"], settings["pawns"], settings["debts"] == "collected")
        for cash in _purses(gamble):
            for sector in TYPES:
                gamble.payouts(sector, cash)  # remembered, so that the results below come at once
            yield 0.0, None
        games: dict[quick.QuickBot, list[Tally]] = {bot: [] for bot in normal_play.BOTS}
        for number, seed in enumerate(quick.seeds(settings["seed"], normal_play.GAMES), start=1):
            for bot, played in games.items():
                played.append(normal_play.play(bot, seed))
            is_due = number % _GAMES_A_RESULT == 0 or number == normal_play.GAMES
            yield number / normal_play.GAMES, _result(gamble, settings["cash"], games) if is_due else None

    def from_class(self, data: ClassData, settings: Settings) -> Result:
        return in_class.result(data)

    def exercises(self) -> list[Exercise]:
        return [
            _exercise("average", GAMBLE, cash=3),
            _exercise("transport", "transport", cash=0),
            _exercise("requirement", GAMBLE, cash=0),
            _exercise("premium", GAMBLE, cash=1),
        ]


def _purses(gamble: Gamble) -> range:
    return range(0, _RICHEST * gamble.pawns + 1, gamble.pawns)


def _result(gamble: Gamble, cash: int, games: Games) -> Result:
    prices = {type.replace("-", "_"): price for type, price in PRICES.items()}
    method = say("method", shock=gamble.shock, games=min(map(len, games.values())), **prices)
    return Result(
        exhibits=[
            exhibits.expectations(gamble, _purses(gamble)),
            exhibits.ledger(gamble, cash),
            exhibits.normal_play(games),
        ],
        findings=[
            findings.threshold(gamble),
            findings.choice(gamble, cash),
            findings.who_pays(gamble, cash),
            findings.normal_play(games),
        ],
        rows=[dict.fromkeys(_COLUMNS) | row for row in _rows(gamble, cash, games)],
        method=joined(" ", method, *(bot.about for bot in games)),
        answer=_BY_RATIO.get(gamble.threshold() / DEFAULT.threshold()),
    )


def _rows(gamble: Gamble, own_cash: int, games: Games) -> Iterator[dict[str, Any]]:
    """One for each payout after the shock, then one for each ordinary game."""
    for cash in sorted({*_purses(gamble), own_cash}):
        for sector in TYPES:
            for price, payout in zip(gamble.prices, gamble.payouts(sector, cash), strict=True):
                yield {
                    "source": "shock",
                    "cash": cash,
                    "sector": sector,
                    "factories": price,
                    **payout._asdict(),
                }
    for bot, played in games.items():
        for number, tally in enumerate(played, start=1):
            yield {"source": bot.key, "game": number, **tally._asdict()}


def _exercise(name: str, sector: str, cash: int) -> Exercise:
    """Its texts may use the figures of the default gamble on `sector` with this `cash`."""
    bad, good = sorted(DEFAULT.payouts(sector, cash))
    values = {
        "shock": DEFAULT.shock,
        "cash": cash,
        "gain": good.amount,
        "paid": -bad.amount,
        "forgiven": bad.forgiven,
        "owed": bad.forgiven - bad.amount,
        "expected": DEFAULT.expected(sector, cash),
        "collected": replace(DEFAULT, is_collected=True).expected(sector, cash),
        "safe": DEFAULT.expected(SAFE, cash),
        "threshold": DEFAULT.threshold(sector),
        "cover": DEFAULT.cover(sector),
    }
    return Exercise(say(f"exercise.{name}", **values), say(f"exercise.{name}.answer", **values))


LAB = LimitedLiability()
