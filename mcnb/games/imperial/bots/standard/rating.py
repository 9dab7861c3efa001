"""What the bot's rules of thumb have in common."""

from collections.abc import Callable
from operator import itemgetter

from mcnb.games.imperial.engine.state import State

# How good an option looks, and why: its points, the key of a reason, and the number that this names.
# Playouts make so many that a named tuple would be too slow.
Rating = tuple[float, str, int]
POINTS: Callable[[Rating], float] = itemgetter(0)


def friends(state: State, seat: int) -> set[str]:
    """The nations that the seat would rather not harm: it has the most credit in them, or nearly."""
    nations = set()
    for nation, bonds in state.bonds.items():
        if (credit := bonds.credits[seat]) and 4 * credit >= 3 * bonds.most_credit:
            nations.add(nation)
    return nations
