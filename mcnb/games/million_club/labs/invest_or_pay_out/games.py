"""Where the tables come from: games of bots, stopped at the start of a round."""

from collections.abc import Iterator, Mapping
from functools import partial

from mcnb.analysis import quick
from mcnb.games.million_club.engine.components import HouseRules
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.labs.invest_or_pay_out.economics import ENGINE, Pair, try_gift

FEWEST = 6  # pairs a round, for a first result

# By round. A late gift has less time to send the game another way, so fewer pairs measure it as well.
_SHARES = {1: 1, 3: 0.3, 5: 0.2, 7: 0.15, 9: 0.1}


def quotas(games: int) -> dict[int, int]:
    """How many pairs each round gets."""
    return {number: max(round(games * share), FEWEST) for number, share in _SHARES.items()}


def round_starts(bot: quick.QuickBot, table: State, last: int) -> Iterator[State]:
    """The table at the start of each round up to `last`."""
    seen = 0
    for moment in bot.moments(ENGINE, table):
        if moment.state.round > seen:
            seen = moment.state.round
            yield moment.state.copy()
        if seen == last:
            return


def pairs(bot: quick.QuickBot, rules: HouseRules, quotas: Mapping[int, int], seed: int) -> Iterator[Pair]:
    for number, game in enumerate(quick.seeds(seed, max(quotas.values()))):
        rounds = [each for each, quota in quotas.items() if number < quota]
        for table in round_starts(bot, quick.deal(ENGINE, game, rules=rules), max(rounds)):
            if table.round in rounds:
                partner = 1 + number % (table.players - 1)
                yield try_gift(table, (0, partner), partial(bot.finish, ENGINE))
