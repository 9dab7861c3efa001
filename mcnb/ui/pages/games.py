"""The choice of a game, at the top of the first page and of the course."""

from mcnb.games import TITLES
from mcnb.ui.html import Element, el
from mcnb.ui.pages.parts import button
from mcnb.ui.words import say


def game_tabs(chosen: str) -> Element:
    tabs = [
        button(
            "",
            [el("strong", title), el("small", say(f"game.{name}"))],
            "game",
            name,
            aria_pressed=str(name == chosen).lower(),
        )
        for name, title in TITLES.items()
    ]
    return el("nav.game-tabs", tabs, aria_label=say("game"))
