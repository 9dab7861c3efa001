"""What the Exchange costs the bank in whole games."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from mcnb.analysis import quick
from mcnb.core.events import Event, Narrator
from mcnb.core.registry import ENGINES
from mcnb.core.state import Log
from mcnb.games.million_club.engine.facts import Payout

ENGINE = ENGINES["million-club"]
BOTS = ("veteran", "random")
GAMES = 60  # for each bot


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


@lru_cache(maxsize=8 * GAMES)
def played(bot: str, seed: int) -> Takings:
    """A whole game with `bot` in every seat. No control changes it, so it is remembered."""
    state, lots = quick.deal(ENGINE, seed), Random(seed)
    state.log = log = Log(state, Narrator(ENGINE.seat_names, ENGINE.tell))
    options = ENGINE.options(state)
    while options:
        move = lots.choice(options) if bot == "random" else quick.VETERAN.choose(ENGINE, state, options)
        options = ENGINE.play(state, move)
    return takings(log.events)
