"""The whole table: the map, the rondel, the nations and the players."""

from mcnb.games.imperial.ui.banner import banner, why_not
from mcnb.games.imperial.ui.choices import NO_HANDLES, Handles
from mcnb.games.imperial.ui.investors import investors
from mcnb.games.imperial.ui.nations import nations
from mcnb.games.imperial.ui.rondel import rondel
from mcnb.games.imperial.ui.world import world
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el


def table(scene: Scene, handles: Handles = NO_HANDLES) -> Element:
    return el(".imperial", _map_and_nations(scene, handles), investors(scene))


def playing_area(scene: Scene) -> Element:
    return el(".imperial.without-investors", _map_and_nations(scene, NO_HANDLES))


def players(scene: Scene) -> Element:
    return el(".imperial.only-investors", investors(scene))


def _map_and_nations(scene: Scene, handles: Handles) -> Content:
    theatre = el(".theatre", banner(scene), world(scene, handles), why_not(scene), data_in_sight=True)
    return [theatre, rondel(scene), nations(scene, handles)]
