"""The table's figures, a button for each option, and each player's figures."""

from typing import Any

from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import choice, token
from mcnb.ui.plain_board.previews import own_figures, say, trial


def playing_area(scene: Scene) -> Content:
    view = scene.view
    figures = [
        el(".plain-figure", el("b", each.price), el("span", each.name))
        for each in scene.board.prices(view.state)
    ]
    options = [_option(scene, move) for move in view.moves.values()]
    return el(
        ".felt.plain-board",
        bool(figures) and el(".plain-figures", figures),
        el(".plain-options", options, data_in_sight=True) if options else _latest(scene),
    )


def players(scene: Scene) -> Content:
    panels = [_player(scene, seat) for seat in range(len(scene.names))]
    return el(".players.plain-board", panels, style=f"--players: {len(panels)}")


def _option(scene: Scene, move: Any) -> Element:
    _, changes, is_sure = trial(scene.view, move)
    effects = [el("small", each) for each in changes[:2] if is_sure]
    title = el("strong", scene.board.move_title(scene.view, move))
    return el("div", title, effects, **choice(scene, move, "plain-option"))


def _latest(scene: Scene) -> Element:
    if not scene.event:
        return el(".plain-latest")
    headline, detail = scene.event.story
    return el(".plain-latest", el("strong", headline), detail and el("span", detail))


def _player(scene: Scene, seat: int) -> Element:
    view, engine = scene.view, scene.view.engine
    is_bot = seat < len(scene.bots) and bool(scene.bots[seat])
    rows = [
        el("li", el("span", engine.spec.label("figure", key)), el("b", value))
        for key, value in own_figures(engine, view.state, seat).items()
    ]
    heading = el(
        "h3",
        token(seat, scene.initials[seat]),
        el("bdi.name", scene.names[seat]),
        is_bot and el("span.tag", say("bot")),
    )
    state = classes(active=seat == scene.actor, own=seat == view.seat and not scene.face_up)
    return el("section.panel.player", heading, el("ul", rows), cls=state)
