"""The drawn world agrees with the rules' map. It is painted as a browser would, one cell to a unit."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from mcnb.games.imperial.engine.world import CANALS, LANDS, NEIGHBOURS, REGIONS, SEAS
from mcnb.games.imperial.ui import atlas

NOWHERE = len(REGIONS)
BORDERS = {frozenset((region, other)) for region in REGIONS for other in NEIGHBOURS[region]}


def rows_of(ring):
    """Each row of cells with the spans of it that lie inside."""
    edges = list(pairwise((*ring, ring[0])))
    for row in range(min(y for _, y in ring), max(y for _, y in ring)):
        level = row + 0.5
        cuts = sorted(
            round(x1 + (level - y1) * (x2 - x1) / (y2 - y1))
            for (x1, y1), (x2, y2) in edges
            if (y1 < level) != (y2 < level)
        )
        for left, right in zip(cuts[::2], cuts[1::2], strict=True):
            yield row, slice(left, right)


@pytest.fixture(scope="module")
def cells():
    layers = [(REGIONS.index(sea), atlas.SHAPES[sea].rings) for sea in REGIONS if sea in SEAS]
    layers.append((NOWHERE, atlas.LAKES + atlas.WASTES))
    layers += [(REGIONS.index(land), atlas.SHAPES[land].rings) for land in LANDS]
    painted = np.full((atlas.HEIGHT, atlas.WIDTH), NOWHERE)
    for number, rings in layers:
        for ring in rings:
            for span in rows_of(ring):
                painted[span] = number
    return painted


def region_at(cells, point):
    x, y = point
    return (*REGIONS, None)[cells[y, min(x, atlas.WIDTH - 1)]]


def test_two_regions_share_a_drawn_border_or_a_bridge_just_if_they_are_neighbours(cells):
    lengths = Counter()
    for here, beside in ((cells, np.roll(cells, 1, axis=1)), (cells[1:], cells[:-1])):  # the world is round
        differ = (here != beside) & (here != NOWHERE) & (beside != NOWHERE)
        pairs = zip(here[differ], beside[differ], strict=True)
        lengths.update(frozenset((REGIONS[one], REGIONS[other])) for one, other in pairs)
    touching = {pair for pair, length in lengths.items() if length > 2}  # less is a corner
    bridged = {frozenset(region_at(cells, end) for end in line) for line in atlas.BRIDGES.values()}
    assert touching | bridged == BORDERS
    assert len(BORDERS) == 160
    assert min(lengths[pair] for pair in touching) >= 6


def test_no_land_is_painted_over_another():
    coats = np.zeros((atlas.HEIGHT, atlas.WIDTH), int)
    for land in LANDS:
        for ring in atlas.SHAPES[land].rings:
            for span in rows_of(ring):
                coats[span] += 1
    assert coats.max() == 1


def test_pieces_stand_in_their_own_region(cells):
    assert {region: region_at(cells, shape.centre) for region, shape in atlas.SHAPES.items()} == {
        region: region for region in REGIONS
    }


def test_each_canal_joins_its_two_seas(cells):
    for canal in CANALS.values():
        assert {region_at(cells, end) for end in atlas.CANALS[canal.bank]} == set(canal.seas)


def test_a_route_between_two_seas_bends_only_in_those_two(cells):
    passages = {pair for pair in BORDERS if pair <= SEAS} | {frozenset(each.seas) for each in CANALS.values()}
    assert set(map(frozenset, atlas.GATES)) == passages
    for seas, gate in atlas.GATES.items():
        assert {region_at(cells, point) for point in gate} <= set(seas), seas


def test_a_route_over_the_edge_leaves_on_one_side_and_comes_back_on_the_other():
    leaving, returning = atlas.course(["japan", "sea-of-japan", "north-pacific", "alaska"])
    assert (leaving[0], returning[-1]) == (atlas.SHAPES["japan"].centre, atlas.SHAPES["alaska"].centre)
    assert (leaving[-1][0], returning[0][0]) == (atlas.WIDTH, 0)
