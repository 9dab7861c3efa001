"""What of the map seldom changes: seas, lands, canals and names."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from mcnb.core.text import LANGUAGES, Text
from mcnb.games.imperial.engine.words import word
from mcnb.games.imperial.engine.world import CANALS, HOME, LANDS, REGIONS, SEAS
from mcnb.games.imperial.ui import atlas
from mcnb.games.imperial.ui.atlas import HEIGHT, SHAPES, WIDTH
from mcnb.games.imperial.ui.style import LIVERIES
from mcnb.ui.html import Element, el, layer, together

SILHOUETTE = el("use", href="#imperial-coasts").reused()

_OUTLINES = {region: atlas.path(each.rings) for region, each in SHAPES.items()}
_OPEN_SEA, _SHALLOW, _DEEP, _NO_MANS_LAND = "#a9cbd3", "#b4d4d9", "#9fc3cd", "#f5edd8"
_WATERS = {
    **dict.fromkeys(("north-pacific", "caribbean-sea", "mediterranean-sea"), _SHALLOW),
    **dict.fromkeys(("indian-ocean", "sea-of-japan"), _SHALLOW),
    **dict.fromkeys(("south-atlantic", "china-sea"), _DEEP),
}
_ABOVE_PIECES = 13
_LINE_HEIGHT = 10


def ground(flags: Mapping[str, str], *, answers_clicks: bool) -> Element:
    """With `answers_clicks`, a click selects a region, so that the table can say why it is out of reach."""

    def areas(regions: Iterable[str]) -> list[Element]:
        return [_area(region, _tint(region, flags), answers_clicks) for region in regions]

    surface = layer(
        "g",
        el("rect.ice", width=WIDTH, height=HEIGHT),
        el("g.seas", areas(sea for sea in REGIONS if sea in SEAS)),
        el("g.shore", SILHOUETTE),
        _beyond_the_rules(),
        el("g.lands", areas(LANDS)),
        _crossings(),
        aria_hidden="true",
    )
    return together(_definitions(), surface).reused()


@cache
def shape(region: str, cls: str = "", fill: str | None = None) -> Element:
    """A region once more, over the ground."""
    coasts = region in SEAS and "url(#imperial-water)"
    return el("use", href=f"#imperial-{region}", clip_path=coasts, cls=cls, fill=fill).reused()


def spotlight(regions: Sequence[str], flags: Mapping[str, str]) -> Element:
    """Dusk over all but these regions, if there are any."""
    lit = in_daylight(regions, flags)
    return el("g.spotlight", bool(lit) and [el("rect", width=WIDTH, height=HEIGHT), lit, _crossings()])


def in_daylight(regions: Sequence[str], flags: Mapping[str, str]) -> list[Element]:
    return [shape(region, fill=_tint(region, flags)) for region in regions]


def _tint(region: str, flags: Mapping[str, str]) -> str:
    if region in SEAS:
        return _WATERS.get(region, _OPEN_SEA)
    if region in HOME:
        return LIVERIES[HOME[region]].home
    return LIVERIES[flags[region]].sphere if region in flags else _NO_MANS_LAND


@cache
def _area(region: str, fill: str, answers_clicks: bool) -> Element:
    click = {"data_act": "select", "data_value": region} if answers_clicks else {}
    return el("use", href=f"#imperial-{region}", fill=fill, **click).reused()


@cache
def _definitions() -> Element:
    """Each outline, the open water to which a sea's rough outline is clipped, and a blockade's stripes."""
    outlines = {region: el("path", d=d, id=f"imperial-{region}") for region, d in _OUTLINES.items()}
    dry = "".join([*(_OUTLINES[land] for land in LANDS), atlas.path(atlas.LAKES + atlas.WASTES)])
    water = el("path", d=f"M0 0H{WIDTH}V{HEIGHT}H0z{dry}", clip_rule="evenodd")
    stripe = el("rect", width=2, height=6, fill="#8d1f14", opacity=0.35)
    tile = {"width": 6, "height": 6, "patternUnits": "userSpaceOnUse", "patternTransform": "rotate(45)"}
    return layer(
        "defs",
        el("g", [outlines[land] for land in LANDS], id="imperial-coasts"),
        [outlines[sea] for sea in REGIONS if sea in SEAS],
        el("clipPath", water, id="imperial-water"),
        el("pattern", stripe, id="imperial-blockade", **tile),
    ).reused()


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
def names() -> Element:
    groups = {
        "homes": list(HOME),
        "neutrals": [land for land in LANDS if land not in HOME],
        "waters": [sea for sea in REGIONS if sea in SEAS],
    }
    written = [el("g", [_name(each) for each in regions], cls=cls) for cls, regions in groups.items()]
    return layer("g.names", written, aria_hidden="true").reused()


def _name(region: str) -> list[Element]:
    _, centre, name_at, is_narrow = SHAPES[region]
    x, y = name_at or (centre[0], centre[1] - _ABOVE_PIECES)
    lines = _in_two(word(region)) if is_narrow else [word(region)]
    return [el("text", line, x=x, y=y - _LINE_HEIGHT * up) for up, line in enumerate(reversed(lines))]


def _in_two(name: Text) -> list[Text]:
    """The last word, and what comes before it."""
    parts = {lang: name.text(lang).rpartition(" ") for lang in LANGUAGES}
    return [Text({lang: parts[lang][index] or " " for lang in LANGUAGES}) for index in (0, 2)]
