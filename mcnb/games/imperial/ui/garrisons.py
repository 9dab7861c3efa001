"""What stands in each region, and the units that can be picked."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mcnb.games.imperial.engine import routes, words
from mcnb.games.imperial.engine.components import Unit, made_in
from mcnb.games.imperial.engine.moves import Pick
from mcnb.games.imperial.engine.rules.maneuver import picked
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.world import HOME, REGIONS
from mcnb.games.imperial.ui import atlas, ground, pieces
from mcnb.games.imperial.ui.atlas import SHAPES, Point
from mcnb.games.imperial.ui.choices import acting_unit
from mcnb.games.imperial.ui.pieces import standing
from mcnb.games.imperial.ui.style import say
from mcnb.ui.board import Scene
from mcnb.ui.html import Element, el, layer
from mcnb.ui.parts.controls import choice

_ROW_WIDTH, _ROW_HEIGHT = 68, 18
_RING = 15


class _Stack(NamedTuple):
    unit: Unit
    size: int
    status: str  # "ready", "acting", or empty


def garrisons(scene: Scene) -> Element:
    state: State = scene.view.state

    def draw() -> Element:
        occupied = [each for each in REGIONS if each in HOME or each in state.flags or each in state.units]
        return layer("g.pieces", [_kept_garrison(scene, region) for region in occupied])

    shown = dict(state.units), state.ready, acting_unit(state), state.factories, dict(state.flags)
    return scene.cached("garrisons", shown, draw)


def rings(scene: Scene) -> Element:
    """They lie under the pieces: one for each unit that can be picked, or for the one that is acting."""
    state: State = scene.view.state
    picks = {picked(state, move): move for move in scene.view.moves.values() if isinstance(move, Pick)}
    units = [*picks, *filter(None, [acting_unit(state)])]
    drawn = []
    for region in dict.fromkeys(unit.region for unit in units):
        stacks = _stacks(state, region)
        for stack, place in zip(stacks, _places(state, region, stacks)[-len(stacks) :], strict=False):
            radius = _RING + 2 * stack.unit.hostile
            if stack.status == "acting":
                drawn.append(standing(el("circle.acting", r=radius), place))
            elif stack.status == "ready" and stack.unit in picks:
                ring = standing([el("circle.spot", r=atlas.THUMB + 3), el("circle.glow", r=radius)], place)
                drawn.append(
                    el("g.pick", _reach(scene, stack.unit), ring, **choice(scene, picks[stack.unit]))
                )
    return el("g", drawn)


def _reach(scene: Scene, unit: Unit) -> Element:
    """Picking is binding, so pointing already shows where the unit could go."""
    state: State = scene.view.state
    regions = () if "reach" in scene.hidden_parts else routes.destinations(state, unit)
    return el("g.reach", ground.in_daylight(regions, state.flags))


def _stacks(state: State, region: str) -> list[_Stack]:
    """Like units, told apart by whether they may still act."""
    stacks = []
    for unit, count in Counter(state.units.get(region, ())).items():
        acting = int(unit == acting_unit(state))
        ready = min(state.ready.count(unit), count - acting)
        sizes = {"acting": acting, "ready": ready, "": count - acting - ready}
        stacks += [_Stack(unit, size, status) for status, size in sizes.items() if size]
    return stacks


def _kept_garrison(scene: Scene, region: str) -> Element:
    state: State = scene.view.state
    stacks = _stacks(state, region)
    shown = stacks, region in state.factories, state.flags.get(region)
    return scene.cached(("garrison", region), shown, lambda: _garrison(state, region, stacks).reused())


def _garrison(state: State, region: str, stacks: Sequence[_Stack]) -> Element:
    about = [say("count", count=each.size, unit=words.unit(each.unit)) for each in stacks]
    if region in state.factories:
        about.append(words.factory(region))
    if region in state.flags:
        about.append(say("flag-of", adjective=words.adjective(state.flags[region])))
    label = bool(about) and say("garrison", region=words.word(region), pieces=about)
    placed = zip(_pieces(state, region, stacks), _places(state, region, stacks), strict=True)
    faces = [standing(piece.face, place) for piece, place in placed]
    return el("g", faces, role=label and "img", aria_label=label)


def _pieces(state: State, region: str, stacks: Sequence[_Stack]) -> list[pieces.Piece]:
    """A region's city or flag, and then its units."""
    found = []
    if region in HOME:
        found.append(pieces.city(made_in(region), has_factory=region in state.factories))
    elif region in state.flags:
        found.append(pieces.flag(state.flags[region]))
    for unit, size, _ in stacks:
        stance = "hostile" if unit.hostile else "friendly" if unit.is_abroad else ""
        found.append(pieces.unit(unit.nation, unit.kind, stance, size))
    return found


def _places(state: State, region: str, stacks: Sequence[_Stack]) -> list[Point]:
    return _in_rows(SHAPES[region].centre, [piece.width for piece in _pieces(state, region, stacks)])


def _in_rows(centre: Point, widths: Sequence[int]) -> list[Point]:
    rows: list[list[int]] = [[]]
    for width in widths:
        if sum(rows[-1]) + width > _ROW_WIDTH:
            rows.append([])
        rows[-1].append(width)
    return [
        (centre[0] + sum(row[:index]) + (width - sum(row)) // 2, centre[1] + _ROW_HEIGHT * line)
        for line, row in enumerate(rows)
        for index, width in enumerate(row)
    ]
