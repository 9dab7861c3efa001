"""Where the games come from: each deal is played by both bots, as equals and with an heir."""

from functools import lru_cache
from typing import NamedTuple

from mcnb.analysis import quick
from mcnb.core.registry import ENGINES
from mcnb.core.scores import win_shares
from mcnb.games.million_club.labs.inequality.economics import Outcome

ENGINE = ENGINES["million-club"]
BOTS = (quick.VETERAN, quick.BEGINNER)
MIXED = "mixed"  # the group of one Veteran among Beginners
EQUAL: int = ENGINE.printed_rules.start_cash
INHERITANCES = (11, 19, 27)  # what the heir starts with
FEWEST = 8  # deals, for a first result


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
    third = games // 3 // players * players
    return [
        [
            Match(deal, group, players, number % players, cash)
            for group, cash in main + side * (number < third)
        ]
        for number, deal in enumerate(quick.seeds(seed, games))
    ]


@lru_cache(maxsize=4096)  # another inheritance needs the same games of equals
def play(match: Match) -> Outcome:
    table = quick.deal(ENGINE, match.seed, match.players)
    table.cash[match.favoured] = match.cash
    start_cash = tuple(table.cash)
    for _ in quick.moments(ENGINE, table, [_bot(match, seat) for seat in range(match.players)]):
        pass
    scores = ENGINE.scores(table)
    points = [score.total for score in scores]
    return Outcome(
        match.seed, match.group, match.favoured, start_cash, table.cash, points, win_shares(scores)
    )


def _bot(match: Match, seat: int) -> quick.QuickBot:
    if match.group != MIXED:
        return quick.BOTS[match.group]
    return quick.VETERAN if seat == match.favoured else quick.BEGINNER
