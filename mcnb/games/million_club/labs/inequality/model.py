"""Measures of inequality, how sure many games make us, and the games of equals and of an heir."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil, comb, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from mcnb.games.million_club.labs.prepared import first_table
from mcnb.teach import Estimate, engine, lorenz, quick, statistics, win_shares

POWER = 0.8  # the chance that an experiment of the right size finds an edge that is there

ENGINE = engine("million-club")
BOTS = (quick.VETERAN, quick.BEGINNER)
MIXED = "mixed"  # the group of one Veteran among Beginners
EQUAL: int = ENGINE.printed_rules.start_cash
INHERITANCES = (11, 19, 27)  # what the heir starts with
FEWEST = 8  # deals, for a first result


class Outcome(NamedTuple):
    """The end of one game, by seat."""

    seed: int
    group: str  # who played
    favoured: int  # the seat with the inheritance or the skill; at an equal table, one to compare it with
    start_cash: Sequence[int]
    cash: Sequence[int]
    points: Sequence[int]
    wins: Sequence[float]


def corners(tables: Sequence[Sequence[int]]) -> list[float]:
    """The shares of the players at which any of the tables' Lorenz curves can bend."""
    sizes = set(map(len, tables))
    return sorted(map(float, {Fraction(count, size) for size in sizes for count in range(size + 1)}))


def mean_lorenz(tables: Sequence[Sequence[int]]) -> list[float]:
    """At each of the `corners`, so that tables may differ in size."""
    places = corners(tables)
    curves = [np.interp(places, np.arange(len(each) + 1) / len(each), lorenz(each)) for each in tables]
    return [fmean(shares) for shares in zip(*curves, strict=True)]


def win_rate(outcomes: Sequence[Outcome], seat: int | None = None) -> Estimate:
    """Of `seat`, or else of each game's favoured one."""
    wins = sum(game.wins[game.favoured if seat is None else seat] for game in outcomes)
    return statistics.wilson(wins, len(outcomes))


def first_seat_edge(outcomes: Sequence[Outcome]) -> Estimate:
    """How much more often the first seat wins than the last."""
    return statistics.mean([game.wins[0] - game.wins[-1] for game in outcomes])


def sign_test(ahead: int, behind: int) -> int:
    """1 or -1 if a fair coin would fall as unevenly as that less than one time in twenty, else 0."""
    tosses = ahead + behind
    as_uneven = 2 * sum(comb(tosses, count) for count in range(min(ahead, behind) + 1))
    return 0 if 20 * as_uneven >= 2**tosses else 1 if ahead > behind else -1


def games_needed(rate: float, par: float) -> int:
    """How many games tell a true win `rate` from another `par`, at the 95% level and with `POWER`."""
    spread = statistics.Z * sqrt(par * (1 - par)) + NormalDist().inv_cdf(POWER) * sqrt(rate * (1 - rate))
    return ceil((spread / (rate - par)) ** 2)


def agreement(first: Estimate, second: Estimate) -> str:
    """How two bots' estimates of one effect stand to each other."""
    if first.sign and second.sign:
        return "agree" if first.sign == second.sign else "opposite"
    if not (first.sign or second.sign):
        return "within-noise"
    return "differ" if statistics.difference(first, second).sign else "open"


class Match(NamedTuple):
    seed: int
    group: str
    players: int
    favoured: int
    cash: int  # what the favoured seat starts with


def schedule(heir: int, players: int, games: int, seed: int) -> list[list[Match]]:
    """The matches of each deal. Side questions get a third of the deals, and the heir moves round."""
    main = [(bot.key, cash) for bot in BOTS for cash in (EQUAL, heir)]
    side = [(MIXED, EQUAL), *((bot.key, cash) for bot in BOTS for cash in INHERITANCES if cash < heir)]
    third = max(games // 3 // players, 1) * players
    return [
        [
            Match(deal, group, players, number % players, cash)
            for group, cash in main + side * (number < third)
        ]
        for number, deal in enumerate(quick.seeds(seed, games))
    ]


@lru_cache(maxsize=4096)  # another inheritance needs the same games of equals
def play(match: Match) -> Outcome:
    table = first_table(match.seed, match.players).copy()
    table.cash[match.favoured] = match.cash
    start_cash = table.cash.copy()
    quick.play_out(ENGINE, table, [_bot(match, seat) for seat in range(match.players)])
    scores = ENGINE.scores(table)
    points = [score.total for score in scores]
    return Outcome(
        match.seed, match.group, match.favoured, start_cash, table.cash, points, win_shares(scores)
    )


def _bot(match: Match, seat: int) -> quick.QuickBot:
    if match.group != MIXED:
        return quick.BOTS[match.group]
    return quick.VETERAN if seat == match.favoured else quick.BEGINNER
