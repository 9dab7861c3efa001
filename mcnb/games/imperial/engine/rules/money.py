"""IM-1.1: every movement of money goes through `pay`, which returns the record of it."""

from mcnb.core.frozen import shared
from mcnb.core.payments import BANK, Account, Payment
from mcnb.games.imperial.engine.facts import Payments
from mcnb.games.imperial.engine.state import State

_payment = shared(Payment)


def pay(state: State, payer: Account, payee: Account, amount: int, reason: str) -> Payments:
    if not amount:
        return ()
    if isinstance(payer, int):
        state.cash[payer] -= amount
    elif payer != BANK:
        state.treasury[payer] -= amount
    if isinstance(payee, int):
        state.cash[payee] += amount
    elif payee != BANK:
        state.treasury[payee] += amount
    return (_payment(payer, payee, amount, reason),) if state.log else ()


def transfer(state: State, payer: Account, payee: Account, amount: int) -> int:
    """An own rule's payment. As in IM-10.3, a payer who is short pays all it has, and no debt remains."""
    if payer != BANK:
        amount = min(amount, state.cash[payer] if isinstance(payer, int) else state.treasury[payer])
    pay(state, payer, payee, amount, "")
    return amount


def shortfall(state: State, cost: int) -> int:
    """R3: the gift that the nation on turn needs from its government for a purchase."""
    treasury = state.treasury[state.nation]
    return cost - treasury if cost > treasury else 0


def purchase(state: State, seat: int, cost: int, gift: int, reason: str) -> Payments:
    """IM-3.6: the nation on turn pays the bank, after any gift."""
    return pay(state, seat, state.nation, gift, "gift") + pay(state, state.nation, BANK, cost, reason)
