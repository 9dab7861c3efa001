"""The rondel: its spaces, the nations' markers, and what each space would cost the nation in the hub."""

from functools import cache
from math import cos, radians, sin

from mcnb.games.imperial.engine import facts, words
from mcnb.games.imperial.engine.components import MAX_STEPS, NATIONS, RONDEL
from mcnb.games.imperial.engine.moves import Rondel
from mcnb.games.imperial.engine.rules.rondel import fee, steps_to
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.ui import choices, latest
from mcnb.games.imperial.ui.style import LIVERIES, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import choice

_RIM, _HUB = 100, 25
_SPAN = 360 / len(RONDEL)
_TINTS = {
    "investor": "#cfe3e6",
    "import": "#f3d9b8",
    "production": "#e4e0d6",
    "maneuver": "#d5e3c4",
    "taxation": "#f4e6a8",
    "factory": "#e3cdbb",
}
_MARKER = 15
_NUMBERED_NAME = 59  # the width into which a name with its number is fitted


def rondel(scene: Scene) -> Element:
    if choices.decision(scene) == "rondel":
        return _rondel(scene, is_open=True)
    state: State = scene.view.state
    shown = dict(state.marker), state.nation, _fees(scene), _fresh(scene), scene.marks
    return scene.cached("rondel", shown, lambda: _rondel(scene, is_open=False).reused())


def _rondel(scene: Scene, *, is_open: bool) -> Element:
    state: State = scene.view.state
    fees, spaces = _fees(scene), []
    for space in range(len(RONDEL)):
        attributes = choice(scene, Rondel(space)) if is_open else {}
        spaces.append(el("g.space", _sector(space), _fee(space, fees.get(space)), **attributes))
    drawing = el(
        "svg",
        spaces,
        el("circle.hub", r=_HUB),
        el("path.clockwise", d="M-13 13a18 18 0 1 1 26 0m1-7l-1 7 7-1"),
        [el("path.mark", d=_wedge(space)) for space in range(len(RONDEL)) if _is_marked(scene, space)],
        el(
            "g.markers",
            bool(fees) and _marker(state.nation, (0, 0), "payer"),
            [_markers(state, space, _fresh(scene)) for space in range(len(RONDEL))],
        ),
        viewBox="-103 -103 206 206",
        role="group",
        aria_label=say("rondel"),
    )
    looks = classes(choosing=is_open, marked="rondel" in scene.marks)
    return el(".rondel", drawing, cls=looks, data_in_sight=True)


def _is_marked(scene: Scene, space: int) -> bool:
    return f"space {space}" in scene.marks


def _fresh(scene: Scene) -> str:
    fact = latest.fact(scene)
    return fact.nation if isinstance(fact, facts.Advanced) else ""


def _fees(scene: Scene) -> dict[int, int]:
    """For the next move of the nation on turn, by the spaces in its reach."""
    state: State = scene.view.state
    if "fees" in scene.hidden_parts or not (state.agenda and state.round):
        return {}
    in_reach = [space for space in range(len(RONDEL)) if steps_to(state, state.nation, space) <= MAX_STEPS]
    return {space: fee(state, state.nation, space) for space in in_reach}


def _at(space: float, radius: float) -> tuple[int, int]:
    angle = radians(space * _SPAN)
    return round(radius * sin(angle)), round(-radius * cos(angle))


def _wedge(space: int) -> str:
    (left, top), (right, bottom) = _at(space - 0.5, _RIM), _at(space + 0.5, _RIM)
    return f"M0 0L{left} {top}A{_RIM} {_RIM} 0 0 1 {right} {bottom}z"


@cache
def _sector(space: int) -> Element:
    """Its name runs along the rim, and never stands on its head."""
    turn = space * _SPAN
    is_below = 90 < turn < 270
    name = el(
        "text.action-name",
        words.space(space),
        y=90 if is_below else -82,
        transform=f"rotate({turn - 180 * is_below:g})",
        textLength=RONDEL.count(RONDEL[space]) > 1 and _NUMBERED_NAME,
        lengthAdjust="spacingAndGlyphs",
    )
    return el("g", el("path.wedge", d=_wedge(space), fill=_TINTS[RONDEL[space]]), name).reused()


def _fee(space: int, amount: int | None) -> Content:
    x, y = _at(space, 37)
    if amount is None:
        return None
    return el("text.fee", f"−{amount}" if amount else 0, x=x, y=y + 4, cls=classes(due=amount))


def _markers(state: State, space: int, fresh: str) -> list[Element]:
    nations = [nation for nation in NATIONS if state.marker[nation] == space]
    rows = [nations[:3], nations[3:]]
    radii = (69, 54) if rows[1] else (62, 0)
    return [
        _marker(
            nation,
            _at(space + (index - (len(row) - 1) / 2) * (_MARKER + 2) / radians(_SPAN) / radius, radius),
            classes(on_turn=nation == state.nation, fresh=nation == fresh),
        )
        for row, radius in zip(rows, radii, strict=True)
        for index, nation in enumerate(row)
    ]


def _marker(nation: str, place: tuple[int, int], cls: str) -> Element:
    livery, (x, y), half = LIVERIES[nation], place, _MARKER / 2
    square = el("rect", x=x - half, y=y - half, width=_MARKER, height=_MARKER, rx=3, fill=livery.colour)
    return el("g", square, el("text", livery.letter, x=x, y=y + 4, fill=livery.ink), cls=cls)
