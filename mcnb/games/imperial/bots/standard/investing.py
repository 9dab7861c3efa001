"""The bot as an investor: a bond is worth its interest until the end, its points then, and any control."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from mcnb.core.frozen import recent
from mcnb.games.imperial.bots.standard.rating import Rating
from mcnb.games.imperial.engine.components import (
    INTEREST,
    MAX_POWER,
    NATIONS,
    POWER_PER_FACTOR,
    power_factor,
    tax_row,
)
from mcnb.games.imperial.engine.moves import PASS, Buy, Move, Stop, Upgrade
from mcnb.games.imperial.engine.rules import investor, taxation
from mcnb.games.imperial.engine.state import NOBODY, State, Step

ROUNDS_A_TAXATION = 4
GROWTH = 2  # the revenue that a nation with units is expected to add
PAYOUTS = 0.5  # how often interest is paid, for each Taxation
CONTROL = 3.0  # the worth of a government, for each Taxation
DRAFT_SHARE = 0.75  # of its cash, the most that it puts into one bond of the draft


def forecast(state: State) -> tuple[Mapping[str, float], float]:
    """The power factor that each nation is heading for, and about how many Taxations each has left."""
    gains = [
        _gain(len(state.working_factories(nation)), flags, len(state.forces[nation]))
        for nation, flags in state.flag_counts.items()
    ]
    rules = state.rules
    return _forecast((*state.power.values(),), (*gains,), state.round, rules.power_to_end, rules.round_limit)


@cache
def _gain(factories: int, flags: int, units: int) -> int:
    """The power that a nation can expect from a Taxation."""
    return max(1, tax_row(taxation.revenue(factories, flags) + min(GROWTH, units)).power)


@recent
def _forecast(
    powers: tuple[int, ...], gains: tuple[int, ...], round: int, goal: int, limit: int
) -> tuple[Mapping[str, float], float]:
    young = max(0, 12 - round) / 12  # so early, revenue says little
    paces = [young * 4 + (1 - young) * gain for gain in gains]
    left = min([(goal - power) / pace for power, pace in zip(powers, paces, strict=True)])
    if limit:
        left = min(left, (limit - round) / ROUNDS_A_TAXATION)
    factors = {}
    for nation, power, pace in zip(NATIONS, powers, paces, strict=True):
        final = min(MAX_POWER, power + pace * left)
        factors[nation] = max(
            power_factor(power), final / POWER_PER_FACTOR - (0.4 if final < MAX_POWER else 0.1)
        )
    return factors, left


def invest(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    (factors, left), seat = forecast(state), step.seat
    taken = _taken(state, seat) if state.rules.own.has("after_payout") else None
    ratings: list[Rating] = []
    for nation, offers in _by_nation(tuple(options)):
        bonds, government = state.bonds[nation], state.government[nation]
        worth, factor = factors[nation] + PAYOUTS * left, round(factors[nation])
        own, due = bonds.credits[seat], bonds.interest[seat]
        is_threatened = government == seat and sorted(bonds.credits)[-2] + 4 > own
        to_take_over = math.inf if government == seat else bonds.most_credit - own
        for cost, interest in offers:
            points = interest * worth - cost
            if taken:
                points -= (taken(due + interest) - taken(due)) * PAYOUTS * left
            if cost > to_take_over:
                control = CONTROL * left * (0.5 if government == NOBODY and cost < 4 else 1)
                ratings.append((points + control, "control", factor))
            elif is_threatened:
                ratings.append((points + CONTROL * left / 3, "defend", factor))
            else:
                ratings.append((points, "yield", factor))
    return [*ratings, (0.0, "keep-cash", 0)] if options[-1] == PASS else ratings


@recent
def _by_nation(options: tuple[Move, ...]) -> list[tuple[str, list[tuple[int, int]]]]:
    """What each of the bonds on offer costs, and the interest that it adds. The pass is left out."""
    offers: dict[str, list[tuple[int, int]]] = {}
    for move in options:
        if isinstance(move, (Buy, Upgrade)):
            returned = investor.returned_by(move)
            interest = INTEREST[move.price] - INTEREST.get(returned, 0)
            offers.setdefault(move.nation, []).append((move.price - returned, interest))
    return list(offers.items())


def _taken(state: State, seat: int) -> Callable[[int], int]:
    """What own rules take of each amount of interest."""
    return cache(lambda amount: amount and amount - state.rules.own.net(state, seat, amount))


def draft(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """The dearest bond that leaves something for later nations, above all if it tops the others."""
    cash, most = state.cash[step.seat], max(state.bonds[step.nation], default=0)
    budget = cash if step.nation == NATIONS[-1] else min(12, DRAFT_SHARE * cash)
    return [
        (0.0, "keep-cash", 0)
        if not isinstance(move, Buy)
        else (-1.0, "keep-cash", 0)
        if move.price > max(2, budget)
        else (6 + INTEREST[move.price], "control", 0)
        if move.price > most
        else (5 * INTEREST[move.price] / move.price + 0.1 * (move.price == 4), "cheap", 0)
        for move in options
    ]


def forced_stop(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """It stops a nation if it gets its fair share of the interest."""
    due = state.interest(state.nation)
    own = due[step.seat]
    kept = own and state.rules.own.net(state, step.seat, own)
    return [
        (kept * state.players - sum(due) + 0.5, "stop", own)
        if isinstance(move, Stop)
        else (0.0, "let-pass", own)
        for move in options
    ]
