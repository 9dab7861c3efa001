"""The accounts of a played game: what each investment brought back, and who got the nations' money."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from mcnb.core.payments import Payment
from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import INTEREST, NATIONS
from mcnb.games.imperial.engine.state import State
from mcnb.teach import Event

LARGEST_SMALL_BOND = 6  # up to here the interest is half the price

_OWN_COSTS = ("fee", "gift")


@dataclass
class Investment:
    """A purchase or an upgrade. No bond is ever sold, so the `coupon` that it adds lasts to the end."""

    nation: str
    seat: int
    round: int  # 0 for the set-up
    price: int
    cost: int
    coupon: int
    interest: float = 0  # what the coupon really brought
    factor: int = 0  # the nation's at the end

    @property
    def is_small(self) -> bool:
        return self.price <= LARGEST_SMALL_BOND

    @property
    def score(self) -> int:
        return self.coupon * self.factor

    @property
    def proceeds(self) -> float:
        return self.interest + self.score


@dataclass
class Turn:
    """A nation's turn, as its government saw it. What a government covers for others is one of its costs."""

    nation: str
    seat: int
    round: int
    debt_share: float  # of all credit in the nation
    paid_out: int = 0  # interest and bonus from the treasury, to anyone
    received: int = 0  # of that, by the government
    bonus: int = 0  # of that again
    spent: int = 0  # its fees and gifts
    covered: int = 0


COLUMNS = ("what", *dict.fromkeys(field.name for kind in (Investment, Turn) for field in fields(kind)))


class Ledger(NamedTuple):
    investments: Sequence[Investment]
    turns: Sequence[Turn]

    def rows(self) -> list[dict[str, Any]]:
        entries: dict[str, Sequence[Investment | Turn]] = {"investment": self.investments, "turn": self.turns}
        return [{"what": what, **vars(each)} for what, listed in entries.items() for each in listed]


def ledger(start: State, events: Iterable[Event], *, is_setup: bool = True) -> Ledger:
    """Of the `events` that follow `start`. The bonds held there count only if the set-up dealt them."""
    table = start.copy()
    investments = [
        Investment(nation, seat, 0, price, price, INTEREST[price])
        for nation in NATIONS
        for price, seat in table.bonds[nation].items()
        if is_setup
    ]
    turns: list[Turn] = []
    for event in events:
        seat = event.seat or 0
        match event.fact:
            case facts.Advanced(nation):
                credits = table.credits(nation)
                turns.append(Turn(nation, seat, event.round, credits[seat] / sum(credits)))
            case facts.Invested(nation, price, returned):
                table.give_bond(seat, nation, price, returned)
                coupon = INTEREST[price] - INTEREST.get(returned, 0)
                investments.append(Investment(nation, seat, event.round, price, price - returned, coupon))
            case facts.PowerGained(nation, after=power):
                table.power[nation] = power
            case facts.InterestPaid() as paid:
                _share_out(paid, investments)
        for payment in facts.payments(event.fact) if turns else ():
            _book(payment, turns[-1])
    for each in investments:
        each.factor = table.factor(each.nation)
    return Ledger(investments, turns)


def _share_out(paid: facts.InterestPaid, investments: Iterable[Investment]) -> None:
    """Who is paid in part is so on each coupon alike."""
    for each in investments:
        if each.nation == paid.nation:
            received = sum(payment.amount for payment in paid.payments if payment.payee == each.seat)
            each.interest += received * each.coupon / paid.due[each.seat]


def _book(payment: Payment, turn: Turn) -> None:
    if payment.source in ("interest", "bonus"):
        turn.paid_out += payment.amount
        turn.received += payment.amount * (payment.payee == turn.seat)
        turn.bonus += payment.amount * (payment.source == "bonus")
    elif payment.source in _OWN_COSTS:
        turn.spent += payment.amount
    elif payment.source == "cover":
        turn.covered += payment.amount
