"""IM-5: a Maneuver. Each unit is picked, gets a destination and, if need be, a route and permission."""

from bisect import bisect
from functools import cache, lru_cache

from mcnb.games.imperial.engine import facts, routes
from mcnb.games.imperial.engine.components import FLEET, Unit, unit_of
from mcnb.games.imperial.engine.moves import (
    ALLOW,
    PASS,
    REFUSE,
    STAY,
    Allow,
    Attack,
    Declare,
    Destroy,
    Go,
    Move,
    Pass,
    Pick,
    Refuse,
    Stay,
    Via,
)
from mcnb.games.imperial.engine.routes import Route
from mcnb.games.imperial.engine.rules import battles, occupation
from mcnb.games.imperial.engine.state import State, Step, beside, step_of, without
from mcnb.games.imperial.engine.world import ABROAD, ISLANDS

_FLAGS = Step("flags")
_ONLY_PASS, _ONLY_STAY = (PASS,), (STAY,)


def begin(state: State, seat: int) -> None:
    """IM-5.1: fleets, armies, flags."""
    state.ready = state.forces[state.nation]
    state.agenda += _FLAGS, step_of("armies", seat), step_of("fleets", seat)


def fleets(state: State, step: Step) -> tuple[Move, ...]:
    ready = state.ready
    if not ready or ready[-1].kind != FLEET:  # they come last
        return _ONLY_PASS
    return (*_picks(ready[bisect(ready, (state.nation, FLEET)) :]), PASS)


def armies(state: State, step: Step) -> tuple[Move, ...]:
    """An army that is stranded on an island, with nobody to fight, is not offered."""
    ready = state.ready
    for unit in state.ready:
        if unit.region in ISLANDS and not routes.destinations(state, unit) and state.alone_in(unit.region):
            ready = without(ready, unit)
    return (*_picks(ready), *occupation.destructions(state), PASS)


def _picks(units: tuple[Unit, ...]) -> list[Pick]:
    """One for units that are alike."""
    picks, last = [], None
    for unit in units:
        if unit != last:
            picks.append(_pick(last := unit))
    return picks


@cache
def _pick(unit: Unit) -> Pick:
    return Pick(unit.kind, unit.region, unit.hostile)


def picked(state: State, move: Pick) -> Unit:
    return unit_of(state.nation, move.kind, move.region, move.hostile)


def pick(state: State, step: Step, move: Pick | Destroy | Pass) -> None:
    """IM-5.1."""
    state.acting = None
    if isinstance(move, Pass):
        return _end_step(state, step)
    state.agenda.append(step)
    if not isinstance(move, Pick):
        return occupation.besiege(state, step.seat, move.province)
    unit = state.acting = picked(state, move)
    state.ready = without(state.ready, unit)
    if state.log:
        state.log.add("IM-5.1", step.seat, facts.picked(unit))
    return state.agenda.append(step_of("destination", step.seat))


def _end_step(state: State, step: Step) -> None:
    is_last = step.kind == "armies"
    if state.log and len((armies if is_last else fleets)(state, step)) > 1:
        state.log.add("IM-5.1", step.seat, facts.passed(step.kind, state.nation))
    if is_last:
        state.ready = state.carried = state.shut = ()
    else:
        state.ready = state.ready[: bisect(state.ready, (state.nation, FLEET))]


def orders(state: State, unit: Unit) -> tuple[Move, ...]:
    """What a unit can do with its move: go, attack where it is (IM-6.4), change its stance (IM-7.2), stay."""
    return _journeys(routes.destinations(state, unit)) + orders_in_place(state, unit)


def orders_in_place(state: State, unit: Unit) -> tuple[Move, ...]:
    changes = occupation.changes(state, unit) if unit.region in ABROAD[unit.nation] else ()
    if not changes and len(state.units[unit.region]) == 1:
        return _ONLY_STAY
    return (*battles.targets(state, unit), *changes, STAY)


def allowed_orders(state: State, unit: Unit) -> tuple[Move, ...]:
    """The `orders` that own rules would leave a unit, if it were picked."""
    if not state.rules.own.has("allows"):
        return orders(state, unit)
    after = state.copy()
    after.acting = unit
    return state.rules.own.options_at(after, step_of("destination", state.government[state.nation]))


