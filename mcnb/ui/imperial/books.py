"""A game's figures as they pile up. Each moment is entered once, however often the page is drawn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mcnb.games.imperial import facts, scoring
from mcnb.games.imperial.components import NATIONS
from mcnb.games.imperial.facts import Account
from mcnb.games.imperial.state import State
from mcnb.ui.history import Glimpse


class Entry(NamedTuple):
    time: float  # in rounds; each nation's turn is a sixth
    values: tuple[int, ...]
    glimpse: Glimpse


class Books(NamedTuple):
    power: tuple[Entry, ...]  # by nation, at the start and at each change
    worth: tuple[Entry, ...]  # by seat, at the start and after each turn that changed it
    paid: Mapping[tuple[Account, Account, str], int]  # by payer, payee and reason


def books(glimpses: Sequence[Glimpse], index: int = -1) -> Books:
    """As they stood at one of the glimpses."""
    known = index = index % len(glimpses)
    while known >= 0 and Books not in glimpses[known].notes:
        known -= 1
    kept: Books = glimpses[known].notes[Books] if known >= 0 else Books((), (), {})
    for glimpse in glimpses[known + 1 : index + 1]:
        kept = glimpse.notes[Books] = _entered(kept, glimpse)
    return kept


def time_of(state: State) -> float:
    """The end of the turn under way; the set-up is the start of round 1."""
    return round(state.round + (NATIONS.index(state.nation) + 1) / len(NATIONS), 2) if state.round else 1


def _entered(kept: Books, glimpse: Glimpse) -> Books:
    state: State = glimpse.table
    payments, power = facts.payments(glimpse.event.fact), tuple(state.power.values())
    is_stronger = not kept.power or power != kept.power[-1].values
    if not (payments or is_stronger or glimpse.event.fact is None):
        return kept
    time, paid = time_of(state), dict(kept.paid)
    for payer, payee, amount, reason in payments:
        paid[payer, payee, reason] = paid.get((payer, payee, reason), 0) + amount
    worths = Entry(time, tuple(scoring.totals(state)), glimpse)
    earlier = kept.worth[:-1] if kept.worth and kept.worth[-1].time == time else kept.worth
    powers = (*kept.power, Entry(time, power, glimpse)) if is_stronger else kept.power
    return Books(powers, (*earlier, worths), paid)
