"""The panel on the sea: this part of the round, with the choices that aren't on the map."""

from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.state import NOBODY, State
from mcnb.games.heart_of_africa.ui.picking import Picking
from mcnb.games.heart_of_africa.ui.style import last_fact
from mcnb.games.heart_of_africa.ui.tray import auction, bag, key, stakes, standings, turn
from mcnb.ui.board import Scene
from mcnb.ui.html import Element


def tray(scene: Scene, picking: Picking) -> Element:
    state: State = scene.view.state
    match None if scene.view.moves else last_fact(scene):
        case facts.Sold() as sold:
            return auction.sale(scene, sold)
        case facts.Scored() as scored:
            return turn.scoring(scene, scored)
        case facts.PoolShared() as shared:
            return auction.sharing(scene, shared)
    if state.phase == "over":
        return standings.final(scene)
    if state.palaver:
        return (bag.with_neutrals if state.palaver.rival == NOBODY else stakes.with_rival)(scene, picking)
    if state.active != NOBODY:
        return turn.turn(scene, picking)
    return auction.bidding(scene) if state.phase == "auction" and state.queue else key.key(scene)
