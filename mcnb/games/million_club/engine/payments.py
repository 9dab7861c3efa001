"""The money that each kind of event moves."""

from mcnb.core.events import Event
from mcnb.core.payments import BANK, Account, Payment
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.state import State

_PURCHASES = {"colonies": "colony", "industries": "industry"}
_RECEIPTS = {"MC-5.9": "capitalisation", "MC-5.10": "racket"}


def accounts(state: State) -> dict[Account, int | None]:
    return {seat: None if state.cash_range(seat) else cash for seat, cash in enumerate(state.cash)}


def transfer(state: State, payer: Account, payee: Account, amount: int) -> int:
    """As in MC-7.3, what the payer can't pay is forgiven. Guessed cash stays open if it is sure to do."""
    if isinstance(payer, int):
        if state.cash_bounds(payer)[0] < amount:
            amount = min(amount, state.known_cash()[payer])
        state.spend(payer, amount)
    if isinstance(payee, int):
        state.cash[payee] += amount
    return amount


def payments(event: Event) -> list[Payment]:
    if (seat := event.seat) is None:
        return []
    match event.fact:
        case facts.Took(deck=deck, cost=cost) if cost:
            return [Payment(seat, BANK, cost, _PURCHASES[deck])]
        case facts.Withdrew(industry=industry):
            return [Payment(BANK, seat, industry.value, "withdrawal")]
        case facts.Payout(amount=amount, is_known=is_known):
            payer, payee = (seat, BANK) if amount < 0 else (BANK, seat)
            return [Payment(payer, payee, abs(amount), "exchange", is_known)]
        case facts.TookOver(rival, industry, factor):
            return [Payment(seat, rival, industry.value * factor, "takeover")]
        case facts.BoughtContract(rival=rival, cost=cost):
            return [Payment(seat, rival, cost, "contract")]
        case facts.Received(amount):
            return [Payment(BANK, seat, amount, _RECEIPTS[event.rule])]
        case facts.Paid(paid=paid):
            return [Payment(seat, BANK, paid, "racket")]
        case facts.Owed(owed) if event.rule == "MC-5.10":  # one at the Exchange follows its `Payout`
            return [Payment(seat, BANK, owed, "racket", is_known=False)]
    return []
