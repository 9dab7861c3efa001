"""A game's money as DataFrames."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mcnb.core.game import Game, View
from mcnb.core.ledger import Entry, Ledger

if TYPE_CHECKING:
    import pandas as pd


def ledger(game: Game | View) -> pd.DataFrame:
    """A row for each change of an account: event, round, account, amount, source, counterparty and rule.

    Amounts are signed and the starting cash is a row, so an account's amounts add up to what it holds.
    A payment between two accounts is two rows; the bank has none, and is an empty counterparty.
    An amount is empty if it rests on a guess, or if the seat of a view doesn't know it.
    """
    import pandas as pd

    return pd.DataFrame(list(Ledger.of(game).rows()), columns=list(Entry._fields))


def rounds(game: Game | View) -> pd.DataFrame:
    """A row for each player and round's end: round, player, cash, points, holdings and income by source.

    `points` are those that are sure, given what the game or the seat of a view knows then.
    """
    import pandas as pd

    books = Ledger.of(game)
    return pd.DataFrame(list(books.round_rows()), columns=books.round_columns)
