"""Money that changes hands."""

from typing import NamedTuple

BANK = "bank"
START = "start"  # the source of what an account holds at first
RESTORED = "restored"  # and of the difference that a stored table makes

Account = int | str  # a player's seat, BANK, or the key of one of the game's own, such as a treasury


class Payment(NamedTuple):
    """`source` is a key for what it is paid for. Unless it `is_known`, the amount is only what was owed."""

    payer: Account
    payee: Account
    amount: int
    source: str
    is_known: bool = True
