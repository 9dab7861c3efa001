"""What no table can have. Each check raises `Error` with the rule that rules it out."""

from collections.abc import Sequence

from mcnb.core.errors import Error, at
from mcnb.core.text import say as core_say
from mcnb.games.imperial.engine.components import ARMY, FLEET, MAX_FLAGS, NATIONS, UNIT_LIMITS, Unit
from mcnb.games.imperial.engine.state import NOBODY, State
from mcnb.games.imperial.engine.words import adjective, say, where, word
from mcnb.games.imperial.engine.world import HOME, PORTS, SEAS


def _impossible(rule: str, key: str, **values: object) -> Error:
    return Error(core_say("with-rule", reason=say(key, **values), rule=rule))


def check_factories(nation: str, sites: Sequence[str]) -> None:
    for site in sites:
        if HOME.get(site) != nation:
            raise _impossible("IM-4.1", "refusal.not-home", region=word(site), adjective=adjective(nation))
        if sites.count(site) > 1:
            raise _impossible("IM-4.1", "refusal.has-factory", where=where(site))


def check_units(nation: str, kind: str, units: Sequence[Unit]) -> None:
    if len(units) > (limit := UNIT_LIMITS[nation][kind]):
        raise _impossible("IM-1.3", "position.too-many", count=len(units), limit=limit)
    for unit in units:
        region = unit.region
        if kind == ARMY and region in SEAS:
            raise _impossible("IM-5.3", "position.army-at-sea", where=where(region))
        if kind == FLEET and region not in SEAS and (region not in PORTS or unit.is_abroad):
            raise _impossible("IM-5.2", "position.fleet-ashore", where=where(region))
        if unit.hostile and not unit.is_abroad:
            raise _impossible("IM-1.7", "position.hostile", where=where(region))


def check_flags(state: State, regions: Sequence[str]) -> None:
    """For one nation's flags, before they are put on the table."""
    if len(regions) > MAX_FLAGS:
        raise _impossible("IM-1.3", "position.too-many", count=len(regions), limit=MAX_FLAGS)
    for region in regions:
        if region in HOME:
            raise _impossible("IM-8.1", "position.flag-at-home", region=word(region))
        if region in state.flags or regions.count(region) > 1:
            raise _impossible("IM-8.2", "position.two-flags", where=where(region))


def check(state: State) -> None:
    """What shows only when all nations are on the table."""
    for nation in NATIONS:
        with at(f"nations.{nation}"):
            if not state.working_factories(nation):
                raise _impossible("IM-7.5", "position.no-factory")
            if state.government[nation] == NOBODY and (state.forces[nation] or state.flag_count(nation)):
                raise _impossible("IM-3.1", "position.ungoverned")
    goal = state.rules.power_to_end
    if len(winners := [word(nation) for nation in NATIONS if state.power[nation] >= goal]) > 1:
        raise _impossible("IM-11.1", "position.two-ends", nations=winners, power=goal)
