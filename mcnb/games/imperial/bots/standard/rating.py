"""What the bot's rules of thumb have in common."""

from typing import NamedTuple

from mcnb.games.imperial.engine.state import State


class Rating(NamedTuple):
    """How good an option looks, and why: the key of a reason, and the number that it names."""

    points: float
    reason: str
    number: int = 0


def friends(state: State, seat: int) -> set[str]:
    """The nations that the seat would rather not harm: it governs them, or has nearly the most credit."""
    found = set()
    for nation, government in state.government.items():
        if government == seat:
            found.add(nation)
        elif seat in state.bonds[nation].values():
            credits = state.credits(nation)
            if 4 * credits[seat] >= 3 * max(credits):
                found.add(nation)
    return found
