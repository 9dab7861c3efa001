"""Picking things out of what the engine did."""

from typing import TypeVar

from mcnb.core.text import Text
from mcnb.course.imperial.lessons.words import say
from mcnb.course.lessons.steps import Outcome, Reading, Value
from mcnb.games.imperial import facts
from mcnb.games.imperial.state import State

F = TypeVar("F")


def found(outcome: Outcome, kind: type[F]) -> F | None:
    """The first fact of this kind."""
    return next((event.fact for event in outcome.events if isinstance(event.fact, kind)), None)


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


def reading(topic: str, value: int, slips: dict[str, int], /, **values: object) -> Reading:
    """The text `topic` for the right number, and `topic.SLIP` for each likely wrong one."""
    wrong: dict[Value, Text] = {
        number: say(f"{topic}.{slip}", **values) for slip, number in slips.items() if number != value
    }
    return Reading(value, say(topic, value=value, **values), wrong)
