"""IM-9: interest, investments and changes of government."""

from collections.abc import Iterable
from typing import NamedTuple

from mcnb.core.frozen import recent, shared
from mcnb.core.payments import BANK
from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import INTEREST, NATIONS
from mcnb.games.imperial.engine.facts import Payments
from mcnb.games.imperial.engine.moves import PASS, Buy, Move, Pass, Upgrade
from mcnb.games.imperial.engine.rules.money import pay
from mcnb.games.imperial.engine.state import NOBODY, State, Step

_CHECK_GOVERNMENTS = Step("check-governments")
# By nation and the bond that is returned, if any: the cost, the price and the move, the cheapest first.
_OFFERS: dict[str, dict[int, list[tuple[int, int, Buy | Upgrade]]]] = {
    nation: {
        returned: [
            (price - returned, price, Upgrade(nation, returned, price) if returned else Buy(nation, price))
            for price in INTEREST
            if price > returned
        ]
        for returned in (0, *INTEREST)
    }
    for nation in NATIONS
}
_LEAST_COST = min(cost for each in _OFFERS[NATIONS[0]].values() for cost, _, _ in each)


class Payout(NamedTuple):
    """What landing on Investor would pay now, by seat."""

    due: tuple[int, ...]
    from_treasury: tuple[int, ...]
    from_government: tuple[int, ...]


def payout(state: State, nation: str) -> Payout:
    government, due, treasury = state.government[nation], state.interest(nation), state.treasury[nation]
    creditors = state.clockwise(state.left_of(government))
    if treasury >= (total := sum(due)):
        return _payout(due, creditors, total, 0)
    return _payout(
        due, creditors, treasury, min(state.cash[government], total) if state.rules.liability else 0
    )


@recent
def _payout(due: tuple[int, ...], creditors: tuple[int, ...], treasury: int, cash: int) -> Payout:
    """IM-9.2, IM-9.3, R11: clockwise from the government's left, and the government last, who has `cash`."""
    from_treasury, from_government = [0] * len(due), [0] * len(due)
    for seat in creditors:
        if owed := due[seat]:
            from_treasury[seat] = paid = min(owed, treasury)
            treasury -= paid
            if paid < owed and seat != creditors[-1]:
                from_government[seat] = covered = min(owed - paid, cash)
                cash -= covered
    return Payout(due, tuple(from_treasury), tuple(from_government))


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
        if from_treasury[seat]:
            paid += pay(state, nation, seat, from_treasury[seat], "interest")
        if from_government[seat]:
            paid += pay(state, government, seat, from_government[seat], "cover")
    if state.log:
        rule = "IM-9.2" if treasury >= sum(due) else "IM-9.3"
        state.log.add(rule, government, facts.InterestPaid(nation, treasury, due, paid))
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
        state.log.add("IM-9.4", holder, facts.investor_paid(paid))
    state.agenda += _investing(holder, state.swiss_banks())


@shared
def _investing(holder: int, banks: tuple[int, ...]) -> tuple[Step, ...]:
    """The next step comes last."""
    seats = holder, *(seat for seat in banks if seat != holder)
    return _CHECK_GOVERNMENTS, *(Step("invest", seat) for seat in reversed(seats))


def offers(state: State, seat: int, nations: Iterable[str]) -> list[Buy | Upgrade]:
    """What the seat can pay for: in each nation the unsold bonds, then the upgrades of its own."""
    options, cash = [], state.cash[seat]
    for nation in nations if cash >= _LEAST_COST else ():
        bonds, by_returned, returnable = state.bonds[nation], _OFFERS[nation], [0]
        if bonds.credits[seat]:
            for price, holder in bonds.items():
                if holder == seat:
                    returnable.append(price)
        for returned in returnable:
            for cost, price, move in by_returned[returned]:
                if cost > cash:
                    break
                if price not in bonds:
                    options.append(move)
    return options


def investments(state: State, step: Step) -> tuple[Move, ...]:
    return (*offers(state, step.seat, NATIONS), PASS)


def invest(state: State, step: Step, move: Buy | Upgrade | Pass) -> None:
    rule = "IM-9.4" if step.seat == state.investor else "IM-9.5"
    if not isinstance(move, Pass):
        buy(state, step.seat, move, rule)
    elif state.log:
        state.log.add(
            rule, step.seat, facts.passed(step.kind, state.nation, len(investments(state, step)) > 1)
        )


def returned_by(move: Buy | Upgrade) -> int:
    return move.returned if isinstance(move, Upgrade) else 0


def buy(state: State, seat: int, move: Buy | Upgrade, rule: str) -> None:
    nation, price, returned = move.nation, move.price, returned_by(move)
    paid = acquire(state, seat, nation, price, returned)
    if state.log:
        state.log.add(
            rule, seat, facts.Invested(nation, price, returned, state.bonds[nation].credits[seat], paid)
        )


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
    holder, log, challenged = state.investor, state.log, []
    for nation, bonds in state.bonds.items():
        government = state.government[nation]
        if (0 if government == NOBODY else bonds.credits[government]) < bonds.most_credit:
            challenged.append(nation)
    if challenged:
        banks = state.swiss_banks()
        for nation in challenged:
            check_government(state, nation, holder, "IM-9.6")
        if log:
            for seat in sorted(set(banks).symmetric_difference(state.swiss_banks())):
                log.add("IM-9.7", seat, facts.SwissBank(seat not in banks))
    state.investor = state.left_of(holder)
    if log:
        log.add("IM-9.8", state.investor, facts.investor_card_taken(holder))
