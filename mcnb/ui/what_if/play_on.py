"""Choosing a seat, to play on against bots from the What if page."""

from mcnb.ui.board import Scene
from mcnb.ui.html import Content, el
from mcnb.ui.pages.parts import button, seat_select, token
from mcnb.ui.setup_form import read_seat
from mcnb.ui.what_if.explorer import Explorer
from mcnb.ui.what_if.tab import Form
from mcnb.ui.what_if.words import say


def seat_choices(page: Explorer, scene: Scene) -> Content:
    game = page.study.game
    if game.seat_to_move is None:
        return el("p", say("play-on.over"))
    bots = game.tree.engine.bot_names
    seats = [
        el(
            "label.seat",
            token(seat, scene.initials[seat]),
            el("span", name),
            seat_select(f"play-{seat}", bots, None if seat == game.seat_to_move else page.bot),
        )
        for seat, name in enumerate(scene.names)
    ]
    start = button(".primary", say("play-on.start"), "play-on")
    return [el("p", say.of(game.tree.engine, "play-on.about")), el(".seats", seats), el(".buttons", start)]


def read_seats(page: Explorer, form: Form) -> list[str | None]:
    tree = page.study.tree
    return [read_seat(tree.engine, form.get(f"play-{seat}")) for seat in range(len(tree.names))]
