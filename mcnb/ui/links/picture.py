"""A table as a page of its own, of which screen.js takes a PNG."""

from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.ui import say as page_say
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.history import EVERYTHING, Viewer
from mcnb.ui.html import el
from mcnb.ui.links import say
from mcnb.ui.links.subjects import Table
from mcnb.ui.snapshot import still_cards, with_cards


def picture(table: Table, viewer: Viewer, lang: str) -> tuple[str, bytes]:
    """The file's name, and its HTML."""
    game = table.imagined or table.game
    known = game.open_view() if viewer == EVERYTHING else game.seat_view(viewer)
    view = View(known.engine, known.names, known.seat, known.state, known.events)  # without its options
    board, round = board_of(view.engine.name), max(view.round, 1)
    scene = Scene(board, view, all_cash=table.counts_cash or viewer == EVERYTHING, is_live=True)
    status: Text = page_say("turn.over")
    if decision := game.decision:
        name = view.spoken_names[game.seat_to_move or 0]
        status = page_say("snapshot", round=round, name=name, prompt=decision.prompt)
    whose = None
    if view.engine.has_secrets and isinstance(viewer, int):
        whose = say("picture.seat", name=view.spoken_names[viewer])
    title = el("p", el("strong", view.engine.title), " · ", status)
    cards = still_cards(known, scene, lang)[: board.pictured_charts] if board.pictured_charts else []
    caption = el(".heading.pictured", title, el("p.note", whose))
    html = with_cards(board.table(scene), cards, caption, has_hovers=False, lang=lang)
    return f"{view.engine.name}-round-{round}.png", html.encode()
