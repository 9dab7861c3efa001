"""What stands in a region: its name, its signs and its pieces, as a picture and in words."""

from mcnb.core.text import Text, joined
from mcnb.games.heart_of_africa.engine.components import AFRICA
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import word
from mcnb.games.heart_of_africa.ui.africa import HEIGHT, WIDTH, Point
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.pieces import neutrals, traders
from mcnb.games.heart_of_africa.ui.style import say
from mcnb.ui.board import Scene
from mcnb.ui.html import Element, el


def contents(scene: Scene, id: str) -> tuple[object, ...]:
    """All that `label` and `told` show."""
    state: State = scene.view.state
    own = [each.get(id) for each in state.traders], [each == id for each in state.wholesalers]
    others = state.neutrals.get(id), id in state.posts, state.tiles.get(id), _value(state, id)
    return state.components, scene.view.names, own, others


def _value(state: State, id: str) -> int:
    return state.prices.get(state.tiles.get(id, AFRICA), 0)


def label(scene: Scene, id: str, middle: Point, **handle: object) -> Element:
    """`handle` has attributes for the viewer's traders."""
    state: State = scene.view.state
    region, tile, value = state.region(id), state.tiles.get(id), _value(state, id)
    signs = [
        region.coast and icon("coast"),
        id == state.components.heart and icon("heart"),
        bool(tile or value) and [icon(tile or AFRICA), el("b", value)],
        id in state.posts and icon("post"),
    ]
    pieces = [
        traders(
            scene, seat, own[id], state.wholesalers[seat] == id, handle if seat == scene.view.seat else {}
        )
        for seat, own in enumerate(state.traders)
        if id in own
    ]
    if id in state.neutrals:
        pieces.append(neutrals(state.neutrals[id]))
    place = f"left:{middle[0] / WIDTH:.1%};top:{middle[1] / HEIGHT:.1%}"
    return el("div", el("p", signs), el("em", region.name), bool(pieces) and el("p", pieces), style=place)


def told(scene: Scene, id: str) -> Text:
    state: State = scene.view.state
    present = [
        say("map.wholesaler" if state.wholesalers[seat] == id else "map.traders", name=name, count=count)
        for seat, name in enumerate(scene.names)
        if (count := state.traders[seat].get(id))
    ]
    return joined(
        " · ",
        state.region(id).name,
        word("coast") if state.region(id).coast else None,
        word(state.tiles[id]) if id in state.tiles else None,
        say("map.value", points=_value(state, id)),
        word("post") if id in state.posts else None,
        *present,
        say("map.neutrals", count=state.neutrals[id]) if id in state.neutrals else None,
    )
