"""What a position leaves open about a seat: a range for its cash, and colonies that nobody has named.

A table with guesses still holds a definite amount and definite cards, so that the rules can run on it.
These stand-ins are never shown, and an analysis draws them afresh for each deal.
"""

from __future__ import annotations

from typing import NamedTuple


class CashRange(NamedTuple):
    """Each number from `low` to `high` is equally likely, and one below `floor` means `floor`.

    The floor comes from debts that are paid as far as the cash goes: they leave nothing of any small amount.
    """

    low: int
    high: int
    floor: int

    @property
    def least(self) -> int:
        return max(self.low, self.floor)

    @property
    def most(self) -> int:
        return max(self.high, self.floor)

    def at(self, share: float) -> int:
        """The amount that lies so far along the range, from 0 up to but not including 1."""
        return max(self.low + int(share * (self.high - self.low + 1)), self.floor)

    def plus(self, amount: int) -> CashRange:
        return CashRange(self.low + amount, self.high + amount, self.floor + amount)

    def after_paying(self, price: int) -> CashRange:
        """Whoever pays a price has had it."""
        return (self if self.floor >= price else CashRange(max(self.low, price), self.high, price)).plus(
            -price
        )

    def after_owing(self, debt: int) -> CashRange:
        """MC-5.10, MC-7.3."""
        return CashRange(self.low - debt, self.high - debt, max(self.floor - debt, 0))

    def __str__(self) -> str:
        return f"{self.least}-{self.most}"


class Guess(NamedTuple):
    cash: CashRange | None = None  # counted from the stand-in, so that income moves both
    colonies: tuple[str, ...] = ()  # the stand-ins among the seat's colonies
