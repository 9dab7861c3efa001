"""The map with its pieces, what can be chosen on it, and what has just happened there."""

from collections.abc import Sequence

from mcnb.games.imperial.engine import facts, routes
from mcnb.games.imperial.engine.moves import Go, Move
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.world import HOME, HOMELANDS, REGIONS
from mcnb.games.imperial.ui import atlas, choices, ground, latest, pieces
from mcnb.games.imperial.ui.atlas import HEIGHT, SHAPES, WIDTH
from mcnb.games.imperial.ui.choices import Attributes, Handles
from mcnb.games.imperial.ui.garrisons import garrisons, rings
from mcnb.games.imperial.ui.plates import plates
from mcnb.games.imperial.ui.style import say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import choice

_VIEW_BOX = f"0 0 {WIDTH} {HEIGHT}"


def world(scene: Scene, handles: Handles) -> Content:
    state: State = scene.view.state
    is_moving, at_stake = choices.decision(scene) == "destination", choices.regions_at_stake(scene)
    drawing = el(
        "svg",
        scene.cached(
            ("ground", is_moving),
            dict(state.flags),
            lambda: ground.ground(state.flags, answers_clicks=is_moving),
        ),
        ground.spotlight([*at_stake, *handles.regions], state.flags),
        _traces(scene),
        el(
            "g",
            [_target(scene, region, move) for region, move in choices.on_regions(scene).items()],
            [_clickable(region, None, handle) for region, handle in handles.regions.items()],
        ),
        _ways(scene),
        rings(scene),
        plates(scene),
        ground.names(),
        garrisons(scene),
        _focus(scene, at_stake),
        viewBox=_VIEW_BOX,
        role="group",
        aria_label=say("map"),
    )
    return [_locator([*at_stake, *_marked(scene)]), el(".world.scrolls", drawing)]


def _route(path: Sequence[str]) -> Element:
    """A line with a dot in each region on the way."""
    line = atlas.path(atlas.course(path), closed=False)
    return el("g.route", el("path.casing", d=line), el("path", d=line), el("path.stops", d=atlas.dots(path)))


def _target(scene: Scene, region: str, move: Move) -> Element:
    state: State = scene.view.state
    ways = routes.routes(state, state.actor, region) if isinstance(move, Go) else []
    return _clickable(region, [_route(way.path) for way in ways[:1]], choice(scene, move))


def _clickable(region: str, content: Content, attributes: Attributes) -> Element:
    x, y = SHAPES[region].centre
    spot = el("circle.spot", cx=x, cy=y, r=atlas.THUMB)
    return el("g.target", ground.shape(region, "area"), spot, content, **attributes)


def _traces(scene: Scene) -> Element:
    """Blockades, where the last event was, and what a lesson points out."""
    state: State = scene.view.state
    fact, fresh = latest.fact(scene), latest.regions(scene)
    is_shown_otherwise = isinstance(fact, facts.Moved | facts.Picked)  # by its route, or its ring
    return el(
        "g.overlays",
        [ground.shape(province, "blocked") for province in sorted(state.blocked)],
        not is_shown_otherwise and [ground.shape(region, "fresh") for region in fresh],
        [ground.shape(region, "mark") for region in _marked(scene)],
        isinstance(fact, facts.Fought | facts.Destroyed)
        and pieces.standing(pieces.CLASH, SHAPES[fresh[0]].centre),
    )


def _ways(scene: Scene) -> Element:
    """The convoys to choose from, in the order of their buttons, or else the way just taken or asked for."""
    state: State = scene.view.state
    if choices.decision(scene) == "route":
        ways = routes.routes(state, state.actor, state.agenda[-1].region)
        return el(
            "g.convoys", [el("g", _route(way.path), cls=choices.way_class(i)) for i, way in enumerate(ways)]
        )
    fact = latest.fact(scene)
    return el("g.taken", isinstance(fact, facts.Moved | facts.CanalAsked) and _route(fact.route.path))


def _marked(scene: Scene) -> list[str]:
    homelands = [each for each, nation in HOME.items() if f"nation {nation}" in scene.marks]
    return homelands + [region for region in REGIONS if f"region {region}" in scene.marks]


def _focus(scene: Scene, at_stake: Sequence[str]) -> Element:
    """The point that a phone, which shows a part of the map, keeps in sight."""
    region = [*at_stake, *_marked(scene), *latest.regions(scene), *HOMELANDS[scene.view.state.nation]][0]
    return el("circle", cx=SHAPES[region].centre[0], cy=HEIGHT // 2, r=1, fill="none", data_reveal=region)


def _locator(regions: Sequence[str]) -> Element:
    """The whole world in small, so that a phone shows what lies beyond its edges."""
    inset = el(
        "svg",
        ground.SILHOUETTE,
        el("path", d=atlas.dots(regions)),
        el("rect", height=HEIGHT),
        viewBox=_VIEW_BOX,
    )
    return el(".locator", el("small", say("swipe")), inset, aria_hidden="true")
