"""What the Exchange costs the bank in whole games."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from mcnb.analysis.contestants import contestant
from mcnb.analysis.matches import Match
from mcnb.core.events import Event
from mcnb.games import new_game
from mcnb.games.million_club.facts import Payout

PLAYERS = 4


class Takings(NamedTuple):
    """Of all players at the Exchange in one game."""

    pawns: int
    gaining_pawns: int  # those that were paid a positive margin
    margins: int
    paid: int  # more than the margins by the debts that were forgiven


def takings(events: Iterable[Event]) -> Takings:
    payouts = [event.fact for event in events if isinstance(event.fact, Payout)]
    margins = [margin.each for payout in payouts for margin in payout.margins for _ in range(margin.pawns)]
    gaining = sum(margin > 0 for margin in margins)
    return Takings(len(margins), gaining, sum(margins), sum(payout.amount for payout in payouts))


@lru_cache(maxsize=512)  # no control changes these games
def played(bot: str, seed: int) -> Takings:
    game = new_game("million-club", PLAYERS, seed=seed)
    Match(game, [contestant(bot)] * PLAYERS)
    return takings(game.events)
