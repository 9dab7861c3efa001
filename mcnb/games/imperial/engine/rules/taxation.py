"""IM-10: revenue, power, pay and bonus."""

from typing import NamedTuple

from mcnb.core.frozen import recent
from mcnb.core.payments import BANK
from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import (
    MAX_POWER,
    PAY_PER_UNIT,
    TAX_PER_FACTORY,
    TAX_PER_FLAG,
    tax_row,
)
from mcnb.games.imperial.engine.rules import ending
from mcnb.games.imperial.engine.rules.money import pay
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.world import HOMELANDS


class Assessment(NamedTuple):
    """What a Taxation would bring a nation now."""

    factories: int
    flags: int
    revenue: int
    power: int  # gained
    pay: int  # as far as the treasury reaches
    bonus_due: int
    bonus: int


def revenue(factories: int, flags: int) -> int:
    """IM-10.1."""
    return TAX_PER_FACTORY * factories + TAX_PER_FLAG * flags


def assess(state: State, nation: str) -> Assessment:
    factories, flags = len(state.working_factories(nation)), state.flag_counts[nation]
    units, treasury = len(state.forces[nation]), state.treasury[nation]
    return _assess(factories, flags, units, treasury, state.power[nation], state.rules.tax_bonus)


@recent
def _assess(factories: int, flags: int, units: int, treasury: int, power: int, has_bonus: bool) -> Assessment:
    taxes = revenue(factories, flags)
    row, funds = tax_row(taxes), treasury + taxes
    wages, bonus = min(funds, PAY_PER_UNIT * units), row.bonus if has_bonus else 0
    gained = min(row.power, MAX_POWER - power)
    return Assessment(factories, flags, taxes, gained, wages, bonus, min(bonus, funds - wages))


def ends_game(state: State, nation: str) -> bool:
    """IM-11.1: whether a Taxation now would be the last."""
    return state.power[nation] + assess(state, nation).power >= state.rules.power_to_end


def tax(state: State, seat: int) -> None:
    """R14: all is settled in the last Taxation too. It is its round's last move."""
    settle(state, seat)
    if state.power[state.nation] >= state.rules.power_to_end:
        state.rules.own.round_end(state)
        ending.end(state, state.nation)


def settle(state: State, seat: int) -> None:
    """IM-10.1 to IM-10.4."""
    nation, log = state.nation, state.log
    due, before = assess(state, nation), state.power[nation]
    paid = pay(state, BANK, nation, due.revenue, "revenue")
    if log:
        blocked = len(state.factories.intersection(HOMELANDS[nation])) - due.factories
        log.add("IM-10.1", seat, facts.taxed(nation, due.factories, blocked, due.flags, paid))
    state.power[nation] += due.power
    if log:
        log.add("IM-10.2", seat, facts.power_gained(nation, due.revenue, before, state.power[nation]))
    paid = pay(state, nation, BANK, due.pay, "pay")
    if log and (units := len(state.forces[nation])):
        log.add("IM-10.3", seat, facts.UnitsPaid(nation, units, state.treasury[nation], paid))
    paid = pay(state, nation, seat, due.bonus, "bonus")
    if log and due.bonus_due:
        bonus = facts.BonusPaid(nation, due.revenue, due.bonus_due, state.treasury[nation], paid)
        log.add("IM-10.4", seat, bonus)
