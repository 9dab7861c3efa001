"""What never changes on a map: our Africa for the teaching set, and a plain diagram for any other."""

from functools import lru_cache
from typing import NamedTuple

from mcnb.games.heart_of_africa.engine.components import Components
from mcnb.games.heart_of_africa.engine.house_rules import has_teaching_map
from mcnb.games.heart_of_africa.ui import diagram
from mcnb.games.heart_of_africa.ui.africa import HEIGHT, SEA, WIDTH, Point, africa, path
from mcnb.games.heart_of_africa.ui.style import say
from mcnb.ui.html import Element, el

_LABEL_RADIUS = 40  # a disc of this size holds a full-sized label


class Ground(NamedTuple):
    outlines: dict[str, str]  # an SVG path for each region
    middles: dict[str, Point]
    below: Element | None  # the regions
    above: Element
    scale: float = 1  # of the labels


@lru_cache(maxsize=8)
def ground(components: Components) -> Ground:
    return _africa(components) if has_teaching_map(components) else _diagram(components)


def _africa(components: Components) -> Ground:
    drawn = africa()

    def wilds(kind: str) -> str:
        return "".join(path(drawn.outlines[name]) for name, each in drawn.wilds.items() if each == kind)

    shallows = el("path.shallows", d=path(drawn.outlines[SEA]) + path(drawn.madagascar))
    above = el(
        "g",
        el("title", say("map.wilds")),
        el("path.highland", d=wilds("highland") + path(drawn.madagascar)),
        el("path.lake", d=wilds("lake")),
        el("path.peaks", d="".join(f"M{x - 6} {y + 5}l6-11 6 11z" for x, y in drawn.peaks)),
    )
    outlines = {id: path(drawn.outlines[id]) for id in components.regions}
    return Ground(outlines, drawn.middles, shallows.reused(), above.reused())


def _diagram(components: Components) -> Ground:
    places, radius = diagram.arranged(components.regions)
    middles = {id: (round(place.real), round(place.imag)) for id, place in places.items()}
    size = round(radius)
    arcs = f"a{size} {size} 0 0 0 {2 * size} 0a{size} {size} 0 0 0-{2 * size} 0z"
    borders = [
        el("path", d=diagram.border(places[id], places[other], list(places.values()), radius))
        for id, region in components.regions.items()
        for other in region.neighbours
        if id < other
    ]
    outlines = {id: f"M{x - size} {y}{arcs}" for id, (x, y) in middles.items()}
    return Ground(outlines, middles, None, el("g.borders", borders).reused(), min(1, radius / _LABEL_RADIUS))


def silhouette() -> Element:
    """Africa with its borders and its Heart, and nothing on it."""
    drawn = africa()
    regions = [el("path", d=path(drawn.outlines[id]), cls=id == "heart" and "heart") for id in drawn.middles]
    land = el("path.wilds", d=path(drawn.outlines[SEA]) + path(drawn.madagascar))
    return el("svg.hoa-emblem", land, regions, viewBox=f"0 0 {WIDTH} {HEIGHT}")
