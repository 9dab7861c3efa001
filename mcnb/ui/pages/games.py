"""The choice of a game, at the top of the first page and of the course."""

from mcnb.core.registry import GAMES
from mcnb.ui.html import Element, el
from mcnb.ui.pages.parts import button
from mcnb.ui.words import say


def game_tabs(chosen: str) -> Element:
    tabs = [
        button(
            "",
            [el("strong", spec.title), el("small", spec.about)],
            "game",
            name,
            aria_pressed=str(name == chosen).lower(),
        )
        for name, spec in GAMES.items()
    ]
    problems = [el("p.caution", each.message, role="alert") for each in GAMES.problems]
    return el("nav.game-tabs", tabs, problems, aria_label=say("game"))
