"""Units, factories and flags, each drawn around the origin."""

from functools import cache
from typing import NamedTuple

from mcnb.games.imperial.engine.components import ARMY, FLEET
from mcnb.games.imperial.ui.atlas import Point
from mcnb.games.imperial.ui.style import LIVERIES
from mcnb.ui import theme
from mcnb.ui.html import Content, Element, el

_BODIES = {ARMY: "M-9-8h18v9q0 5-9 8q-9-3-9-8z", FLEET: "M-13-4h6v-4h14v4h6l-5 11h-16z"}
_BURST = "M0-13l4 3 7-2 0 6 4 4-4 4 1 7-7-1-5 6-5-6-7 1 1-7-4-4 4-4 0-6 7 2z"
_WORKS = {ARMY: "M-7 7v-14h3.5v8l5-4v4l5.5-4v10z", FLEET: "M0-5v10M-3-2.5h6M-5 1q1 4 5 4t5-4"}


class Piece(NamedTuple):
    face: Element
    width: int


CLASH = el("path.clash", d=_BURST)
CROSS = Piece(el("path.cross", d="M-6-6l12 12m0-12l-12 12"), 17)


@cache
def unit(nation: str, kind: str, stance: str = "", count: int = 1) -> Piece:
    """A shield for armies and a hull for fleets. A "hostile" army bristles, and a "friendly" one is white."""
    livery, is_friendly = LIVERIES[nation], stance == "friendly"
    fill, ink = ("#fff", theme.INK) if is_friendly else (livery.colour, livery.ink)
    face = el(
        "g.unit",
        stance == "hostile" and el("path.burst", d=_BURST),
        el("path.body", d=_BODIES[kind], fill=fill, style=is_friendly and f"stroke:{livery.colour}"),
        el("text", livery.letter, count > 1 and count, y=3.5, fill=ink),
        cls=stance,
    )
    return Piece(face.reused(), 28 if stance == "hostile" or kind == FLEET else 21)


@cache
def city(makes: str, *, has_factory: bool) -> Piece:
    """Works for armaments, an anchor for a shipyard; faint where nothing is built."""
    face = el(
        "g.city",
        makes == FLEET and el("circle", r=7.5),
        el("path", d=_WORKS[makes]),
        cls=f"{'shipyard' if makes == FLEET else 'armaments'}{' built' if has_factory else ''}",
    )
    return Piece(face.reused(), 17)


@cache
def flag(nation: str) -> Piece:
    livery = LIVERIES[nation]
    face = el(
        "g.ensign",
        el("path", d="M-7 8v-16h14l-2.5 5.5 2.5 5.5h-14", fill=livery.colour),
        el("text", livery.letter, x=-1.3, y=0.8, fill=livery.ink),
    )
    return Piece(face.reused(), 17)


def standing(content: Content, place: Point) -> Element:
    return el("g", content, transform=f"translate({place[0]} {place[1]})")


def icon(piece: Piece) -> Element:
    """A piece off the map."""
    box = f"{-piece.width / 2 - 2:g} -14 {piece.width + 4} 28"
    return el("svg.imperial-piece", piece.face, viewBox=box, aria_hidden="true")
