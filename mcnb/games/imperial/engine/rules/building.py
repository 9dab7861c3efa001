"""IM-4: Factory, Production and Import."""

from functools import cache

from mcnb.core.frozen import shared
from mcnb.games.imperial.engine import facts, routes
from mcnb.games.imperial.engine.components import (
    ARMY,
    FLEET,
    IMPORT_COST,
    KINDS,
    MAX_IMPORTS,
    UNIT_LIMITS,
    made_in,
    unit_of,
)
from mcnb.games.imperial.engine.moves import PASS, Build, Import, Move, Pass, Produce
from mcnb.games.imperial.engine.rules.money import purchase, shortfall
from mcnb.games.imperial.engine.state import State, Step, step_of, without
from mcnb.games.imperial.engine.world import HOMELANDS, PORTS

_build, _import = shared(Build), shared(Import)


def supply(state: State, nation: str) -> dict[str, int]:
    armies = state.unit_count(nation, ARMY)
    return supply_beside(nation, armies, len(state.forces[nation]) - armies)


def supply_beside(nation: str, armies: int, fleets: int) -> dict[str, int]:
    """IM-1.3: how many more units of each kind the nation may have."""
    limits = UNIT_LIMITS[nation]
    return {ARMY: limits[ARMY] - armies, FLEET: limits[FLEET] - fleets}


def free_sites(state: State, nation: str) -> list[str]:
    return [each for each in HOMELANDS[nation] if each not in state.factories and each not in state.blocked]


def begin_factory(state: State, seat: int) -> None:
    state.agenda.append(step_of("factory", seat))


def sites(state: State, step: Step) -> tuple[Move, ...]:
    gift = shortfall(state, state.rules.factory_cost)
    if gift > state.cash[step.seat]:
        return (PASS,)
    return (*[_build(province, gift) for province in free_sites(state, state.nation)], PASS)


def build(state: State, step: Step, move: Build | Pass) -> None:
    """IM-4.1."""
    if isinstance(move, Build):
        paid = purchase(state, step.seat, state.rules.factory_cost, move.gift, "factory")
        state.factories |= {move.province}
        if state.log:
            state.log.add("IM-4.1", step.seat, facts.Built(state.nation, move.province, paid))
    elif state.log:
        state.log.add("IM-4.1", step.seat, _no_factory(state, step))


def _no_factory(state: State, step: Step) -> facts.Passed | facts.Prevented:
    if len(sites(state, step)) > 1:
        return facts.passed(step.kind, state.nation)
    is_built = state.factories.issuperset(HOMELANDS[state.nation])
    cause = "built" if is_built else "money" if free_sites(state, state.nation) else "blocked"
    return _prevented(state, step, cause, state.rules.factory_cost)


def _prevented(state: State, step: Step, cause: str, cost: int) -> facts.Prevented:
    nation = state.nation
    return facts.prevented(step.kind, nation, cause, cost, state.treasury[nation], state.cash[step.seat])


def begin_production(state: State, seat: int) -> None:
    state.agenda.append(_producing(seat, state.working_factories(state.nation)))


@cache
def _producing(seat: int, factories: tuple[str, ...]) -> Step:
    return Step("production", seat, regions=factories)


def products(state: State, step: Step) -> tuple[Move, ...]:
    left, most = supply(state, state.nation), len(step.regions)
    armies, fleets = left[ARMY], left[FLEET]
    return _products(step.regions, armies if armies < most else most, fleets if fleets < most else most)


@cache
def _products(factories: tuple[str, ...], armies: int, fleets: int) -> tuple[Move, ...]:
    """R4: each factory by itself, and all at once if the supply is enough for that."""
    left = {ARMY: armies, FLEET: fleets}
    kinds = [made_in(province) for province in factories]
    singles = [Produce(province) for province in factories if left[made_in(province)]]
    all_fit = len(factories) > 1 and all(kinds.count(kind) <= left[kind] for kind in KINDS)
    return (Produce(), *singles, PASS) if all_fit else (*singles, PASS)


def produce(state: State, step: Step, move: Produce | Pass) -> None:
    """IM-4.2, IM-4.4."""
    if isinstance(move, Pass):
        if state.log:
            had_choice = len(products(state, step)) > 1
            state.log.add("IM-4.2", step.seat, facts.passed(step.kind, state.nation, had_choice))
        return
    factories = (move.province,) if move.province else step.regions
    produced = _produced(state.nation, factories)
    for unit in produced.units:
        state.add_unit(unit)
    if state.log:
        state.log.add("IM-4.2", step.seat, produced)
    if move.province and (idle := without(step.regions, move.province)):
        state.agenda.append(_producing(step.seat, idle))


@cache
def _produced(nation: str, factories: tuple[str, ...]) -> facts.Produced:
    return facts.Produced(nation, tuple(unit_of(nation, made_in(each), each, False) for each in factories))


def begin_import(state: State, seat: int) -> None:
    state.agenda.append(_importing(seat, MAX_IMPORTS))


@cache
def _importing(seat: int, left: int) -> Step:
    return Step("import", seat, number=left)


def imports(state: State, step: Step) -> tuple[Move, ...]:
    gift, left = shortfall(state, IMPORT_COST), supply(state, state.nation)
    if gift > state.cash[step.seat]:
        return (PASS,)
    return _imports(state.nation, routes.cut_off(state, state.nation), left[ARMY] > 0, left[FLEET] > 0, gift)


@shared
def _imports(
    nation: str, blocked: frozenset[str], has_armies: bool, has_fleets: bool, gift: int
) -> tuple[Move, ...]:
    provinces = [each for each in HOMELANDS[nation] if each not in blocked]
    return (
        *(_import(ARMY, province, gift) for province in provinces if has_armies),
        *(_import(FLEET, province, gift) for province in provinces if has_fleets and province in PORTS),
        PASS,
    )


def import_unit(state: State, step: Step, move: Import | Pass) -> None:
    """IM-4.3, IM-4.4."""
    if isinstance(move, Pass):
        if state.log:
            state.log.add("IM-4.3", step.seat, _no_import(state, step))
        return
    unit = unit_of(state.nation, move.kind, move.province, False)
    paid = purchase(state, step.seat, IMPORT_COST, move.gift, "import")
    state.add_unit(unit)
    if state.log:
        state.log.add("IM-4.3", step.seat, facts.imported(unit, paid))
    if step.number > 1:
        state.agenda.append(_importing(step.seat, step.number - 1))


def _no_import(state: State, step: Step) -> facts.Passed | facts.Prevented:
    if len(imports(state, step)) > 1:
        return facts.passed(step.kind, state.nation)
    is_short = shortfall(state, IMPORT_COST) > state.cash[step.seat]
    cause = "supply" if not any(supply(state, state.nation).values()) else "money" if is_short else "harbours"
    return _prevented(state, step, cause, IMPORT_COST)
