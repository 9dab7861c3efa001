"""The strip along the map: whose turn it is, and the options that have no place of their own, or the key."""

from functools import cache

from mcnb.games.imperial.engine import words
from mcnb.games.imperial.engine.components import ARMY, FLEET, RONDEL
from mcnb.games.imperial.engine.moves import PASS, Go, Move, Via
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.world import REGIONS
from mcnb.games.imperial.ui import choices, pieces
from mcnb.games.imperial.ui.style import badge, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el, layer
from mcnb.ui.parts.controls import button, choice, rule_link, selection

_YES_OR_NO = ("battle", "defence", "forced-stop")  # here Pass stands beside the other answer too


def banner(scene: Scene) -> Content:
    buttons = [_kind(scene, kind) for kind in choices.importable(scene)]
    buttons += [_option(scene, move, index) for index, move in enumerate(choices.on_buttons(scene))]
    if (kind := choices.decision(scene)) in _YES_OR_NO:
        buttons.append(el("button", say(f"decline.{kind}"), type="button", **choice(scene, PASS)))
    return [_turn(scene), el(".replies", buttons), _key()]


def why_not(scene: Scene) -> Content:
    """The rule that keeps the unit from the region that was clicked."""
    view, move = scene.view, Go(scene.selected)
    if choices.decision(scene) != "destination" or move.region not in REGIONS or move in scene.notations:
        return None
    refusal = view.engine.why_not(view.state, move, scene.names)
    close = button(".close", "×", "select", "", aria_label=say("close"))
    return el(".why-not", el("span", refusal.reason), rule_link(refusal.rule), close, role="status")


def _turn(scene: Scene) -> Element:
    state: State = scene.view.state
    if state.phase in ("setup", "scoring"):
        return el("h2", say(f"phase.{state.phase}"))
    doing = words.word(state.phase) if state.phase in RONDEL else say("rondel")
    return el("h2", badge(state.nation), words.word(state.nation), el("span", doing))


def _kind(scene: Scene, kind: str) -> Element:
    label = say(f"key.{kind}")
    return el("button", label, type="button", **selection(kind, label, kind == choices.kind_to_import(scene)))


def _option(scene: Scene, move: Move, index: int) -> Element:
    looks = choices.way_class(index) if isinstance(move, Via) else ""
    return el("button", scene.board.move_title(scene.view, move), type="button", **choice(scene, move, looks))


@cache
def _key() -> Element:
    entries = {
        "army": pieces.unit("europe", ARMY),
        "hostile": pieces.unit("europe", ARMY, "hostile"),
        "friendly": pieces.unit("europe", ARMY, "friendly"),
        "fleet": pieces.unit("europe", FLEET),
        "flag": pieces.flag("europe"),
        "armaments": pieces.city(ARMY, has_factory=True),
        "shipyard": pieces.city(FLEET, has_factory=True),
        "site": pieces.city(ARMY, has_factory=False),
    }
    captioned = [el("span", pieces.icon(piece), say(f"key.{name}")) for name, piece in entries.items()]
    return layer(".key", captioned).reused()
