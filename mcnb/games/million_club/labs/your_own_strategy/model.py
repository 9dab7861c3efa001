"""The example bot against two rivals, and what its games so far say about its chance to win."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from math import ceil
from typing import Any

from mcnb.analysis.contestants import Function
from mcnb.analysis.matches import Row
from mcnb.analysis.simulation import Plan, Simulation
from mcnb.core.game import View
from mcnb.teach import Estimate, statistics

SEATS = 3
PAR = 1 / SEATS  # what each of three equal players wins
_MOST_POINTS = 32
NAME = "my_bot"  # in the rows; the notebook starts from a copy of it


def my_bot(view: View, reserve: int = 0) -> Any:
    wishes = ["buy", "develop", "capitalisation", "racket"]
    if view.me.cash < reserve:
        wishes.append("intrigue")
    wishes += ["colonies", "industries"]
    for wish in wishes:
        for choice in view.choices:
            if wish in (choice.kind, choice.card, choice.disc):
                return choice.move
    return view.options[-1]


def play(reserve: int, rivals: str, games: int, seed: int) -> Iterator[Simulation]:
    """The simulation after each game. The bots move on one seat each game."""
    bots: list[str | Function] = [partial(my_bot, reserve=reserve), *[rivals] * (SEATS - 1)]
    simulation = Simulation(Plan.read("million-club", bots, games, seed, ["players"]), jobs=1)
    while not simulation.is_done:
        simulation.step()
        yield simulation


def stride(games: int) -> int:
    """Whole turns of the seats between two results, or two points of the chart, so that there are few."""
    return SEATS * ceil(games / SEATS / _MOST_POINTS)


def wins(rows: Sequence[Row]) -> list[float]:
    """For each game: 1 if the example bot won it, 0 if not, or its share of a shared win."""
    return [row["win"] for row in rows if row["bot"] == NAME]


def chance(won: Sequence[float]) -> Estimate:
    return statistics.wilson(sum(won), len(won))


def width(estimate: Estimate) -> float:
    """In percentage points."""
    return 100 * (estimate.high - estimate.low)


def standing(estimate: Estimate) -> str | None:
    """Where the whole interval lies, if it is on one side of par."""
    return "better" if estimate.low > PAR else "worse" if estimate.high < PAR else None


def games_needed(rate: float) -> int:
    """The fewest games, in whole turns of the seats, in which this win rate stands out from par."""
    return next(games for games in count(SEATS, SEATS) if standing(statistics.wilson(rate * games, games)))
