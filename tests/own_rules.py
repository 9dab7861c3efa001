"""Own rules for the tests of screens and commands."""

from dataclasses import dataclass

import mcnb
from mcnb.core.own_rules import reading


@dataclass(frozen=True)
class Levy(mcnb.Rule):
    """The <b>first</b> player gets a part of each Exchange gain."""

    percent: int = mcnb.limited(20, 0, 100)

    def after_payout(self, table, player, amount):
        table.pay(player, table.players[0], max(amount, 0) * self.percent // 100, why="Levy")


@dataclass(frozen=True)
class Faulty(mcnb.Rule):
    """Fails at the end of each round."""

    def round_end(self, table):
        table.pay(None, "Nobody", 1)


def offer(monkeypatch):
    """Both rules are offered, until the test clears what this returns."""
    monkeypatch.setattr(reading, "REGISTERED", {})
    mcnb.register(Levy)
    mcnb.register(Faulty)
    return reading.REGISTERED
