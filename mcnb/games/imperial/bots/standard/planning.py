"""The bot as a government: the rondel, and what to build, produce and import."""

import math
from collections.abc import Sequence
from functools import cache

from mcnb.core.frozen import recent, shared
from mcnb.games.imperial.bots.standard.rating import Rating, friends
from mcnb.games.imperial.engine import routes, scoring
from mcnb.games.imperial.engine.components import (
    ARMY,
    FLEET,
    FREE_STEPS,
    IMPORT_COST,
    MAX_FLAGS,
    MAX_IMPORTS,
    RONDEL,
    Unit,
    made_in,
)
from mcnb.games.imperial.engine.moves import Build, Import, Move, Produce, Rondel
from mcnb.games.imperial.engine.rules import building, investor, rondel, taxation
from mcnb.games.imperial.engine.rules.money import shortfall
from mcnb.games.imperial.engine.state import State, Step
from mcnb.games.imperial.engine.world import HOME, LANDS_BESIDE, REGIONS, SEAS

# What things are worth to a government, in points. Fitted roughly by self-play.
POWER = 1.2
FLAG = 1.7
FACTORY = 7.0
UNIT = 1.6  # while there are too few
CASH = 2.0  # for each million that it pays or gets: cash is scarce, and buys bonds

NEXT_TURN = 0.5  # the weight of the best free space after the one chosen
ENOUGH = {ARMY: 5, FLEET: 3}  # units beyond these mostly cost pay
PATIENCE = 40  # from this round on, it ends the game even from behind

_NEUTRAL = frozenset(REGIONS) - HOME.keys()
_AHEAD = [(RONDEL * 2)[space + 1 :][:FREE_STEPS] for space in range(len(RONDEL))]  # for free


def space(state: State, step: Step, options: Sequence[Rondel]) -> list[Rating]:
    nation, seat = state.nation, step.seat
    actions = _actions(state, seat)
    for action in actions if state.rules.own else ():
        allowed, forbidden = rondel.first_choice(state, action)
        if forbidden and not allowed:
            actions[action] = 0.0, "on-the-way", 0
    ratings, fees = [], rondel.fees(state.marker[nation], state.factor(nation))
    for move in options:
        space = move.space
        points, reason, number = actions[RONDEL[space]]
        next_best = -math.inf
        for action in _AHEAD[space]:
            if (worth := actions[action][0]) > next_best:
                next_best = worth
        if points < 0.5 < next_best:
            reason = "on-the-way"
        points += NEXT_TURN * (next_best if next_best < 30 else 30) - CASH * fees[space]
        ratings.append((points, reason, number))
    return ratings


def _actions(state: State, seat: int) -> dict[str, Rating]:
    nation = state.nation
    armies, cut = state.unit_count(nation, ARMY), routes.cut_off(state, nation)
    units = armies, len(state.forces[nation]) - armies, len(cut)
    return {
        "investor": _interest(state, seat),
        "import": _import(state.treasury[nation], *units),
        "production": _production(nation, state.working_factories(nation), *units),
        "maneuver": _maneuver(state, seat, armies, cut),
        "taxation": _taxation(state, seat),
        "factory": _factory(state, seat),
    }


def _interest(state: State, seat: int) -> Rating:
    _, from_treasury, from_government = investor.payout(state, state.nation)
    own, others = from_treasury[seat], sum(from_treasury) - from_treasury[seat]
    kept = state.rules.own.net(state, seat, own) if own and state.rules.own else own
    return CASH * (kept - sum(from_government)) - 0.25 * others, "interest", own


def _taxation(state: State, seat: int) -> Rating:
    nation = state.nation
    due = taxation.assess(state, nation)
    if state.power[nation] + due.power >= state.rules.power_to_end:
        after = state.copy()
        taxation.settle(after, seat)
        if (own := state.rules.own).has("round_end"):
            after, _ = own.tried(after, own.round_end)
        points = scoring.totals(after)
        if points[seat] == max(points):
            return 100.0, "win", points[seat]
        if state.round < PATIENCE:
            return -5.0, "on-the-way", 0
    return POWER * due.power + due.bonus + 0.3 * (due.revenue - due.pay), "tax", due.power


def _factory(state: State, seat: int) -> Rating:
    gift = shortfall(state, state.rules.factory_cost)
    if gift > state.cash[seat] or (worth := _factory_worth(state, gift)) <= 0:
        return 0.0, "factory", 0
    return worth if building.free_sites(state, state.nation) else 0.0, "factory", 0


