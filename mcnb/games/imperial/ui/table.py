"""The whole table: the map, the rondel, the nations and the players."""

from mcnb.games.imperial.ui.banner import banner, why_not
from mcnb.games.imperial.ui.choices import NO_HANDLES, Handles
from mcnb.games.imperial.ui.investors import investors
from mcnb.games.imperial.ui.nations import nations
from mcnb.games.imperial.ui.rondel import rondel
from mcnb.games.imperial.ui.world import world
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el


def playing_area(scene: Scene, handles: Handles = NO_HANDLES) -> list[Content]:
    theatre = el(".theatre", banner(scene), world(scene, handles), why_not(scene), data_in_sight=True)
    return [theatre, rondel(scene), nations(scene, handles)]


def table(scene: Scene, handles: Handles = NO_HANDLES) -> Element:
    return el(".imperial", playing_area(scene, handles), investors(scene))
