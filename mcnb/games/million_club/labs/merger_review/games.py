"""Where the games come from: bots play each deal without a merger rule, and under one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mcnb.analysis import quick
from mcnb.games.million_club.engine.components import HouseRules
from mcnb.games.million_club.engine.moves import Takeover
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.labs.merger_review.economics import ENGINE, History, Pair, review


def pair(bot: quick.QuickBot, rule: str, seed: int) -> Pair:
    return Pair(_history(bot, "none", seed), _history(bot, rule, seed))


def supervised(bot: quick.QuickBot, rule: str) -> quick.QuickBot:
    """`bot`, which must choose again whenever the rule blocks its takeover."""

    def choose(engine: quick.AnyEngine, table: State, options: Sequence[Any]) -> Any:
        move = bot.choose(engine, table, options)
        if isinstance(move, Takeover) and review(table, move).is_blocked_by(rule):
            return choose(engine, table, [option for option in options if option != move])
        return move

    return quick.QuickBot(bot.key, choose)


@lru_cache(maxsize=2048)  # turning to another case plays no game again
def _history(bot: quick.QuickBot, rule: str, seed: int) -> History:
    table = quick.deal(ENGINE, seed, rules=HouseRules(takeovers=rule != "ban"))
    player = bot if rule == "none" else supervised(bot, rule)
    return History.of(table, player.moments(ENGINE, table))
