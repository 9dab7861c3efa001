"""The drawings agree with the components' map."""

from itertools import combinations, pairwise
from math import dist

import pytest

from mcnb.games.heart_of_africa.engine.components_file import read_components
from mcnb.games.heart_of_africa.engine.house_rules import TEACHING_SET
from mcnb.games.heart_of_africa.ui import diagram
from mcnb.games.heart_of_africa.ui.africa import HEIGHT, SEA, WIDTH, africa
from mcnb.games.heart_of_africa.ui.ground import ground
from mcnb.ui.html import render
from tests.ui.heart_of_africa.tables import own_box

REGIONS = TEACHING_SET.regions


def edges(ring):
    return list(pairwise([*ring, ring[0]]))


def shared_length(one, other):
    first, second = ({frozenset(edge) for edge in edges(africa().outlines[id])} for id in (one, other))
    return sum(dist(*edge) for edge in first & second if len(edge) == 2)


def area(ring):
    return abs(sum(x * far_y - far_x * y for (x, y), (far_x, far_y) in edges(ring)))


def holds(ring, point):
    x, y = point
    crossings = [
        x1 + (y - y1) * (x2 - x1) / (y2 - y1) > x
        for (x1, y1), (x2, y2) in edges(ring)
        if (y1 > y) != (y2 > y)
    ]
    return sum(crossings) % 2 == 1


def test_two_regions_share_a_clear_border_just_if_they_are_neighbours():
    for one, other in combinations(REGIONS, 2):
        if other in REGIONS[one].neighbours:
            assert shared_length(one, other) > 20, (one, other)
        else:
            assert not set(africa().outlines[one]) & set(africa().outlines[other]), (one, other)


def test_just_the_coasts_touch_the_sea():
    assert {id for id in REGIONS if shared_length(id, SEA)} == set(TEACHING_SET.coasts)


def test_the_regions_and_the_wilds_fill_the_land_without_overlapping():
    areas = {id: area(ring) for id, ring in africa().outlines.items()}
    assert areas.pop(SEA) == sum(areas.values())


def test_each_label_stands_in_its_own_region():
    for id, middle in africa().middles.items():
        assert [each for each in REGIONS if holds(africa().outlines[each], middle)] == [id]


@pytest.mark.parametrize("count", [6, 24, 60])
def test_another_map_is_a_diagram_of_discs_that_stand_apart_with_a_line_for_each_border(count):
    box = read_components(own_box(count))
    land = ground(box)
    radius = int(land.outlines["heart"].split("a")[1].split()[0])
    assert all(dist(*two) > 2 * radius for two in combinations(land.middles.values(), 2))
    assert all(radius < x < WIDTH - radius and radius < y < HEIGHT - radius for x, y in land.middles.values())
    assert render(land.above, "en").count("<path") == count + 1


def test_a_map_without_positions_is_untangled_by_its_borders():
    regions = [
        {key: value for key, value in region.items() if key not in ("lon", "lat")}
        for region in TEACHING_SET.data["regions"]
    ]
    places, _ = diagram.arranged(read_components(TEACHING_SET.data | {"regions": regions}).regions)
    nearest = min(abs(one - other) for one, other in combinations(places.values(), 2))
    lengths = [
        abs(places[id] - places[other]) / nearest for id in REGIONS for other in REGIONS[id].neighbours
    ]
    assert sum(length < 1.9 for length in lengths) > 0.85 * len(lengths)  # too short to pass behind a disc


def test_a_border_bends_around_a_disc_in_its_way():
    ends, between = (300 + 100j, 300 + 300j), 300 + 200j
    assert diagram.border(*ends, ends, 20) == "M300 120Q300 200 300 280"
    control_x = int(diagram.border(*ends, [*ends, between], 20).split("Q")[1].split()[0])
    assert abs(control_x - 300) / 2 > 20  # the curve goes half as far out as its control point
