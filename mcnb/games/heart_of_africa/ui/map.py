"""The map: regions in SVG, with outlines and arrows for what has happened and what can be chosen."""

from collections.abc import Collection, Mapping
from typing import Any

from mcnb.games.heart_of_africa.engine import facts, moves
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.ui import labels
from mcnb.games.heart_of_africa.ui.africa import HEIGHT, WIDTH
from mcnb.games.heart_of_africa.ui.ground import Ground, ground
from mcnb.games.heart_of_africa.ui.picking import MOVE, Picking, walking_from
from mcnb.games.heart_of_africa.ui.style import last_fact, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import choice, selection

Attributes = dict[str, object]

_CLEARANCE = 26  # between an arrow and a region's middle


def playing_map(scene: Scene, picking: Picking) -> Element:
    state: State = scene.view.state
    choices = {id: _choice(scene, picking, id) for id in state.components.regions} if picking.tool else {}
    # Where a region is itself a move, its traders are the way to start from there.
    handles = {id: _origin(scene, picking, id) for id in picking.origins if id in picking.moves}
    return drawn_map(
        scene, choices, _rims(scene, picking), _arrows(scene, picking), handles if picking.is_walking else {}
    )


def drawn_map(
    scene: Scene,
    choices: Mapping[str, Attributes],
    rims: Mapping[str, Collection[str]],
    arrows: Content = None,
    handles: Mapping[str, Attributes] | None = None,
) -> Element:
    """`rims` are the regions to outline, by class. They lie on top, or neighbours would hide half of each."""
    land = ground(scene.view.state.components)
    outlines = [
        el(f"path.{name}", d="".join(land.outlines[id] for id in ids)) for name, ids in rims.items() if ids
    ]
    drawing = el(
        "svg",
        land.below,
        [_region(scene, land, id, choices.get(id)) for id in land.outlines],
        land.above,
        el("g.rims", outlines, arrows),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="group",
        aria_label=say("map"),
    )
    named = [_label(scene, land, id, (handles or {}).get(id)) for id in land.outlines]
    scale = land.scale < 1 and f"--scale:{land.scale:.2f}"
    return el(".hoa-map", drawing, el(".labels", named, style=scale), data_in_sight=True)


def _region(scene: Scene, land: Ground, id: str, attributes: Attributes | None) -> Element:
    state: State = scene.view.state

    def draw(*title: Content, cls: object = "", **more: object) -> Element:
        owner = state.controller(id)
        tint = "" if owner is None else f"of-{owner}"
        return el("path.land", title, d=land.outlines[id], cls=f"{tint} {cls}".strip(), **more)

    if attributes:
        return draw(**attributes)
    return scene.cached(
        ("region", id), labels.contents(scene, id), lambda: draw(el("title", labels.told(scene, id))).reused()
    )


def _label(scene: Scene, land: Ground, id: str, handle: Attributes | None) -> Element:
    if handle:
        return labels.label(scene, id, land.middles[id], **handle)
    return scene.cached(
        ("label", id), labels.contents(scene, id), lambda: labels.label(scene, id, land.middles[id]).reused()
    )


def _choice(scene: Scene, picking: Picking, id: str) -> Attributes:
    """A region is a move, the start of one, barred with the reason, or none of these."""
    state: State = scene.view.state
    if id in picking.moves:
        return choice(scene, picking.moves[id])
    if picking.is_walking and id in picking.origins:
        return _origin(scene, picking, id)
    like: Any = next(iter(picking.moves.values()), None)
    if like is None or isinstance(like, moves.FaceRival | moves.FaceNeutrals):
        return {}
    if picking.origin and id not in state.region(picking.origin).neighbours:
        return {}
    return choice(scene, like._replace(region=id)) | {"tabindex": None}


def _origin(scene: Scene, picking: Picking, id: str) -> Attributes:
    """A second click lets go of it again."""
    is_chosen = picking.tool == walking_from(id)
    label = say("tool.from", region=scene.view.state.region(id).name)
    return selection(MOVE if is_chosen else walking_from(id), label, is_chosen)


def _rims(scene: Scene, picking: Picking) -> dict[str, Collection[str]]:
    state: State = scene.view.state
    hinted = {scene.hinted, *scene.also_hinted}
    return {
        "fresh": [state.palaver.region] if state.palaver else [] if picking.tool else _just_changed(scene),
        "open": picking.origins if picking.tool == MOVE else picking.moves,
        "origin": [picking.origin] if picking.origin else [],
        "advised": [id for id, move in picking.moves.items() if scene.notations[move] in hinted],
        "pointed": [id for id in state.components.regions if f"region {id}" in scene.marks],
    }


def _just_changed(scene: Scene) -> list[str]:
    fact = last_fact(scene)
    if isinstance(fact, facts.Scored):
        return [region.id for region, _ in fact.tally.values]
    return [fact.region.id] if hasattr(fact, "region") else []


def _arrows(scene: Scene, picking: Picking) -> Content:
    """The ways that the chosen trader can go, or else the way that the last one went."""
    middles, fact = ground(scene.view.state.components).middles, last_fact(scene)
    if picking.origin:
        start = complex(*middles[picking.origin])
        return el("path.ways", d="".join(_pointer(start, complex(*middles[id])) for id in picking.moves))
    if isinstance(fact, facts.Walked | facts.Sent | facts.NeutralMoved):
        return el("path.way", d=_arrow(*(complex(*middles[each.id]) for each in (fact.origin, fact.region))))
    return None


def _pointer(start: complex, end: complex) -> str:
    """An arrowhead halfway."""
    step, middle = (end - start) / abs(end - start), (start + end) / 2
    return _line(*(middle + step * corner for corner in (10, -7 + 9j, -3, -7 - 9j))) + "z"


def _arrow(start: complex, end: complex) -> str:
    step = (end - start) / abs(end - start)
    tip = end - step * _CLEARANCE
    return _line(start + step * _CLEARANCE, tip, tip - step * (9 + 6j), tip, tip - step * (9 - 6j))


def _line(*corners: complex) -> str:
    return "M" + " ".join(f"{each.real:.0f} {each.imag:.0f}" for each in corners)
