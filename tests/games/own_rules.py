"""Own rules for the tests of any game."""

import zlib
from dataclasses import dataclass

import mcnb
from mcnb.ui.boards import board_of


def rule(**hooks):
    return type("Own", (mcnb.Rule,), hooks)()


def ban(*beginnings):
    return rule(allows=lambda self, table, player, move: not move.startswith(beginnings))


def noting(calls):
    return rule(
        round_start=lambda self, table: calls.append(("start", table.round)),
        round_end=lambda self, table: calls.append(("end", table.round)),
    )


@dataclass(frozen=True)
class Tax(mcnb.Rule):
    """A part of each payout goes to an account, or else to the bank."""

    percent: int = 50
    to: str = ""

    def after_payout(self, table, player, amount):
        table.pay(player, self.to or None, amount * self.percent // 100, "Tax")


@dataclass(frozen=True)
class Income(mcnb.Rule):
    amount: int = 2

    def round_start(self, table):
        for player in table.players:
            table.pay(None, player, self.amount, "Income")


@dataclass(frozen=True)
class Storm(mcnb.Rule):
    """Uses every hook but `price`, and chance in each. It forbids about a third of all moves."""

    account: str = ""

    def round_start(self, table):
        table.pay(None, table.random.choice(table.players), table.random.randint(1, 5), "Luck")

    def round_end(self, table):
        table.pay(self.account or None, table.players[1], table.random.randint(0, 3), "Rent {x} <b>")

    def after_payout(self, table, player, amount):
        table.pay(player, self.account or None, table.random.randint(0, amount + 2))

    def allows(self, table, player, move):
        return zlib.crc32(move.encode()) % 3 != table.random.randrange(3)


def previewed(game, move):
    """The lines of a move's preview."""
    view = game.view()
    return [str(line) for line in board_of(view.engine.name).preview(view, view.moves[move]).lines]
