"""A table at a round's start as numbers for the evaluator.

A score is mostly interest times power. So most features are something about each nation, summed over the
seat's bonds or over its governments.
"""

from collections.abc import Sequence

import numpy as np

from mcnb.core.features import Array, beside_mean, clipped, lead, stacked
from mcnb.games.imperial.engine.components import (
    INVESTOR,
    MAX_POWER,
    NATIONS,
    POWER_PER_FACTOR,
    RONDEL,
    TAX_CHART,
    TAX_PER_FACTORY,
    TAX_PER_FLAG,
)
from mcnb.games.imperial.engine.state import OFF_RONDEL, State
from mcnb.games.imperial.engine.world import HOMELANDS

POINT_UNIT = 5
_FAR = 40  # rounds: an end that is further off makes no difference
_CYCLE = 4.0  # rounds from one Taxation to the next
_STRIDE = 2.5  # spaces a round
_TAXATION = RONDEL.index("taxation")
_REVENUES, _POWERS = [5, *(row.revenue for row in TAX_CHART[1:])], [row.power for row in TAX_CHART]


def features(states: Sequence[State]) -> Array:
    players = states[0].players
    seats = np.arange(players)
    nations = np.array([_nations(state) for state in states], float)
    power, treasury, marker, government, factories, working, flags, units = nations.transpose(2, 0, 1)
    held = np.array([[(each.interest, each.credits) for each in s.bonds.values()] for s in states], float)
    interest, credit = held[..., :players].transpose(2, 0, 3, 1).copy()  # each by table, seat and nation
    governs = (government[:, None] == seats[:, None]).astype(float)
    cash = np.array([state.cash for state in states], float)
    tables = [(s.round, s.investor, s.rules.power_to_end, _rounds_left(s)) for s in states]
    round, investor, goal, limit = np.array(tables, float).T[..., None]

    revenue = TAX_PER_FACTORY * working + TAX_PER_FLAG * flags
    gain = np.interp(revenue, _REVENUES, _POWERS)
    to_tax, to_investor = (_rounds_to(space, marker) for space in (_TAXATION, INVESTOR))
    left, final = _forecast(power, revenue, units, to_tax, round, goal, limit)
    factor, time = power // POWER_PER_FACTOR, left / 10
    expected = np.maximum(factor, final / POWER_PER_FACTOR - 0.4 * (final < MAX_POWER))
    next_factor = np.minimum(power + gain * (to_tax <= left), MAX_POWER) // POWER_PER_FACTOR
    due = np.maximum(interest.sum(1), 1)
    funded, is_ending = np.minimum(treasury / due, 1), (power + gain >= goal) / to_tax

    def bonds(by_nation: Array) -> Array:
        return np.asarray((interest @ by_nation[..., None])[..., 0])

    def governed(by_nation: Array) -> Array:
        return np.asarray((governs @ by_nation[..., None])[..., 0])

    score, total, count = cash + bonds(factor), interest.sum(2), governs.sum(2)
    prospect = cash + bonds(expected) + time * (total + 4 * count + 0.4 * cash)
    wait = (seats - investor) % players
    margin = lead(credit)
    by_bonds = [
        *(bonds(each) / 12 for each in (expected - factor, next_factor - factor, final / 5 - expected)),
        *(bonds(each) / 12 for each in (funded, funded / to_investor, np.minimum(treasury, 30) / 15)),
        *(time * beside_mean(bonds(beside_mean(each))) / 25 for each in (revenue, units)),
        *(time * beside_mean(bonds(each)) / 25 for each in (factories, np.minimum(treasury, 10) / 5)),
        beside_mean(bonds(1 / to_tax * gain)) / 30,
        beside_mean(bonds(power % POWER_PER_FACTOR)) / 20,
        beside_mean(bonds(is_ending)) / 5,
    ]
    by_governments = [
        *(governed(each) / 10 for each in (revenue, units, np.minimum(treasury, 20), gain / to_tax)),
        (governs * interest * (funded / to_investor)[:, None]).sum(2) / 5,
        (governs * (due[:, None] - interest) * (1 - funded)[:, None]).sum(2) / 5,
        (governs * clipped(margin, 0, 10)).sum(2) / 10,
        ((1 - governs) * (margin + cash[..., None] + 2 > 0)).sum(2) / 3,
        governed(is_ending),
        governed(is_ending) * clipped(lead(cash + bonds(next_factor)) / 10, -1, 1),
    ]
    spread = 4 + 1.5 * left
    return stacked(
        prospect / POINT_UNIT,
        *(beside_mean(prospect) / 20, beside_mean(prospect) / spread / 2, beside_mean(score) / 20),
        *(clipped(lead(each) / spread, -3, 3) for each in (prospect, score)),
        clipped(beside_mean(score) / limit**2 / 4, -3, 3),
        *(np.minimum(cash, cap) / cap for cap in (4, 10, 20)),
        *(np.minimum(cash, 100) / 25, time * beside_mean(np.minimum(cash, 30)) / 15),
        *(total / 25, time * beside_mean(total) / 10),
        *(count / 2, count == 0, time * beside_mean(count) / 2, time * (count == 0)),
        *(wait / players, wait == 0, np.minimum(cash, 30) / 15 / (1 + wait) * np.minimum(time, 1)),
        *by_bonds,
        *by_governments,
        *(time, 1 / left, 1 / limit, np.minimum(round, _FAR) / 15, power.max(1, keepdims=True) / goal),
        *(players / 3, players == 2, players == 3),
    )


def _nations(state: State) -> list[tuple[int, ...]]:
    return [
        (
            state.power[nation],
            state.treasury[nation],
            state.marker[nation],
            state.government[nation],
            len(state.factories.intersection(HOMELANDS[nation])),
            len(state.working_factories(nation)),
            state.flag_counts[nation],
            len(state.forces[nation]),
        )
        for nation in NATIONS
    ]


def _rounds_left(state: State) -> int:
    """At most, this one included."""
    limit = state.rules.round_limit
    return min(limit - state.round + 1, _FAR) if limit else _FAR


def _rounds_to(space: int, marker: Array) -> Array:
    steps = np.where(marker == OFF_RONDEL, len(RONDEL), (space - marker - 1) % len(RONDEL) + 1)
    return np.asarray(np.maximum((steps - 0.5) / _STRIDE, 1))


def _forecast(
    power: Array, revenue: Array, units: Array, to_tax: Array, round: Array, goal: Array, limit: Array
) -> tuple[Array, Array]:
    """About how many rounds the game will last, and each nation's power then."""
    soon = np.interp(revenue + np.minimum(units, 6) / 3, _REVENUES, _POWERS)
    young = np.maximum(12 - round, 0) / 12  # so early, revenue says little
    pace = 0.6 * soon + 0.4 * soon.mean(1, keepdims=True) + 2.5 * young + 0.5
    needed = to_tax + _CYCLE * np.maximum(goal - power - soon, 0) / pace
    left = np.minimum(needed.min(1, keepdims=True), limit)
    reached = clipped(left - to_tax + 1, 0, 1) * soon + np.maximum(left - to_tax, 0) / _CYCLE * pace
    return left, np.minimum(power + reached, np.minimum(goal + soon / 2, MAX_POWER))
