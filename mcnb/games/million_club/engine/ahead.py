"""The rotations that a seat can settle while others are still deciding."""

from mcnb.games.million_club.engine.rules.lobby import grant_rotations
from mcnb.games.million_club.engine.state import State, Step


def rotations_ahead(state: State, seat: int) -> list[Step]:
    """Nothing until all pawns are placed, since each can change what the Lobby grants."""
    if state.phase in ("setup", "scoring") or state.unplaced_pawns():
        return []
    steps: list[Step] = []
    for step in reversed(state.agenda):
        if step.kind == "rotation" and step.seat == seat:
            steps.append(step)
        elif step.kind == "lobby-turn" and step.seat == seat:
            granted = state.copy()
            grant_rotations(granted, step)
            steps.append(granted.agenda[-1])
        elif step.kind == "end-round":
            steps.append(Step("rotation", seat, left=1))
    return steps
