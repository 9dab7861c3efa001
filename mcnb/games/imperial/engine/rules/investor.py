"""IM-9: interest, investments and changes of government."""

from functools import cache
from typing import NamedTuple

from mcnb.core.payments import BANK
from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import INTEREST, NATIONS
from mcnb.games.imperial.engine.facts import Payments
from mcnb.games.imperial.engine.moves import PASS, Buy, Move, Pass, Upgrade
from mcnb.games.imperial.engine.rules.money import pay
from mcnb.games.imperial.engine.state import NOBODY, State, Step

_CHECK_GOVERNMENTS = Step("check-governments")


class Payout(NamedTuple):
    """What landing on Investor would pay now, by seat."""

    due: list[int]
    from_treasury: list[int]
    from_government: list[int]


def payout(state: State, nation: str) -> Payout:
    """IM-9.2, IM-9.3, R11: clockwise from the government's left, and the government last."""
    government, due = state.government[nation], state.interest(nation)
    treasury, cash = state.treasury[nation], state.cash[government] if state.rules.liability else 0
    from_treasury, from_government = [0] * state.players, [0] * state.players
    for seat in state.clockwise(state.left_of(government)):
        from_treasury[seat] = min(due[seat], treasury)
        treasury -= from_treasury[seat]
        if seat != government:
            from_government[seat] = min(due[seat] - from_treasury[seat], cash)
            cash -= from_government[seat]
    return Payout(due, from_treasury, from_government)


def land(state: State, government: int) -> None:
    """IM-9.1: interest first."""
    pay_interest(state)
    _activate_investor(state)


def pay_interest(state: State) -> None:
    """Own rules hear of each creditor's interest once all have theirs."""
    nation, treasury, government = state.nation, state.treasury[state.nation], state.government[state.nation]
    creditors = state.clockwise(state.left_of(government))
    due, from_treasury, from_government = payout(state, nation)
    paid: Payments = ()
    for seat in creditors:
        paid += pay(state, nation, seat, from_treasury[seat], "interest")
        paid += pay(state, government, seat, from_government[seat], "cover")
    if state.log:
        rule = "IM-9.2" if treasury >= sum(due) else "IM-9.3"
        state.log.add(rule, government, facts.InterestPaid(nation, treasury, tuple(due), paid))
    for seat in creditors if state.rules.own else ():
        if amount := from_treasury[seat] + from_government[seat]:
            state.rules.own.after_payout(state, seat, amount, nation)


def pass_over(state: State, step: Step) -> None:
    """IM-9.1: no interest."""
    state.phase = "investor"
    _activate_investor(state)


def _activate_investor(state: State) -> None:
    """IM-9.4, IM-9.5."""
    holder = state.investor
    paid = pay(state, BANK, holder, state.rules.investor_income, "investor")
    if state.log and paid:
        state.log.add("IM-9.4", holder, facts.InvestorPaid(paid))
    banks = [Step("invest", seat) for seat in state.swiss_banks() if seat != holder]
    state.schedule(Step("invest", holder), *banks, _CHECK_GOVERNMENTS)


def purchases(state: State, seat: int, nation: str) -> list[Buy]:
    sold, cash = state.bonds[nation], state.cash[seat]
    return [move for move in _purchases(nation) if move.price <= cash and move.price not in sold]


def upgrades(state: State, seat: int, nation: str) -> list[Upgrade]:
    sold, cash = state.bonds[nation], state.cash[seat]
    return [
        move
        for returned, holder in sold.items()
        if holder == seat
        for move in _upgrades(nation, returned)
        if move.price - returned <= cash and move.price not in sold
    ]


@cache
def _purchases(nation: str) -> list[Buy]:
    return [Buy(nation, price) for price in INTEREST]


@cache
def _upgrades(nation: str, returned: int) -> list[Upgrade]:
    return [Upgrade(nation, returned, price) for price in INTEREST if price > returned]


def investments(state: State, step: Step) -> tuple[Move, ...]:
    options: list[Move] = []
    for nation in NATIONS:
        options += purchases(state, step.seat, nation)
        options += upgrades(state, step.seat, nation)
    return (*options, PASS)


def invest(state: State, step: Step, move: Buy | Upgrade | Pass) -> None:
    rule = "IM-9.4" if step.seat == state.investor else "IM-9.5"
    if not isinstance(move, Pass):
        buy(state, step.seat, move, rule)
    elif state.log:
        state.log.add(
            rule, step.seat, facts.Passed(step.kind, state.nation, len(investments(state, step)) > 1)
        )


def returned_by(move: Buy | Upgrade) -> int:
    return move.returned if isinstance(move, Upgrade) else 0


def buy(state: State, seat: int, move: Buy | Upgrade, rule: str) -> None:
    nation, price, returned = move.nation, move.price, returned_by(move)
    paid = acquire(state, seat, nation, price, returned)
    if state.log:
        state.log.add(rule, seat, facts.Invested(nation, price, returned, state.credits(nation)[seat], paid))


def acquire(state: State, seat: int, nation: str, price: int, returned: int = 0) -> Payments:
    state.give_bond(seat, nation, price, returned)
    return pay(state, seat, nation, price - returned, "bond")


def rightful_government(state: State, nation: str, credits: list[int], first: int) -> int:
    """IM-9.6, R12: who governs with these credits. Among equal challengers, count from `first`."""
    government, most = state.government[nation], max(credits)
    if not most or (government != NOBODY and credits[government] == most):
        return government
    return next(seat for seat in state.clockwise(first) if credits[seat] == most)


def check_government(state: State, nation: str, first: int, rule: str) -> None:
    credits, ousted = state.credits(nation), state.government[nation]
    seat = state.government[nation] = rightful_government(state, nation, credits, first)
    if state.log and seat != ousted:
        state.log.add(rule, seat, facts.GovernmentFormed(nation, ousted, tuple(credits)))


def check_governments(state: State, step: Step) -> None:
    """IM-9.6 to IM-9.8."""
    holder, log, banks = state.investor, state.log, set(state.swiss_banks())
    for nation in NATIONS:
        check_government(state, nation, holder, "IM-9.6")
    if log:
        for seat in sorted(banks.symmetric_difference(state.swiss_banks())):
            log.add("IM-9.7", seat, facts.SwissBank(seat not in banks))
    state.investor = state.left_of(holder)
    if log:
        log.add("IM-9.8", state.investor, facts.InvestorCardTaken(holder))
