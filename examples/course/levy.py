"""A rule, which the course offers as "levy" wherever house rules are set."""

from dataclasses import dataclass

import mcnb


@dataclass(frozen=True)
class Levy(mcnb.Rule):
    """The poorest player gets a part of each Exchange gain."""

    games = ("million-club",)

    percent: int = 20

    def after_payout(self, table, player, amount):
        if amount > 0:
            poorest = min(table.players, key=table.cash.get)
            table.pay(player, poorest, amount * self.percent // 100, why="Levy")
