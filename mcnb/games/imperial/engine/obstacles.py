"""Which rule keeps a unit from a region. Each obstacle is lifted in turn, to see whether the way opens."""

from itertools import pairwise

from mcnb.core.errors import IllegalMove
from mcnb.games.imperial.engine import routes, words
from mcnb.games.imperial.engine.components import FLEET, Unit
from mcnb.games.imperial.engine.routes import Path
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import say, where, whither, word
from mcnb.games.imperial.engine.world import CANAL_BETWEEN, HOME, LANDS_BESIDE, PORTS, SEAS

_NOTHING: frozenset[str] = frozenset()


def refuse(rule: str, key: str, **values: object) -> IllegalMove:
    return IllegalMove(say(f"refusal.{key}", **values), rule)


def on_the_way(state: State, unit: Unit, region: str) -> IllegalMove:
    """For a region that is not among the unit's destinations."""
    if region == unit.region:
        return refuse("IM-5.1", "already-there", where=where(region))
    return _for_fleet(unit, region) if unit.kind == FLEET else _for_army(state, unit, region)


def _for_fleet(fleet: Unit, region: str) -> IllegalMove:
    if region not in SEAS:
        return refuse("IM-5.2", "fleet-ashore")
    if fleet.region in PORTS:
        return refuse("IM-5.2", "other-port", region=word(fleet.region), whither=whither(PORTS[fleet.region]))
    if canal := CANAL_BETWEEN.get((fleet.region, region)):
        return refuse("IM-5.7", "shut", canal=word(canal))
    return refuse("IM-5.2", "far-sea", origin=word(fleet.region), region=word(region))


def _for_army(state: State, army: Unit, region: str) -> IllegalMove:
    if region in SEAS:
        return refuse("IM-5.3", "army-at-sea")
    nation, origin = army.nation, army.region
    cut, fleets = routes.cut_off(state, nation), routes.carriers(state)
    if open_canals := routes.convoys(army, region, cut, fleets, ()):
        return refuse("IM-5.7", "shut", canal=word(next(c for c in open_canals[0].canals if c in state.shut)))
    if fresh := routes.convoys(army, region, cut, fleets.union(state.carried), state.shut):
        return _no_carrier(state, next(sea for sea in fresh[0].seas if sea not in fleets))
    by_rail = routes.overland(nation, origin, _NOTHING).get(region)
    if by_rail or routes.convoys(army, region, _NOTHING, fleets, state.shut):
        route = by_rail or routes.convoys(army, region, _NOTHING, fleets, state.shut)[0]
        rides = [province for ride in (route.before, route.after) if len(ride) > 1 for province in ride]
        return refuse("IM-5.5", "rail-cut", where=where(next(each for each in rides if each in cut)))
    near = routes.overland(nation, origin, cut)
    if HOME.get(origin) != nation and any(
        HOME.get(land) == nation and land in near for land in LANDS_BESIDE[region]
    ):
        return refuse("IM-5.6", "through-homeland", whither=whither(region))
    by_sea = routes.convoys(army, region, cut, SEAS, state.shut)
    if by_sea:
        best = min(by_sea, key=lambda route: len(set(route.seas) - fleets))
        missing = [where(sea) for sea in best.seas if sea not in fleets]
        return refuse("IM-5.4", "no-convoy", whither=whither(region), missing=missing)
    return refuse("IM-5.3", "far-land", whither=whither(region))


def _no_carrier(state: State, sea: str) -> IllegalMove:
    key = "has-carried" if sea in state.carried else "no-fleet"
    return refuse("IM-5.4", key, where=where(sea), adjective=words.adjective(state.nation))


def on_the_convoy(state: State, army: Unit, seas: Path, destination: str) -> IllegalMove:
    """For seas that are not among the army's routes."""
    cut, fleets = routes.cut_off(state, army.nation), routes.carriers(state)
    for near, far in pairwise(seas):
        if far not in routes.waters(near):
            return refuse("IM-5.4", "far-sea", origin=word(near), region=word(far))
        if far not in routes.waters(near, state.shut):
            return refuse("IM-5.7", "shut", canal=word(CANAL_BETWEEN[near, far]))
    for sea in seas:
        if sea not in fleets:
            return _no_carrier(state, sea)
    for land, sea in ((army.region, seas[0]), (destination, seas[-1])):
        if sea not in routes.shores(army.nation, land, cut):
            return refuse("IM-5.4", "no-coast", land=word(land), sea=word(sea))
    return refuse("IM-5.4", "detour")
