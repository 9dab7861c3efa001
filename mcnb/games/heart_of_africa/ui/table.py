"""The middle of the table: the map, and what lies on the sea around it."""

from mcnb.games.heart_of_africa.ui import icons, market
from mcnb.games.heart_of_africa.ui.map import playing_map
from mcnb.games.heart_of_africa.ui.picking import picking
from mcnb.games.heart_of_africa.ui.tray import tray
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el


def playing_area(scene: Scene, world: Element | None = None, panel: Element | None = None) -> Content:
    """The position editor brings its own `world` and `panel`, in place of the map and the tray."""
    picked = picking(scene)
    parts = [
        world or playing_map(scene, picked),
        panel or tray(scene, picked),
        market.exchange(scene),
        market.queue(scene),
        market.pool(scene),
    ]
    return el(".felt.hoa", icons.definitions(), el(".hoa-world", parts))
