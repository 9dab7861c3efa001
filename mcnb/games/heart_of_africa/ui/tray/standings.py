"""The end of the game."""

from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.ui.pieces import seat_token
from mcnb.games.heart_of_africa.ui.style import say
from mcnb.games.heart_of_africa.ui.tray.parts import panel
from mcnb.ui.board import Scene
from mcnb.ui.html import Element, el


def final(scene: Scene) -> Element:
    state: State = scene.view.state
    places = [
        el(
            "li",
            el("small", say(f"rank.{rank}")),
            seat_token(scene, seat),
            el("span.name", scene.names[seat]),
            el("b", state.points[seat]),
        )
        for rank, seat in enumerate(state.standings, start=1)
    ]
    return panel(scene, "standings", say("final"), el("ol.places", places))