def _factory_worth(state: State, gift: int) -> float:
    """The less of the game is left, the less often it is taxed."""
    left = 1 - max(state.power.values()) / state.rules.power_to_end
    return FACTORY * min(1.0, 0.3 + left) - CASH * gift


def _wanted(armies: int, fleets: int, besieged: int) -> dict[str, int]:
    """How many more units of each kind a nation has a use for."""
    return {ARMY: ENOUGH[ARMY] + besieged - armies, FLEET: ENOUGH[FLEET] - fleets}


def _wanted_now(state: State) -> dict[str, int]:
    nation = state.nation
    return _wanted(
        state.unit_count(nation, ARMY), state.unit_count(nation, FLEET), len(routes.cut_off(state, nation))
    )


@shared
def _production(nation: str, factories: tuple[str, ...], armies: int, fleets: int, besieged: int) -> Rating:
    wanted, left = _wanted(armies, fleets, besieged), building.supply_beside(nation, armies, fleets)
    points, count = 0.0, 0
    for kind in map(made_in, factories):
        if left[kind] > 0:
            points, count = points + (UNIT if wanted[kind] > 0 else 0.3), count + 1
            wanted[kind] -= 1
            left[kind] -= 1
    return points, "production", count


@shared
def _import(treasury: int, armies: int, fleets: int, besieged: int) -> Rating:
    wanted = sum(max(0, count) for count in _wanted(armies, fleets, besieged).values())
    count = min(MAX_IMPORTS, wanted, treasury // IMPORT_COST)
    return (UNIT - 0.4) * count, "imports", count


def _maneuver(state: State, seat: int, armies: int, cut: frozenset[str]) -> Rating:
    """Counts the empty regions that its units could take, one each."""
    nation, forces, flags = state.nation, state.forces[state.nation], 0
    if forces:
        spared, owners, held, taken = friends(state, seat), state.flags, state.units, set()
        for prizes in _prizes(forces, cut):
            for region in prizes:
                if region not in held and region not in taken and owners.get(region) not in spared:
                    taken.add(region)
                    break
        flags = min(len(taken), MAX_FLAGS - state.flag_counts[nation])
    freed = min(len(cut), armies) if cut else 0
    points = FLAG * (flags + 1.5 * freed) + 0.4 * (len(forces) - flags - freed)
    return points, "relieve" if freed else "expand" if flags else "regroup", flags


@recent
def _prizes(forces: tuple[Unit, ...], cut: frozenset[str]) -> list[tuple[str, ...]]:
    """For each unit, where it could raise a flag. An army at home looks overseas last."""
    overseas = _coasts(SEAS.intersection([unit.region for unit in forces]))
    return [
        _within_reach(unit, cut) + (overseas if unit.kind == ARMY and unit.region in HOME else ())
        for unit in forces
    ]


@cache
def _coasts(seas: frozenset[str]) -> tuple[str, ...]:
    return tuple(sorted(_NEUTRAL.intersection(land for sea in seas for land in LANDS_BESIDE[sea])))


@cache
def _within_reach(unit: Unit, cut: frozenset[str]) -> tuple[str, ...]:
    nation, kind, start, _ = unit
    reach = routes.waters(start) if kind == FLEET else routes.overland(nation, start, cut)
    return tuple(sorted(_NEUTRAL.intersection(reach)))


def site(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """Armies take more flags than fleets, as there are more lands than seas."""
    return [
        (_factory_worth(state, move.gift) + (made_in(move.province) == ARMY), "site", 0)
        if isinstance(move, Build)
        else (0.0, "save", 0)
        for move in options
    ]


def product(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """Units are free, and are left unmade only when there are far too many to pay."""
    wanted = _wanted_now(state)
    useful = [province for province in step.regions if wanted[made_in(province)] > -2]
    return [
        (0.0, "enough", 0)
        if not isinstance(move, Produce)
        else (1.0 if move.province in useful else -1.0, "produce", 0)
        if move.province
        else (2.0 if len(useful) == len(step.regions) else -1.0, "produce", 0)
        for move in options
    ]


def purchase(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """A gift only for a nation that would otherwise have no army."""
    wanted, has_army = _wanted_now(state), state.unit_count(state.nation, ARMY) > 0
    return [
        (0.0, "enough", 0)
        if not isinstance(move, Import)
        else (
            -1.0 if move.gift and (has_army or move.kind == FLEET) else wanted[move.kind] - 0.5,
            "import",
            0,
        )
        for move in options
    ]
