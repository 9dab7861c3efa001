"""The bot as a government: the rondel, and what to build, produce and import."""

from collections.abc import Sequence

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
    made_in,
)
from mcnb.games.imperial.engine.moves import Build, Import, Move, Produce, Rondel
from mcnb.games.imperial.engine.rules import building, investor, rondel, taxation
from mcnb.games.imperial.engine.rules.money import shortfall
from mcnb.games.imperial.engine.state import State, Step
from mcnb.games.imperial.engine.world import HOME, HOMELANDS, LANDS_BESIDE, REGIONS, SEAS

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
_AHEAD = [(RONDEL * 2)[space + 1 : space + 1 + FREE_STEPS] for space in range(len(RONDEL))]


def space(state: State, step: Step, options: Sequence[Rondel]) -> list[Rating]:
    nation = state.nation
    actions = {action: rate(state, step.seat) for action, rate in _ACTIONS.items()}
    for action in actions if state.rules.own else ():
        allowed, forbidden = rondel.first_choice(state, action)
        if forbidden and not allowed:
            actions[action] = Rating(0.0, "on-the-way")
    ratings = []
    for move in options:
        action = RONDEL[move.space]
        points, reason, number = actions[action]
        next_best = max([actions[each].points for each in _AHEAD[move.space]])
        if points < 0.5 < next_best:
            reason = "on-the-way"
        points += NEXT_TURN * min(next_best, 30) - CASH * rondel.fee(state, nation, move.space)
        ratings.append(Rating(points, reason, number))
    return ratings


def _interest(state: State, seat: int) -> Rating:
    _, from_treasury, from_government = investor.payout(state, state.nation)
    own, others = from_treasury[seat], sum(from_treasury) - from_treasury[seat]
    kept = own and state.rules.own.net(state, seat, own)
    return Rating(CASH * (kept - sum(from_government)) - 0.25 * others, "interest", own)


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
            return Rating(100.0, "win", points[seat])
        if state.round < PATIENCE:
            return Rating(-5.0, "on-the-way")
    return Rating(POWER * due.power + due.bonus + 0.3 * (due.revenue - due.pay), "tax", due.power)


def _factory(state: State, seat: int) -> Rating:
    gift = shortfall(state, state.rules.factory_cost)
    if gift > state.cash[seat] or not building.free_sites(state, state.nation):
        return Rating(0.0, "factory")
    return Rating(max(0.0, _factory_worth(state, gift)), "factory")


def _factory_worth(state: State, gift: int) -> float:
    """The less of the game is left, the less often it is taxed."""
    left = 1 - max(state.power.values()) / state.rules.power_to_end
    return FACTORY * min(1.0, 0.3 + left) - CASH * gift


def _wanted(state: State) -> dict[str, int]:
    """How many more units of each kind the nation has a use for."""
    nation = state.nation
    besieged = len(state.blocked.intersection(HOMELANDS[nation]))
    armies = state.unit_count(nation, ARMY)
    return {ARMY: ENOUGH[ARMY] + besieged - armies, FLEET: ENOUGH[FLEET] - len(state.forces[nation]) + armies}


def _production(state: State, seat: int) -> Rating:
    wanted, left, points, count = _wanted(state), building.supply(state, state.nation), 0.0, 0
    for province in state.working_factories(state.nation):
        kind = made_in(province)
        if left[kind] > 0:
            points, count = points + (UNIT if wanted[kind] > 0 else 0.3), count + 1
            wanted[kind] -= 1
            left[kind] -= 1
    return Rating(points, "production", count)


def _import(state: State, seat: int) -> Rating:
    wanted = sum(max(0, count) for count in _wanted(state).values())
    count = min(MAX_IMPORTS, wanted, state.treasury[state.nation] // IMPORT_COST)
    return Rating((UNIT - 0.4) * count, "imports", count)


def _maneuver(state: State, seat: int) -> Rating:
    """Counts the empty regions that its units could take, one each."""
    nation, spared = state.nation, friends(state, seat)
    cut = state.blocked.intersection(HOMELANDS[nation])
    free = set(_NEUTRAL).difference(state.units, [r for r, owner in state.flags.items() if owner in spared])
    forces = state.forces[nation]
    coasts = [land for unit in forces if unit.region in SEAS for land in LANDS_BESIDE[unit.region]]
    flags = 0
    for unit in forces:
        reach = (
            routes.waters(unit.region) if unit.kind == FLEET else routes.overland(nation, unit.region, cut)
        )
        prizes = free.intersection(reach)
        if not prizes and unit.kind == ARMY and unit.region in HOME:
            prizes = free.intersection(coasts)
        if prizes:
            free.remove(min(prizes))
            flags += 1
    flags = min(flags, MAX_FLAGS - state.flag_count(nation))
    freed = min(len(cut), state.unit_count(nation, ARMY))
    points = FLAG * (flags + 1.5 * freed) + 0.4 * (len(forces) - flags - freed)
    return Rating(points, "relieve" if freed else "expand" if flags else "regroup", flags)


_ACTIONS = {
    "investor": _interest,
    "import": _import,
    "production": _production,
    "maneuver": _maneuver,
    "taxation": _taxation,
    "factory": _factory,
}


def site(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """Armies take more flags than fleets, as there are more lands than seas."""
    return [
        Rating(_factory_worth(state, move.gift) + (made_in(move.province) == ARMY), "site")
        if isinstance(move, Build)
        else Rating(0.0, "save")
        for move in options
    ]


def product(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """Units are free, and are left unmade only when there are far too many to pay."""
    wanted = _wanted(state)
    useful = [province for province in step.regions if wanted[made_in(province)] > -2]
    return [
        Rating(0.0, "enough")
        if not isinstance(move, Produce)
        else Rating(1.0 if move.province in useful else -1.0, "produce")
        if move.province
        else Rating(2.0 if len(useful) == len(step.regions) else -1.0, "produce")
        for move in options
    ]


def purchase(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """A gift only for a nation that would otherwise have no army."""
    wanted, has_army = _wanted(state), state.unit_count(state.nation, ARMY) > 0
    return [
        Rating(0.0, "enough")
        if not isinstance(move, Import)
        else Rating(
            -1.0 if move.gift and (has_army or move.kind == FLEET) else wanted[move.kind] - 0.5, "import"
        )
        for move in options
    ]
