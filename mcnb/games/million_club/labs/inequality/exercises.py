"""The exercises. The first two are about the cash at the end of one played game."""

from itertools import combinations

from mcnb.analysis import quick, statistics
from mcnb.analysis.inequality import gini, lorenz
from mcnb.course.labs.estimates import with_interval
from mcnb.course.labs.lab import Exercise, exercise
from mcnb.games.million_club.labs.inequality.economics import POWER, games_needed
from mcnb.games.million_club.labs.inequality.games import ENGINE
from mcnb.games.million_club.labs.inequality.words import say


def exercises() -> list[Exercise]:
    cash = sorted(quick.VETERAN.finish(ENGINE, quick.deal(ENGINE, seed=1)).cash)
    par, grant, tables, wins = 1 / len(cash), 50, 8, 4
    return [
        exercise(
            say,
            "gini",
            cash=cash,
            total=sum(cash),
            shares=[round(100 * share) for share in lorenz(cash)[1:]],
            gaps=sum(richer - poorer for poorer, richer in combinations(cash, 2)),
            players=len(cash),
            gini=gini(cash),
        ),
        exercise(
            say,
            "policies",
            grant=grant,
            gini=gini(cash),
            doubled=gini([2 * each for each in cash]),
            granted=gini([each + grant for each in cash]),
            seized=gini([0] * (len(cash) - 1) + [sum(cash)]),
        ),
        exercise(
            say,
            "class",
            tables=tables,
            wins=wins,
            par=par,
            rate=with_interval(statistics.wilson(wins, tables), ".0%"),
        ),
        exercise(
            say,
            "halved",
            par=par,
            power=POWER,
            large=par + 0.1,
            small=par + 0.05,
            few=games_needed(par + 0.1, par),
            many=games_needed(par + 0.05, par),
        ),
    ]