@lru_cache(maxsize=8192)
def _journeys(destinations: tuple[str, ...]) -> tuple[Go, ...]:
    return tuple(map(_go, destinations))


_go = cache(Go)


def destinations(state: State, step: Step) -> tuple[Move, ...]:
    return orders(state, state.actor)


def order(state: State, step: Step, move: Go | Attack | Declare | Stay) -> None:
    unit = state.actor
    if isinstance(move, Go):
        ways = routes.routes(state, unit, move.region)
        if len(ways) == 1:
            return _set_out(state, ways[0])
        if state.log:
            state.log.add("IM-5.4", step.seat, facts.Headed(unit, move.region))
        state.schedule(step_of("route", step.seat, region=move.region))
    elif isinstance(move, Attack):
        battles.attack(state, move, "IM-6.4")
    elif isinstance(move, Declare):
        occupation.change_stance(state, step.seat, move)
    elif state.log:
        state.log.add("IM-5.1", step.seat, facts.stayed(unit))
    return None


def convoys(state: State, step: Step) -> tuple[Via, ...]:
    return tuple(Via(route.seas) for route in routes.routes(state, state.actor, step.region))


def allowed_routes(state: State, destination: str) -> list[Route]:
    """The acting unit's ways there that own rules leave it."""
    ways = routes.routes(state, state.actor, destination)
    if len(ways) == 1 or not state.rules.own.has("allows"):
        return ways
    step = step_of("route", state.government[state.nation], region=destination)
    allowed = state.rules.own.options_at(state, step)
    return [way for way in ways if Via(way.seas) in allowed]


def route_of(state: State, destination: str, seas: tuple[str, ...]) -> Route:
    return next(route for route in routes.routes(state, state.actor, destination) if route.seas == seas)


def choose_convoy(state: State, step: Step, move: Via) -> None:
    _set_out(state, route_of(state, step.region, move.seas))


def _set_out(state: State, route: Route, granted: str = "") -> None:
    """IM-5.7: ask for the next canal after the one just `granted`. Travel when there is none."""
    canals = route.canals
    for canal in canals[canals.index(granted) + 1 :] if granted else canals:
        if owner := routes.canal_owner(state, canal):
            if state.log and not granted:
                asked = facts.CanalAsked(state.actor, route)
                state.log.add("IM-5.7", state.government[state.nation], asked)
            request = step_of("canal", state.government[owner], owner, 0, route.path[-1], route.seas, canal)
            return state.schedule(request)
    return _travel(state, route)


def permissions(state: State, step: Step) -> tuple[Move, ...]:
    return ALLOW, REFUSE


def answer_canal(state: State, step: Step, move: Allow | Refuse) -> None:
    """R7: a refused unit has not used its move, and the canal stays shut."""
    unit, allowed = state.actor, isinstance(move, Allow)
    if not allowed:
        state.shut = tuple(sorted((*state.shut, step.canal)))
        state.ready = beside(state.ready, unit)
    if state.log:
        state.log.add("IM-5.7", step.seat, facts.CanalAnswered(unit, step.canal, step.nation, allowed))
    if allowed:
        _set_out(state, route_of(state, step.region, step.regions), step.canal)


def rule_of(unit: Unit, route: Route) -> str:
    """The rule that says most about a journey."""
    if unit.kind == FLEET:
        return "IM-5.2"
    if route.seas:
        return "IM-5.4"
    return "IM-5.3" if len(route.before) == len(route.after) == 1 else "IM-5.5"


def _travel(state: State, route: Route) -> None:
    unit, seat = state.actor, state.government[state.nation]
    arrived = state.acting = unit_of(unit.nation, unit.kind, (route.after or route.before)[-1], False)
    state.remove_unit(unit)
    state.add_unit(arrived)
    state.carried += route.seas
    if state.log:
        state.log.add(rule_of(unit, route), seat, facts.moved(unit, route))
    if arrived.region in ABROAD[arrived.nation]:
        state.agenda.append(step_of("stance", seat))
    else:
        battles.offer(state, seat)
