"""The five discs, each an SVG of its own so that they can wrap on a phone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from math import cos, radians, sin

from mcnb.core.events import Event
from mcnb.core.explanations import Preview
from mcnb.core.text import joined
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import DISCS, PRIVILEGE_RULES, SECTOR_DISCS, HouseRules
from mcnb.games.million_club.engine.moves import Place, Relocate
from mcnb.games.million_club.engine.rulebook import NUMERALS, rulebook
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS, TINTS, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import choice, pawn, preview_box

X, Y, RADIUS = 88, 114, 79  # a disc's centre and size in its 176 x 226 drawing

# By sector: where its slice begins, in degrees; where its label stands; the middle of its pawns.
_SECTORS = {
    "factories": (-150, (88, 60), (88, 85)),
    "raw-materials": (-30, (130, 120), (121, 148)),
    "transport": (90, (46, 120), (55, 148)),
}
_SECTOR_PARTS = {"lobby": ("rotations", "MC-4.1"), "exchange": ("margins", "MC-7.2")}


def disc(scene: Scene, name: str) -> Element:
    state: State = scene.view.state
    if scene.view.moves and state.agenda[-1].kind in ("place", "lobbyist"):
        return _disc(scene, name)
    fact = scene.event.fact if scene.event else None
    inputs = (
        (state.rules, state.round, scene.view.names, scene.marks, scene.hidden_parts),
        (state.pawns[name], _phase(scene) == name, _award(scene, name)),
        isinstance(fact, facts.Placed) and fact.disc == name and fact,
        name == "exchange" and state.prices.copy(),
        name == "lobby" and bool(state.unplaced_pawns()),
    )
    return scene.cached(name, inputs, lambda: _disc(scene, name).reused())


def _phase(scene: Scene) -> str:
    phase: str = scene.view.state.phase if scene.view.moves or not scene.event else scene.event.phase
    return phase


def _disc(scene: Scene, name: str) -> Element:
    state: State = scene.view.state
    is_closed = state.round > 0 and not state.is_open(name)
    if is_closed:
        face = _closed(scene, name)
    else:
        face = _sectors(scene, name) if name in SECTOR_DISCS else _seats(scene, name)
    title = joined(" ", NUMERALS[DISCS.index(name)], word(name))
    return el(
        "svg.disc",
        el("text.disc-title", title, x=X, y=22),
        el("circle.halo", cx=X, cy=Y, r=RADIUS + 4),
        face,
        el("text.disc-foot", say("disc.closed"), x=X, y=214) if is_closed else _privilege(scene, name),
        cls=classes(closed=is_closed, acting=_phase(scene) == name, marked=name in scene.marks),
        viewBox="0 0 176 226",
        role="group",
        aria_label=title,
    )


def _choice(scene: Scene, name: str, sector: str = "") -> dict[str, object]:
    """Nothing unless a pawn is to be placed or moved."""
    state, decision = scene.view.state, scene.view.decision
    if scene.view.moves and decision and decision.kind == "place":
        return choice(scene, Place(name, sector))
    if scene.view.moves and decision and decision.kind == "lobbyist":
        # The Lobby has acted, so it makes no difference which of two pawns leaves it.
        origin = next(each.sector for each in state.pawns["lobby"] if each.seat == scene.view.seat)
        hinted = scene.view.moves.get(scene.hinted)
        return choice(
            scene, Relocate(hinted.origin if isinstance(hinted, Relocate) else origin, name, sector)
        )
    return {}


def _closed(scene: Scene, name: str) -> Content:
    state: State = scene.view.state
    later = range(state.round + 1, state.rules.rounds + 1)
    opens = next((round for round in later if state.rules.closed_disc(round) != name), None)
    note = say("disc.opens", round=opens) if opens else say("disc.stays-closed")
    face = [el("circle.face", cx=X, cy=Y, r=RADIUS), el("text.disc-note", note, x=X, y=Y + 4)]
    return el("g.place", face, **_choice(scene, name))


def _sectors(scene: Scene, name: str) -> Content:
    state: State = scene.view.state
    slices = []
    for sector, (start, (x, y), middle) in _SECTORS.items():
        owners = state.pawns_in(name, sector)
        label: Content
        if any(hidden_part in scene.hidden_parts for hidden_part in _SECTOR_PARTS[name]):
            label = SYMBOLS[sector]
        elif name == "exchange":
            label = say("disc.margin", symbol=SYMBOLS[sector], margin=state.margin(sector))
        else:  # what a pawn here gets, counting the one about to be placed
            count = len(owners) + bool(state.unplaced_pawns())
            label = say("disc.rotations", symbol=SYMBOLS[sector], count=count) if count else SYMBOLS[sector]
        slices.append(
            el(
                "g.place",
                el("path.face", d=_slice(start), fill=TINTS[sector]),
                el("text.sector-label", label, x=x, y=y, fill=COLOURS[sector]),
                _pawns(scene, name, sector, owners, _cluster(len(owners), *middle)),
                **_choice(scene, name, sector),
            )
        )
    marked = [start for sector, (start, _, _) in _SECTORS.items() if f"{name} {sector}" in scene.marks]
    return [slices, [el("path.mark", d=_slice(start)) for start in marked]]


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


def _seats(scene: Scene, name: str) -> Content:
    state: State = scene.view.state
    owners = [each.seat for each in state.pawns[name]]
    rows = [(Y - 10, state.players)] if state.players <= 4 else [(Y - 32, 3), (Y - 1, state.players - 3)]
    places = [(X + (i - (n - 1) / 2) * 32, y, 12.0) for y, n in rows for i in range(n)]
    seats = [
        el(
            "g.chair",
            el("circle", cx=x, cy=y, r=13.5),
            i >= len(owners) and el("text", i + 1, x=x, y=y),
            cls=classes(next=i == len(owners)),
        )
        for i, (x, y, _) in enumerate(places)
    ]
    note = say("disc.intrigue") if name == "intrigue" else say("disc.buy", cost=state.rules.card_cost(name))
    return el(
        "g.place",
        el("circle.face.plain", cx=X, cy=Y, r=RADIUS),
        seats,
        _pawns(scene, name, "", owners, places),
        el("text.disc-note", note, x=X, y=Y + 36),
        **_choice(scene, name),
    )


def _pawns(
    scene: Scene, name: str, sector: str, owners: list[int], places: Sequence[tuple[float, float, float]]
) -> Content:
    fact = scene.event.fact if scene.event else None
    newest = (
        fact.number - 1
        if isinstance(fact, facts.Placed) and (fact.disc, fact.sector) == (name, sector)
        else None
    )
    return [
        pawn(seat, scene.initials[seat], *place, cls=classes(fresh=i == newest))
        for i, (seat, place) in enumerate(zip(owners, places, strict=False))
    ]


def _privilege(scene: Scene, name: str) -> Content:
    state: State = scene.view.state
    if not state.rules.has_privilege(name) or "MC-3.6" in scene.hidden_parts:
        return None
    label, award = say(f"disc.privilege.{name}"), _award(scene, name)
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


def _award(scene: Scene, name: str) -> Event | None:
    """This round's, once it is made. The pawns no longer tell, since the Lobbyist's may have left."""
    round = scene.view.state.round
    this_round = takewhile(lambda event: event.round == round, reversed(scene.view.events))
    awards = (event for event in this_round if isinstance(event.fact, facts.Privilege))
    return next((event for event in awards if event.fact.disc == name), None)


@lru_cache(maxsize=len(DISCS))
def _about_privilege(rules: HouseRules, disc: str) -> Element:
    rule = next(each for each in rulebook(rules) if each.id == PRIVILEGE_RULES[disc])
    return preview_box(Preview(rule.title, [say("disc.most-pawns"), rule.body], rule.id)).reused()
