"""The choice of a game, at the top of the first page and of the course."""

from mcnb.course import catalogue
from mcnb.ui import say
from mcnb.ui.boards import offered_games
from mcnb.ui.html import Element, el
from mcnb.ui.parts.controls import button


def game_tabs(chosen: str, *, with_course: bool = False) -> Element:
    games, errors = offered_games()
    tabs = [
        button(
            "",
            [el("strong", spec.title), el("small", spec.about)],
            "game",
            spec.name,
            aria_pressed=str(spec.name == chosen).lower(),
        )
        for spec in games
        if catalogue.has_course(spec.name) or not with_course
    ]
    problems = [el("p.caution", each.message, role="alert") for each in errors]
    columns = len(tabs) > 4 and f"--games: {min(len(tabs), 6)}"
    return el("nav.game-tabs", tabs, problems, aria_label=say("game"), style=columns)
