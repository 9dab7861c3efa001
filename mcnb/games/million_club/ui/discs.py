"""The five discs, each an SVG of its own so that they can wrap on a phone."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from math import cos, radians, sin
from typing import NamedTuple

from mcnb.core.events import Event
from mcnb.core.explanations import Preview
from mcnb.core.text import Text, joined
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import DISCS, PRIVILEGE_RULES, SECTOR_DISCS, HouseRules
from mcnb.games.million_club.engine.moves import Place, Relocate
from mcnb.games.million_club.engine.rulebook import NUMERALS, rulebook
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS, TINTS, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, classes, el, together
from mcnb.ui.parts.controls import choice, pawn, preview_box

X, Y, RADIUS = 88, 114, 79  # a disc's centre and size in its 176 x 226 drawing

# By sector: where its slice begins, in degrees; where its label stands; the middle of its pawns.
_SECTORS = {
    "factories": (-150, (88, 60), (88, 85)),
    "raw-materials": (-30, (130, 120), (121, 148)),
    "transport": (90, (46, 120), (55, 148)),
}
_SECTOR_PARTS = {"lobby": ("rotations", "MC-4.1"), "exchange": ("margins", "MC-7.2")}


class _Face(NamedTuple):
    """What every seat sees of a disc. `places` are where a pawn can go, by their sector."""

    below: Element
    places: dict[str, Element]
    above: Element
    attributes: dict[str, object]


def discs(scene: Scene, names: Sequence[str]) -> list[Element]:
    state: State = scene.view.state
    is_placing = bool(scene.view.moves) and state.agenda[-1].kind in ("place", "lobbyist")
    phase = state.phase if scene.view.moves or not scene.event else scene.event.phase
    placed = scene.event.fact if scene.event and isinstance(scene.event.fact, facts.Placed) else None
    common = state.rules, state.round, scene.view.names, scene.marks, scene.hidden_parts
    labels = {"exchange": state.prices.copy(), "lobby": bool(state.unplaced_pawns())}
    awards, drawn = _awards(scene), []
    for name in names:
        award, is_acting = awards.get(name), phase == name
        newest = placed if placed and placed.disc == name else None
        inputs = common, state.pawns[name], is_acting, award, newest, labels.get(name)
        face, plain = scene.cached(name, inputs, partial(_face_and_disc, scene, name, is_acting, award))
        drawn.append(_disc(face, partial(_choice, scene, name)) if is_placing else plain)
    return drawn


def _disc(face: _Face, choice_in: Callable[[str], dict[str, object]]) -> Element:
    places = [el("g.place", place, **choice_in(sector)) for sector, place in face.places.items()]
    return el("svg.disc", face.below, places, face.above, **face.attributes)


def _face_and_disc(scene: Scene, name: str, is_acting: bool, award: Event | None) -> tuple[_Face, Element]:
    """The disc is the one without a choice on it."""
    state: State = scene.view.state
    is_closed, marked = state.round > 0 and not state.is_open(name), list[int]()
    if is_closed:
        places = {"": _closed(scene, name)}
    elif name in SECTOR_DISCS:
        places = {sector: _sector(scene, name, sector) for sector in _SECTORS}
        marked = [start for sector, (start, _, _) in _SECTORS.items() if f"{name} {sector}" in scene.marks]
    else:
        places = {"": _seats(scene, name)}
    foot = (
        el("text.disc-foot", say("disc.closed"), x=X, y=214) if is_closed else _privilege(scene, name, award)
    )
    title, below = _heading(name)
    attributes: dict[str, object] = {
        "cls": classes(closed=is_closed, acting=is_acting, marked=name in scene.marks),
        "viewBox": "0 0 176 226",
        "role": "group",
        "aria_label": title,
    }
    above = together([el("path.mark", d=_slice(start)) for start in marked], foot).reused()
    face = _Face(below, places, above, attributes)
    return face, _disc(face, lambda _: {}).reused()


@cache
def _heading(name: str) -> tuple[Text, Element]:
    title = joined(" ", NUMERALS[DISCS.index(name)], word(name))
    halo = el("circle.halo", cx=X, cy=Y, r=RADIUS + 4)
    return title, together(el("text.disc-title", title, x=X, y=22), halo).reused()


def _choice(scene: Scene, name: str, sector: str) -> dict[str, object]:
    """For a pawn that is to be placed or moved."""
    state = scene.view.state
    if state.agenda[-1].kind == "place":
        return choice(scene, Place(name, sector))
    # The Lobby has acted, so it makes no difference which of two pawns leaves it.
    origin = next(each.sector for each in state.pawns["lobby"] if each.seat == scene.view.seat)
    hinted = scene.view.moves.get(scene.hinted)
    return choice(scene, Relocate(hinted.origin if isinstance(hinted, Relocate) else origin, name, sector))


def _closed(scene: Scene, name: str) -> Element:
    state: State = scene.view.state
    later = range(state.round + 1, state.rules.rounds + 1)
    opens = next((round for round in later if state.rules.closed_disc(round) != name), None)
    note = say("disc.opens", round=opens) if opens else say("disc.stays-closed")
    face = [el("circle.face", cx=X, cy=Y, r=RADIUS), el("text.disc-note", note, x=X, y=Y + 4)]
    return together(face).reused()


def _sector(scene: Scene, name: str, sector: str) -> Element:
    state: State = scene.view.state
    owners, (start, (x, y), middle) = state.pawns_in(name, sector), _SECTORS[sector]
    label: Content
    if any(hidden_part in scene.hidden_parts for hidden_part in _SECTOR_PARTS[name]):
        label = SYMBOLS[sector]
    elif name == "exchange":
        label = say("disc.margin", symbol=SYMBOLS[sector], margin=state.margin(sector))
    else:  # what a pawn here gets, counting the one about to be placed
        count = len(owners) + bool(state.unplaced_pawns())
        label = say("disc.rotations", symbol=SYMBOLS[sector], count=count) if count else SYMBOLS[sector]
    newest = _newest(scene, name, sector)
    return scene.cached(
        (name, sector),
        (label, owners, newest, scene.view.names),
        lambda: together(
            el("path.face", d=_slice(start), fill=TINTS[sector]),
            el("text.sector-label", label, x=x, y=y, fill=COLOURS[sector]),
            _pawns(scene, owners, _cluster(len(owners), *middle), newest),
        ).reused(),
    )


@cache
def _slice(start: int) -> str:
    (x1, y1), (x2, y2) = (
        (X + RADIUS * cos(radians(a)), Y + RADIUS * sin(radians(a))) for a in (start, start + 120)
    )
    return f"M{X} {Y}L{x1:.1f} {y1:.1f}A{RADIUS} {RADIUS} 0 0 1 {x2:.1f} {y2:.1f}Z"


def _cluster(count: int, x: float, y: float) -> list[tuple[float, float, float]]:
    """Places and sizes for the pawns of a sector: one row, or two that close up as they fill."""
    if count <= 2:
        return [(x + (i - (count - 1) / 2) * 23, y, 11) for i in range(count)]
    rows = [(y - 8, (count + 1) // 2), (y + 9, count // 2)]
    return [(x + (i - (n - 1) / 2) * min(18, 54 / n), row, 8.5) for row, n in rows for i in range(n)]


def _seats(scene: Scene, name: str) -> Element:
    state: State = scene.view.state
    owners = [each.seat for each in state.pawns[name]]
    places, chairs = _chairs(state.players, len(owners))
    note = say("disc.intrigue") if name == "intrigue" else say("disc.buy", cost=state.rules.card_cost(name))
    pawns = _pawns(scene, owners, places, _newest(scene, name, ""))
    return together(chairs, pawns, el("text.disc-note", note, x=X, y=Y + 36)).reused()


@cache
def _chairs(players: int, taken: int) -> tuple[Sequence[tuple[float, float, float]], Element]:
    """The places for pawns, and a face with a chair on each."""
    rows = [(Y - 10, players)] if players <= 4 else [(Y - 32, 3), (Y - 1, players - 3)]
    places = [(X + (i - (n - 1) / 2) * 32, y, 12.0) for y, n in rows for i in range(n)]
    chairs = [
        el(
            "g.chair",
            el("circle", cx=x, cy=y, r=13.5),
            i >= taken and el("text", i + 1, x=x, y=y),
            cls=classes(next=i == taken),
        )
        for i, (x, y, _) in enumerate(places)
    ]
    return places, together(el("circle.face.plain", cx=X, cy=Y, r=RADIUS), chairs).reused()


def _newest(scene: Scene, name: str, sector: str) -> int | None:
    """Which of the pawns there the marked event has placed."""
    fact = scene.event.fact if scene.event else None
    is_here = isinstance(fact, facts.Placed) and (fact.disc, fact.sector) == (name, sector)
    return fact.number - 1 if fact and is_here else None


def _pawns(
    scene: Scene, owners: list[int], places: Sequence[tuple[float, float, float]], newest: int | None
) -> Content:
    return [
        pawn(seat, scene.initials[seat], *place, cls="fresh" if i == newest else "")
        for i, (seat, place) in enumerate(zip(owners, places, strict=False))
    ]


def _privilege(scene: Scene, name: str, award: Event | None) -> Content:
    state: State = scene.view.state
    if not state.rules.has_privilege(name) or "MC-3.6" in scene.hidden_parts:
        return None
    label = say(f"disc.privilege.{name}")
    holder = award.seat if award else state.privileged(name)
    if "privileges" in scene.hidden_parts:
        drawn = [el("text.disc-foot", label, x=X, y=214)]
    elif holder is None:
        text = say("disc.tied", privilege=label) if award or state.pawns[name] else label
        drawn = [el("text.disc-foot", text, x=X, y=214)]
    else:
        held = el("text.disc-foot.held", say("disc.held", privilege=label), x=X + 28, y=214)
        drawn = [held, pawn(holder, scene.initials[holder], X + 41, 210, 8)]
    if f"privilege {name}" in scene.marks:
        drawn.append(el("rect.mark", x=6, y=199, width=164, height=22, rx=11))
    return el("g.explained", drawn, data_preview=_about_privilege(state.rules, name))


def _awards(scene: Scene) -> dict[str, Event]:
    """This round's so far, by disc. The pawns no longer tell, since the Lobbyist's may have left."""
    round, awards = scene.view.state.round, dict[str, Event]()
    for event in reversed(scene.view.events):
        if event.round != round:
            break
        if isinstance(event.fact, facts.Privilege):
            awards.setdefault(event.fact.disc, event)
    return awards


@lru_cache(maxsize=len(DISCS))
def _about_privilege(rules: HouseRules, disc: str) -> Element:
    rule = next(each for each in rulebook(rules) if each.id == PRIVILEGE_RULES[disc])
    return preview_box(Preview(rule.title, [say("disc.most-pawns"), rule.body], rule.id)).reused()
