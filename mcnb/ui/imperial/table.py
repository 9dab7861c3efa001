"""The whole table: the map, the rondel, the nations and the players."""

from mcnb.ui.board import Scene
from mcnb.ui.html import Element, el
from mcnb.ui.imperial.banner import banner, why_not
from mcnb.ui.imperial.choices import NO_HANDLES, Handles
from mcnb.ui.imperial.investors import investors
from mcnb.ui.imperial.nations import nations
from mcnb.ui.imperial.rondel import rondel
from mcnb.ui.imperial.world import world


def table(scene: Scene, handles: Handles = NO_HANDLES) -> Element:
    theatre = el(".theatre", banner(scene), world(scene, handles), why_not(scene), data_in_sight=True)
    return el(".imperial", theatre, rondel(scene), nations(scene, handles), investors(scene))
