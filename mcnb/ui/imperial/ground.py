"""What of the map seldom changes: seas, lands, canals and names."""

from collections.abc import Mapping
from functools import cache

from mcnb.core.text import LANGUAGES, Text
from mcnb.games.imperial.words import word
from mcnb.games.imperial.world import CANALS, HOME, LANDS, REGIONS, SEAS
from mcnb.ui.html import Element, el
from mcnb.ui.imperial import atlas
from mcnb.ui.imperial.atlas import HEIGHT, SHAPES, WIDTH
from mcnb.ui.imperial.style import LIVERIES

OUTLINES = {region: atlas.path(shape.rings) for region, shape in SHAPES.items()}

_SHALLOW = ("north-pacific", "caribbean-sea", "mediterranean-sea", "indian-ocean", "sea-of-japan")
_DEEP = ("south-atlantic", "china-sea")
_ABOVE_PIECES = 12
_LINE_HEIGHT = 10


def ground(flags: Mapping[str, str], *, answers_clicks: bool) -> Element:
    """With `answers_clicks`, a click selects a region, so that the table can say why it is out of reach."""
    seas = [_area(sea, None, answers_clicks) for sea in REGIONS if sea in SEAS]
    lands = [_area(land, _tint(land, flags), answers_clicks) for land in LANDS]
    return el(
        "g",
        el("rect.ice", width=WIDTH, height=HEIGHT),
        el("g.seas", seas),
        el("use.shore", href="#imperial-lands"),
        _beyond_the_rules(),
        el("g.lands", el("g", lands, id="imperial-lands")),
        _crossings(),
        aria_hidden="true",
    ).reused()


def _tint(land: str, flags: Mapping[str, str]) -> str | None:
    if land in HOME:
        return LIVERIES[HOME[land]].home
    return LIVERIES[flags[land]].sphere if land in flags else None


@cache
def _area(region: str, fill: str | None, answers_clicks: bool) -> Element:
    depth = "shallow" if region in _SHALLOW else "deep" if region in _DEEP else None
    click = {"data_act": "select", "data_value": region} if answers_clicks else {}
    return el("path", d=OUTLINES[region], fill=fill, cls=depth, **click).reused()


@cache
def _beyond_the_rules() -> Element:
    wastes, lakes = el("path.waste", d=atlas.path(atlas.WASTES)), el("path.lake", d=atlas.path(atlas.LAKES))
    return el("g", wastes, lakes).reused()


@cache
def _crossings() -> Element:
    """Canals, the bridge, and arrows where a sea goes on at the other edge."""
    canals = [
        el("path.canal", el("title", word(name)), d=atlas.path([atlas.CANALS[canal.bank]], closed=False))
        for name, canal in CANALS.items()
    ]
    at_edge = sorted({(x, y) for gate in atlas.GATES.values() for x, y in gate if x in (0, WIDTH)})
    arrows = "".join(f"M{x - 9} {y - 5}l5 5-5 5" if x else f"M9 {y - 5}l-5 5 5 5" for x, y in at_edge)
    bridges = el("path.bridge", d=atlas.path(atlas.BRIDGES.values(), closed=False))
    return el("g", canals, bridges, el("path.wrap", d=arrows)).reused()


@cache
def open_water() -> Element:
    """Clips the rough outline of a sea to the coasts."""
    dry = [*(OUTLINES[land] for land in LANDS), atlas.path(atlas.LAKES + atlas.WASTES)]
    water = el("path", d=f"M0 0H{WIDTH}V{HEIGHT}H0z{''.join(dry)}", clip_rule="evenodd")
    return el("clipPath", water, id="imperial-water").reused()


@cache
def names() -> Element:
    groups = {
        "homes": list(HOME),
        "neutrals": [land for land in LANDS if land not in HOME],
        "waters": [sea for sea in REGIONS if sea in SEAS],
    }
    layers = [el("g", [_name(each) for each in regions], cls=cls) for cls, regions in groups.items()]
    return el("g.names", layers, aria_hidden="true").reused()


def _name(region: str) -> list[Element]:
    shape = SHAPES[region]
    x, y = shape.name_at or (shape.centre[0], shape.centre[1] - _ABOVE_PIECES)
    lines = _in_two(word(region)) if shape.is_narrow else [word(region)]
    return [el("text", line, x=x, y=y - _LINE_HEIGHT * up) for up, line in enumerate(reversed(lines))]


def _in_two(name: Text) -> list[Text]:
    """The last word, and what comes before it."""
    parts = {lang: name.text(lang).rpartition(" ") for lang in LANGUAGES}
    return [Text({lang: parts[lang][index] or " " for lang in LANGUAGES}) for index in (0, 2)]
