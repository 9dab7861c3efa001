"""Picking things out of what the engine did."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.lessons.words import say
from mcnb.teach import Outcome, Text


def received(outcome: Outcome) -> int:
    """By how much the learner's cash has changed."""
    before: State = outcome.before
    after: State = outcome.after
    return after.cash[outcome.seat] - before.cash[outcome.seat]


def credit(state: State, nation: str, seat: int) -> Text:
    """As in "4 + 6 = 10"."""
    prices = state.held(seat, nation)
    return say("sum" if len(prices) > 1 else "number", terms=prices, number=sum(prices))


def amount(paid: facts.Payments) -> int:
    return sum(payment.amount for payment in paid)
