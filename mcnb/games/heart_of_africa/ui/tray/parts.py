"""What the tray's panels are made of."""

from collections.abc import Iterable, Sequence
from typing import Any

from mcnb.core.text import Text
from mcnb.games.heart_of_africa.engine import moves
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.ui.picking import SEND_ALL, SEND_ONE, Picking
from mcnb.games.heart_of_africa.ui.pieces import option
from mcnb.games.heart_of_africa.ui.style import marked, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import selection


def panel(scene: Scene, mark: str, title: Content, *content: Content, **attributes: object) -> Element:
    return el(
        "section.hoa-tray",
        el("h3", title),
        content,
        cls=marked(scene, mark),
        data_in_sight=True,
        **attributes,
    )


def palaver_panel(scene: Scene, picking: Picking, *content: Content) -> Element:
    """With the switch for sending the losers away together or one by one."""
    state: State = scene.view.state
    title = say("palaver", region=state.region(state.under_way.region).name)
    labels = {tool: say(f"tool.{tool}") for tool in (SEND_ALL, SEND_ONE)}
    return panel(
        scene, "palaver", title, content, len(picking.tools) > 1 and tools(picking, labels, picking.tool)
    )


def row(label: Content, *figures: Content, **attributes: object) -> Element:
    return el("tr", el("th", label), [el("td", figure) for figure in figures], **attributes)


def table(*rows: Content, cls: str = "") -> Element:
    return el("table", el("tbody", rows), cls=cls)


def numbers(chips: Sequence[Element]) -> Element:
    """The more there are, the closer they stand."""
    return el(".numbers", chips, style=f"--across:{min(max(6, len(chips) // 4 + 2), 10)}")


def offered(scene: Scene, *kinds: type) -> list[Any]:
    return [move for move in scene.view.moves.values() if isinstance(move, kinds)]


def options(scene: Scene, labelled: Iterable[tuple[Any, Content]]) -> Content:
    """A button for each of these moves that can be made."""
    buttons = [option(scene, move, label) for move, label in labelled if move in scene.notations]
    return bool(buttons) and el(".offers", buttons)


def tools(picking: Picking, labels: dict[str, Text], chosen: str) -> Content:
    """The switch for what a click on the map does. A tool that has no move is greyed out."""
    switches = [
        el("span", label, **(selection(tool, label, tool == chosen) if tool in picking.tools else {}))
        for tool, label in labels.items()
    ]
    return el(".switch", switches)


def passing(scene: Scene) -> list[tuple[Any, Content]]:
    kind = scene.view.decision.kind if scene.view.decision else ""
    return [(moves.PASS, say(f"pass.{kind}"))] if moves.PASS in scene.notations else []
