"""What stands in each region, and the units that can be picked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mcnb.games.imperial import routes, words
from mcnb.games.imperial.components import Unit, made_in
from mcnb.games.imperial.moves import Pick
from mcnb.games.imperial.state import State
from mcnb.games.imperial.world import HOME, REGIONS
from mcnb.ui.board import Scene
from mcnb.ui.html import Element, el
from mcnb.ui.imperial import atlas, ground, pieces
from mcnb.ui.imperial.atlas import SHAPES, Point
from mcnb.ui.imperial.choices import acting_unit
from mcnb.ui.imperial.pieces import standing
from mcnb.ui.imperial.style import say
from mcnb.ui.pages.parts import choice

_ROW_WIDTH, _ROW_HEIGHT = 68, 18
_RING = 14


class _Stack(NamedTuple):
    unit: Unit
    size: int
    status: str  # "ready", "acting", or empty


def garrisons(scene: Scene) -> Element:
    state: State = scene.view.state
    picks = {move[:3]: move for move in scene.view.moves.values() if isinstance(move, Pick)}
    still, lit = [], []
    for region in REGIONS:
        if region in HOME or region in state.flags or region in state.units:
            stacks = _stacks(state, region)
            moves = {each: picks[each.unit[1:]] for each in stacks if _is_among(each, picks)}
            if moves:
                lit.append(_garrison(scene, region, stacks, moves))
            else:
                still.append(_kept_garrison(scene, region, stacks))
    return el("g.pieces", still, lit)


def _is_among(stack: _Stack, picks: Iterable[object]) -> bool:
    return stack.status == "ready" and stack.unit[1:] in picks


def _stacks(state: State, region: str) -> list[_Stack]:
    """Like units, told apart by whether they may still act."""
    stacks = []
    for unit, count in Counter(state.units.get(region, ())).items():
        acting = int(unit == acting_unit(state))
        ready = min(state.ready.count(unit), count - acting)
        sizes = {"acting": acting, "ready": ready, "": count - acting - ready}
        stacks += [_Stack(unit, size, status) for status, size in sizes.items() if size]
    return stacks


def _kept_garrison(scene: Scene, region: str, stacks: Sequence[_Stack]) -> Element:
    state: State = scene.view.state
    shown = stacks, region in state.factories, state.flags.get(region)
    return scene.recent(("garrison", region), shown, lambda: _garrison(scene, region, stacks, {}).reused())


def _garrison(scene: Scene, region: str, stacks: Sequence[_Stack], moves: dict[_Stack, Pick]) -> Element:
    """A region's city or flag, and its units."""
    state: State = scene.view.state
    fixed, about = [], [say("count", count=each.size, unit=words.unit(each.unit)) for each in stacks]
    if region in HOME:
        fixed.append(pieces.city(made_in(region), has_factory=region in state.factories))
        about += [words.factory(region)] * (region in state.factories)
    elif region in state.flags:
        fixed.append(pieces.flag(state.flags[region]))
        about.append(say("flag-of", adjective=words.adjective(state.flags[region])))
    units = [_face(each) for each in stacks]
    places = _in_rows(SHAPES[region].centre, [piece.width for piece in fixed + units])
    drawn = [standing(piece.face, place) for piece, place in zip(fixed, places, strict=False)]
    for stack, piece, place in zip(stacks, units, places[len(fixed) :], strict=True):
        if stack in moves:
            drawn.append(_pickable(scene, stack.unit, piece.face, place, moves[stack]))
        else:
            ring = stack.status == "acting" and el("circle.acting", r=_RING + 3 * stack.unit.hostile)
            drawn.append(standing([ring, piece.face], place))
    label = bool(about) and say("garrison", region=words.word(region), pieces=about)
    return el("g", drawn, role=label and ("group" if moves else "img"), aria_label=label)


def _face(stack: _Stack) -> pieces.Piece:
    unit = stack.unit
    stance = "hostile" if unit.hostile else "friendly" if unit.is_abroad else ""
    return pieces.unit(unit.nation, unit.kind, stance, stack.size)


def _pickable(scene: Scene, unit: Unit, face: Element, place: Point, move: Pick) -> Element:
    """Picking is binding, so pointing already shows where the unit could go."""
    reach = () if "reach" in scene.veils else routes.destinations(scene.view.state, unit)
    glow = el("circle.glow", r=_RING + 3 * unit.hostile)
    return el(
        "g.pick",
        el("g.reach", [ground.shape(region) for region in reach]),
        standing([el("circle.spot", r=atlas.THUMB + 3), glow, face], place),
        **choice(scene, move),
    )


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
