"""The end of the game."""

from mcnb.games.heart_of_africa.state import State
from mcnb.ui.board import Scene
from mcnb.ui.heart_of_africa.pieces import seat_token
from mcnb.ui.heart_of_africa.style import say
from mcnb.ui.heart_of_africa.tray.parts import panel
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
