"""The routes on offer against a plain search of all that IM-5.3 to IM-5.7 allow."""

import random

import pytest

import mcnb
from mcnb.games.imperial.engine import obstacles, routes
from mcnb.games.imperial.engine.components import Unit
from mcnb.games.imperial.engine.world import HOME, HOMELANDS, LANDS, NEIGHBOURS, REGIONS, SEAS
from tests.games.imperial.tables import NATIONS, position

CANALS = {"panama": {"caribbean-sea", "north-pacific"}, "suez": {"indian-ocean", "mediterranean-sea"}}


def by_rail(start, network):
    reached = {start}
    for _ in range(3):
        reached |= {far for near in reached & network for far in NEIGHBOURS[near] if far in network}
    return reached


def chains(seas, fleets, shut):
    yield seas
    for sea in fleets.difference(seas):
        is_canal = any(ends == {seas[-1], sea} and name not in shut for name, ends in CANALS.items())
        if is_canal or sea in NEIGHBOURS[seas[-1]]:
            yield from chains((*seas, sea), fleets, shut)


def all_ways(start, network, fleets, shut):
    """Each destination with the seas of each way there."""
    ways = {(land, ()) for land in by_rail(start, network)}
    for first in {far for near in by_rail(start, network) for far in NEIGHBOURS[near]}:
        if first not in SEAS:
            ways |= {(land, ()) for land in by_rail(first, network)}
        elif first in fleets:
            for seas in chains((first,), fleets, shut):
                coasts = set(NEIGHBOURS[seas[-1]]) - SEAS
                ways |= {(land, seas) for coast in coasts for land in by_rail(coast, network)}
    return {(land, seas) for land, seas in ways if land != start}


@pytest.mark.parametrize("name", NATIONS)
def test_an_army_reaches_what_the_rules_allow_and_no_useful_way_is_left_out(name):
    chooser, rival = random.Random(name), "china" if name == "russia" else "russia"
    for _ in range(12):
        fleets, blocked = (
            set(chooser.sample(sorted(SEAS), 5)),
            chooser.sample(HOMELANDS[name][1:], chooser.randint(0, 2)),
        )
        forces = {
            name: {"fleets": sorted(fleets)},
            rival: {"armies": [f"{each} hostile" for each in blocked]},
        }
        state = mcnb.load(position(turn=name, **forces)).state
        state.shut = tuple(chooser.sample(list(CANALS), chooser.randint(0, 1)))
        army = Unit(name, "army", chooser.choice([*LANDS, *HOMELANDS[name] * 10]))
        network = {each for each, owner in HOME.items() if owner == name and each not in blocked}
        ways = all_ways(army.region, network, fleets, state.shut)
        reach = routes.destinations(state, army)
        assert set(reach) == {land for land, _ in ways}
        offered = {land: routes.routes(state, army, land) for land in reach}
        assert {(land, route.seas) for land in reach for route in offered[land]} <= ways
        assert all(any(set(route.seas) <= set(seas) for route in offered[land]) for land, seas in ways)
        assert all((r.path[0], r.path[-1]) == (army.region, land) for land in reach for r in offered[land])
        assert all(
            obstacles.on_the_way(state, army, each).rule[:5] == "IM-5." for each in set(REGIONS) - set(reach)
        )
