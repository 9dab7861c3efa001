"""Where on the table each option is clicked: a region, a unit, a space, a bond, or else a button."""

from collections.abc import Mapping
from typing import NamedTuple

from mcnb.games.imperial.engine.components import ARMY, FLEET, Unit
from mcnb.games.imperial.engine.moves import (
    Build,
    Buy,
    Destroy,
    Flag,
    Go,
    Import,
    Move,
    Pass,
    Pick,
    Produce,
    Rondel,
    Upgrade,
)
from mcnb.games.imperial.engine.prompts import ABOUT_A_UNIT
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import bond
from mcnb.games.imperial.ui.style import say
from mcnb.ui.board import Scene
from mcnb.ui.parts.controls import selection

Attributes = Mapping[str, object]


class Handles(NamedTuple):
    """What an editor makes clickable, with the attributes of each."""

    regions: Mapping[str, Attributes]
    bonds: Mapping[tuple[str, int], Attributes]


NO_HANDLES = Handles({}, {})


def decision(scene: Scene) -> str:
    """The kind of the viewer's decision; empty if there is none."""
    state: State = scene.view.state
    return state.agenda[-1].kind if scene.view.moves else ""


def acting_unit(state: State) -> Unit | None:
    """The unit that was picked, until its move is settled."""
    return state.acting if state.agenda and state.agenda[-1].kind in ABOUT_A_UNIT else None


def regions_at_stake(scene: Scene) -> list[str]:
    """Those that the viewer's decision is about, the most telling first."""
    state: State = scene.view.state
    if not scene.view.moves:
        return []
    step, unit = state.agenda[-1], acting_unit(state)
    units = [move.region for move in scene.view.moves.values() if isinstance(move, Pick)]
    sieges = [move.province for move in scene.view.moves.values() if isinstance(move, Destroy)]
    regions = [unit.region if unit else "", step.region, *units, *sieges, *on_regions(scene)]
    return [region for region in dict.fromkeys(regions) if region]


def on_regions(scene: Scene) -> dict[str, Move]:
    places: dict[str, Move] = {}
    for move in scene.view.moves.values():
        match move:
            case Go(region) | Flag(region) | Build(region) | Produce(region) if region:
                places[region] = move
            case Import(kind, province) if kind == kind_to_import(scene):
                places[province] = move
    return places


def on_buttons(scene: Scene) -> list[Move]:
    """Those that have no place of their own. The turn panel has Pass."""
    placed = Go | Flag | Build | Import | Pick | Rondel | Buy | Upgrade | Pass
    return [
        move
        for move in scene.view.moves.values()
        if not (isinstance(move, placed) or (isinstance(move, Produce) and move.province))
    ]


def way_class(index: int) -> str:
    """What ties a convoy's button to its line on the map. The style sheet tells four apart."""
    return f"way-{min(index, 3)}"


def importable(scene: Scene) -> list[str]:
    kinds = {move.kind for move in scene.view.moves.values() if isinstance(move, Import)}
    return [kind for kind in (ARMY, FLEET) if kind in kinds]


def kind_to_import(scene: Scene) -> str:
    """The one clicked, the hinted one, or the first that can be."""
    kinds, hinted = importable(scene), scene.view.moves.get(scene.hinted)
    if scene.selected in kinds:
        return scene.selected
    return hinted.kind if isinstance(hinted, Import) else kinds[0]


def on_bonds(scene: Scene) -> dict[tuple[str, int], Move]:
    """By nation and price. A bond is bought, unless the one to hand back is chosen or cash is short."""
    moves = scene.view.moves.values()
    upgrades = sorted(move for move in moves if isinstance(move, Upgrade))
    purchases = [move for move in moves if isinstance(move, Buy)]
    if returned := bond_to_return(scene):
        return {(move.nation, move.price): move for move in upgrades if move[:2] == returned}
    offers: list[Buy | Upgrade] = [*upgrades, *purchases]
    return {(move.nation, move.price): move for move in offers}


def returnable(scene: Scene) -> dict[str, tuple[str, int]]:
    """The bonds that can be upgraded, by the word that selects each."""
    upgrades = [move for move in scene.view.moves.values() if isinstance(move, Upgrade)]
    return {f"{move.nation} {move.returned}": (move.nation, move.returned) for move in upgrades}


def bond_to_return(scene: Scene) -> tuple[str, int] | None:
    """The one clicked, or that of a hinted upgrade."""
    hinted = scene.view.moves.get(scene.hinted)
    if isinstance(hinted, Upgrade) and not scene.selected:
        return hinted.nation, hinted.returned
    return returnable(scene).get(scene.selected)


def handing_back(scene: Scene, nation: str, price: int) -> dict[str, object]:
    """The attributes of a bond that can be upgraded. A second click lets go of it."""
    is_chosen = bond_to_return(scene) == (nation, price)
    label = say("bond.return", bond=bond(nation, price))
    return selection("none" if is_chosen else f"{nation} {price}", label, is_chosen)
