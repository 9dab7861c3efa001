"""A game or a view as a still picture, for notebook output."""

from mcnb.core.game import Game, View
from mcnb.ui import say, theme
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, el, render


def snapshot(shown: Game | View) -> str:
    """A game shows every card, a view what its seat knows. The last event is marked."""
    if isinstance(shown, Game):
        view = shown.open_view()
    else:
        view = View(shown.engine, shown.names, shown.seat, shown.state, shown.events)
    board, decision = board_of(view.engine.name), shown.decision
    scene = Scene(board, view, view.events[-1] if view.events else None, all_cash=True)
    status = say("turn.over")
    if decision:
        status = say("snapshot", round=max(view.state.round, 1), name=decision.player, prompt=decision.prompt)
    return still([board.table(scene), el("p.note", status)])


def frame(content: Content) -> Element:
    return el(".mcnb.still.tex2jax_ignore.mathjax_ignore", content)


def still(content: Content, lang: str = "en") -> str:
    """HTML that brings its own styles."""
    return f"<style>{theme.stylesheet()}</style>{render(el('.mcnb-host', frame(content)), lang)}"
