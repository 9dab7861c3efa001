"""The map with its pieces, what can be chosen on it, and what has just happened there."""

from collections.abc import Iterable, Sequence

from mcnb.games.imperial import facts, routes
from mcnb.games.imperial.moves import Go, Move, Pick
from mcnb.games.imperial.state import State
from mcnb.games.imperial.world import HOME, HOMELANDS, REGIONS, SEAS
from mcnb.ui.board import Scene
from mcnb.ui.html import Element, el
from mcnb.ui.imperial import atlas, choices, ground, latest
from mcnb.ui.imperial.atlas import HEIGHT, SHAPES, WIDTH
from mcnb.ui.imperial.garrisons import acting_unit, garrisons
from mcnb.ui.imperial.plates import plates
from mcnb.ui.imperial.style import say
from mcnb.ui.pages.parts import choice


def world(scene: Scene) -> Element:
    state: State = scene.view.state
    is_moving, targets = choices.decision(scene) == "destination", choices.on_regions(scene)
    drawing = el(
        "svg",
        scene.recent(
            ("ground", is_moving),
            dict(state.flags),
            lambda: ground.ground(state.flags, answers_clicks=is_moving),
        ),
        bool(targets) and el("rect.dusk", width=WIDTH, height=HEIGHT),
        plates(scene),
        [_target(scene, region, move) for region, move in targets.items()],
        _overlays(scene, targets),
        ground.names(),
        garrisons(scene),
        _focus(scene, targets),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="group",
        aria_label=say("map"),
    )
    return el(".world.scrolls", drawing)


def _route(path: Sequence[str], cls: str = "") -> Element:
    """A line with a dot in each region on the way."""
    line = atlas.path(atlas.course(path), closed=False)
    stops = atlas.dots(SHAPES[region].centre for region in path[1:])
    return el("g.route", el("path.casing", d=line), el("path", d=line), el("path.stops", d=stops), cls=cls)


def _outline(region: str, cls: str) -> Element:
    water = region in SEAS and "url(#imperial-water)"
    return el("path", d=ground.OUTLINES[region], clip_path=water, cls=cls)


def _target(scene: Scene, region: str, move: Move) -> Element:
    state: State = scene.view.state
    ways = routes.routes(state, state.actor, region) if isinstance(move, Go) else []
    x, y = SHAPES[region].centre
    return el(
        "g.target",
        _outline(region, "area"),
        el("circle.spot", cx=x, cy=y, r=atlas.THUMB),
        [_route(way.path) for way in ways[:1]],
        **choice(scene, move),
    )


def _overlays(scene: Scene, targets: Iterable[str]) -> Element:
    """Blockades, the last event, the way that is asked about, and what a lesson points out."""
    state: State = scene.view.state
    fact, fresh, marked = latest.fact(scene), latest.regions(scene), _marked(scene)
    return el(
        "g.overlays",
        not SEAS.isdisjoint([*targets, *fresh, *marked]) and ground.open_water(),
        bool(state.blocked) and _hatching(),
        [_outline(province, "blocked") for province in sorted(state.blocked)],
        [_outline(region, "fresh") for region in fresh],
        [_outline(region, "mark") for region in marked],
        el("g.convoys", [_route(way.path) for way in _convoys(scene)]),
        isinstance(fact, facts.Moved | facts.CanalAsked) and _route(fact.route.path, "taken"),
    )


def _convoys(scene: Scene) -> list[routes.Route]:
    """Those to choose from, in the order of their buttons."""
    state: State = scene.view.state
    is_asked = choices.decision(scene) == "route"
    return routes.routes(state, state.actor, state.agenda[-1].region) if is_asked else []


def _hatching() -> Element:
    stripe = el("rect", width=2, height=6, fill="#8d1f14", opacity=0.45)
    tile = {"width": 6, "height": 6, "patternUnits": "userSpaceOnUse", "patternTransform": "rotate(45)"}
    return el("pattern", stripe, id="imperial-blockade", **tile)


def _marked(scene: Scene) -> list[str]:
    homelands = [each for each, nation in HOME.items() if f"nation {nation}" in scene.marks]
    return homelands + [region for region in REGIONS if f"region {region}" in scene.marks]


def _focus(scene: Scene, targets: Iterable[str]) -> Element:
    """The point that a phone, which shows a part of the map, keeps in sight."""
    state: State = scene.view.state
    picks = [move.region for move in scene.view.moves.values() if isinstance(move, Pick)]
    acting = [unit.region] if (unit := acting_unit(state)) else []
    region = next(iter([*acting, *picks, *targets, *_marked(scene), *latest.regions(scene)]), None)
    region = region or HOMELANDS[state.nation][0]
    return el("circle", cx=SHAPES[region].centre[0], cy=HEIGHT // 2, r=1, fill="none", data_reveal=region)
