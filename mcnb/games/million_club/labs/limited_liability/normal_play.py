"""How often the Exchange forgives a debt in ordinary games."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mcnb.analysis import quick
from mcnb.analysis.statistics import Estimate, wilson
from mcnb.core.events import Event, Narrator
from mcnb.core.registry import ENGINES
from mcnb.core.state import Log
from mcnb.games.million_club.engine import facts

ENGINE = ENGINES["million-club"]
BOTS = (quick.VETERAN, quick.BEGINNER)
GAMES = 150  # for each bot


class Tally(NamedTuple):
    """What the Exchange did in one game, or in several. A payout is one player's in one round."""

    payouts: int
    losses: int
    defaults: int  # losses beyond the player's cash
    amount: int  # M that the players received, less those that they paid
    forgiven: int  # M


def tally(events: Sequence[Event]) -> Tally:
    payouts = [event.fact for event in events if isinstance(event.fact, facts.Payout)]
    defaults = [event.fact for event in events if isinstance(event.fact, facts.Forgiven)]
    return Tally(
        payouts=len(payouts),
        losses=sum(sum(margin.each * margin.pawns for margin in each.margins) < 0 for each in payouts),
        defaults=len(defaults),
        amount=sum(each.amount for each in payouts),
        forgiven=sum(each.owed - each.paid for each in defaults),
    )


@lru_cache(maxsize=8 * GAMES)
def play(bot: quick.QuickBot, seed: int) -> Tally:
    """A whole game with `bot` in every seat. No control changes it, so it is remembered."""
    state = quick.deal(ENGINE, seed)
    state.log = log = Log(state, Narrator(ENGINE.seat_names, ENGINE.tell))
    for _ in bot.moments(ENGINE, state):
        pass
    return tally(log.events)


def total(games: Sequence[Tally]) -> Tally:
    return Tally(*map(sum, zip(*games, strict=True)))


def share_with_default(games: Sequence[Tally]) -> Estimate:
    """Games are independent trials, which the payouts of one game are not."""
    return wilson(sum(game.defaults > 0 for game in games), len(games))
