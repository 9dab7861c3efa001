"""IM-5.2 to IM-5.7: where a unit can go, and by which ways."""

from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from mcnb.core.frozen import recent, shared
from mcnb.games.imperial.engine.components import FLEET, Unit
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.world import (
    CANAL_BETWEEN,
    CANALS,
    HOMELANDS,
    LANDS_BESIDE,
    PORTS,
    SEAS,
    SEAS_BESIDE,
)

Path = tuple[str, ...]

_HOMELANDS = {nation: frozenset(provinces) for nation, provinces in HOMELANDS.items()}
_NOWHERE = frozenset[str]()


class Route(NamedTuple):
    """IM-5.6: rail, one step or convoy, rail. A fleet's route is one step."""

    before: Path  # from where the unit stands; by rail if it has more than that
    seas: Path = ()  # of a convoy
    after: Path = ()  # from where the step or convoy ends, by rail; empty for rail alone

    @property
    def path(self) -> Path:
        """Every region from the first to the last."""
        return self.before + self.seas + self.after

    @property
    def canals(self) -> tuple[str, ...]:
        return _canals(self) if self.seas or self.before[0] in SEAS else ()


@shared
def _canals(route: Route) -> tuple[str, ...]:
    return tuple([CANAL_BETWEEN[border] for border in pairwise(route.path) if border in CANAL_BETWEEN])


def destinations(state: State, unit: Unit) -> Path:
    """The regions that a unit of the nation on turn can reach, in alphabetical order."""
    if unit.kind == FLEET:
        return waters(unit.region, state.shut)
    return _reach(unit.nation, unit.region, cut_off(state, unit.nation), carriers(state), state.shut)


@recent
def _reach(nation: str, start: str, cut: frozenset[str], fleets: frozenset[str], shut: Path) -> Path:
    return _army_destinations(nation, start, cut, _afloat(shores(nation, start, cut), fleets, shut))


def routes(state: State, unit: Unit, destination: str) -> list[Route]:
    """The ways to one of the unit's `destinations`, the shortest first.

    A way is left out if another needs only some of its fleets and permissions, since it could gain nothing.
    """
    if unit.kind == FLEET:
        return [_voyage(unit.region, destination)]
    cut = cut_off(state, unit.nation)
    if route := overland(unit.nation, unit.region, cut).get(destination):
        return [route]
    ways = convoys(unit, destination, cut, carriers(state), state.shut)
    if len(ways) == 1:
        return [*ways]
    kept: list[tuple[set[str], Route]] = []
    for route in ways:
        needs = {*route.seas, *(canal for canal in route.canals if canal_owner(state, canal))}
        if not any(other <= needs for other, _ in kept):
            kept.append((needs, route))
    return [route for _, route in kept]


@cache
def _voyage(start: str, sea: str) -> Route:
    return Route((start,), (), (sea,))


def cut_off(state: State, nation: str) -> frozenset[str]:
    """Its blocked provinces."""
    return state.blocked and state.blocked & _HOMELANDS[nation]


def canal_owner(state: State, canal: str) -> str | None:
    """IM-5.7: whose permission the nation on turn needs, if anyone's."""
    owner = state.flags.get(CANALS[canal].bank)
    return None if owner == state.nation else owner


def carriers(state: State) -> frozenset[str]:
    """IM-5.4: the seas in which the nation on turn has a fleet that has not carried an army yet."""
    forces = state.forces[state.nation]
    if not forces or forces[-1].kind != FLEET:  # they come last
        return _NOWHERE
    return _carriers(forces[bisect(forces, (state.nation, FLEET)) :], state.carried)


@recent
def _carriers(fleets: tuple[Unit, ...], carried: Path) -> frozenset[str]:
    seas = [unit.region for unit in fleets if unit.region in SEAS]
    for sea in carried:
        seas.remove(sea)
    return frozenset(seas)


@cache
def waters(region: str, shut: Path = ()) -> Path:
    """IM-5.2: the seas one move from a harbour or a sea."""
    if region not in SEAS:
        return (PORTS[region],)
    beyond = [far for (near, far), canal in CANAL_BETWEEN.items() if near == region and canal not in shut]
    return tuple(sorted([*SEAS_BESIDE[region], *beyond]))


@cache
def railway(nation: str, start: str, cut: frozenset[str]) -> dict[str, Path]:
    """IM-5.5: the shortest ride to each province, `start` included. `cut` are the blocked ones."""
    network = _HOMELANDS[nation] - cut
    rides: dict[str, Path] = {start: (start,)}
    queue = [start] if start in network else []
    for province in queue:
        for neighbour in LANDS_BESIDE[province]:
            if neighbour in network and neighbour not in rides:
                rides[neighbour] = (*rides[province], neighbour)
                queue.append(neighbour)
    return rides


@cache
def overland(nation: str, start: str, cut: frozenset[str]) -> dict[str, Route]:
    """The shortest way without a convoy to each land that has one."""
    rides = railway(nation, start, cut)
    ways = [Route(ride) for ride in rides.values()] + [
        Route(ride, (), onward)
        for station, ride in rides.items()
        for land in LANDS_BESIDE[station]
        for onward in railway(nation, land, cut).values()
    ]
    shortest: dict[str, Route] = {}
    for way in sorted(ways, key=lambda way: len(way.path)):
        shortest.setdefault(way.path[-1], way)
    del shortest[start]
    return shortest


@cache
def shores(nation: str, start: str, cut: frozenset[str]) -> frozenset[str]:
    """The seas on which an army can embark, after any rail."""
    return frozenset(sea for station in railway(nation, start, cut) for sea in SEAS_BESIDE[station])


@recent
def convoys(
    unit: Unit, destination: str, cut: frozenset[str], fleets: frozenset[str], shut: Path
) -> tuple[Route, ...]:
    """The convoys to a land that board as late and land as early as they can, the shortest first."""
    boarding, landing = _piers(unit.nation, unit.region, cut), _piers(unit.nation, destination, cut)

    def onward(seas: Path) -> Iterator[Route]:
        if seas[-1] in landing:
            yield Route(boarding[seas[0]], seas, landing[seas[-1]][::-1])
        else:
            for sea in waters(seas[-1], shut):
                if sea in fleets and sea not in seas and sea not in boarding:
                    yield from onward((*seas, sea))

    found = [route for sea in boarding if sea in fleets for route in onward((sea,))]
    return tuple(sorted(found, key=lambda route: (len(route.seas), len(route.canals), route.seas)))


@cache
def _piers(nation: str, start: str, cut: frozenset[str]) -> dict[str, Path]:
    """The shortest ride from `start` to the coast of each sea."""
    rides = reversed(railway(nation, start, cut).values())
    return {sea: ride for ride in rides for sea in SEAS_BESIDE[ride[-1]]}


@lru_cache(maxsize=8192)
def _afloat(shores: frozenset[str], fleets: frozenset[str], shut: Path) -> frozenset[str]:
    """The seas that a chain of fleets links to the shores."""
    reached = list(shores & fleets)
    for sea in reached:
        reached += [other for other in waters(sea, shut) if other in fleets and other not in reached]
    return frozenset(reached)


@lru_cache(maxsize=8192)
def _army_destinations(nation: str, start: str, cut: frozenset[str], afloat: frozenset[str]) -> Path:
    lands = set(overland(nation, start, cut))
    for sea in afloat:
        lands.update(_landings(nation, sea, cut))
    return tuple(sorted(lands - {start}))


@cache
def _landings(nation: str, sea: str, cut: frozenset[str]) -> frozenset[str]:
    return frozenset(land for coast in LANDS_BESIDE[sea] for land in railway(nation, coast, cut))
