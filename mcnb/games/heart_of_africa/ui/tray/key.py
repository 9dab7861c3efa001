"""How to read the map, shown while the players choose where to start."""

from mcnb.games.heart_of_africa.engine.house_rules import has_teaching_map
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.pieces import neutrals, traders
from mcnb.games.heart_of_africa.ui.style import say
from mcnb.games.heart_of_africa.ui.tray.parts import panel
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el


def key(scene: Scene) -> Element:
    state: State = scene.view.state
    signs: dict[str, Content] = {
        "traders": traders(scene, scene.view.seat or 0, state.components.start[state.players].traders),
        "neutrals": neutrals(1),
        "commodity": [icon("gold"), el("b", 2)],
        "coast": icon("coast"),
        "heart": icon("heart"),
        "post": icon("post"),
        "wilds": has_teaching_map(state.components) and icon("peak"),
    }
    heart = state.components.scoring.heart
    entries = [
        (el("dt", sign), el("dd", say(f"key.{name}", heart=heart))) for name, sign in signs.items() if sign
    ]
    return panel(scene, "key", say("key"), el("dl", entries))
