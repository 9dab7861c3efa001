"""Which move a click on a region stands for.

A region can be the aim of several kinds of move, so the map lights one *tool* at a time: placing, walking
from one region, sending one trader or all. The scene's `selected` names the tool.
"""

from typing import Any, NamedTuple

from mcnb.games.heart_of_africa.engine import facts, moves
from mcnb.games.heart_of_africa.ui.style import last_fact
from mcnb.ui.board import Scene

MOVE, PLACE, WHOLESALER, SEND_ALL, SEND_ONE, CHOOSE = "move", "place", "wholesaler", "all", "one", "choose"


class Picking(NamedTuple):
    tools: dict[str, dict[str, Any]]  # each with its moves by region
    tool: str  # MOVE has no moves of its own: it asks where the trader stands
    origins: tuple[str, ...]  # where ordinary traders can walk from

    @property
    def moves(self) -> dict[str, Any]:
        return self.tools.get(self.tool, {})

    @property
    def origin(self) -> str:
        """Where the trader stands that is to walk, if one is chosen."""
        return str(getattr(next(iter(self.moves.values()), None), "origin", ""))

    @property
    def is_walking(self) -> bool:
        return self.tool in (MOVE, *map(walking_from, self.origins))


def walking_from(origin: str) -> str:
    return f"from {origin}"


def picking(scene: Scene) -> Picking:
    options = scene.view.moves
    tools: dict[str, dict[str, Any]] = {}
    for move in options.values():
        if hasattr(move, "region"):
            tools.setdefault(_tool(move), {}).setdefault(move.region, move)
    origins = tuple(dict.fromkeys(move.origin for move in options.values() if isinstance(move, moves.Walk)))
    if origins:
        tools[MOVE] = {}
    hinted = options.get(scene.hinted)
    wishes = (
        scene.selected,
        _tool(hinted) if hasattr(hinted, "region") else "",
        _last_used(last_fact(scene)),
        walking_from(origins[0]) if len(origins) == 1 else MOVE,
        SEND_ALL,
        *tools,
    )
    return Picking(tools, next((wish for wish in wishes if wish in tools), ""), origins)


def _tool(move: Any) -> str:
    match move:
        case moves.Walk(origin):
            return walking_from(origin)
        case moves.WalkWholesaler():
            return WHOLESALER
        case moves.Place():
            return PLACE
        case moves.SendAll():
            return SEND_ALL
        case moves.Send():
            return SEND_ONE
    return CHOOSE


def _last_used(fact: Any) -> str:
    """So that a second trader follows the first with one click."""
    match fact:
        case facts.Walked(origin, is_wholesaler=False):
            return walking_from(origin.id)
        case facts.Walked():
            return WHOLESALER
        case facts.Placed():
            return PLACE
    return ""
