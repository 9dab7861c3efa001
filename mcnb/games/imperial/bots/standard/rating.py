"""What the bot's rules of thumb have in common."""

from mcnb.games.imperial.engine.state import State

# How good an option looks, and why: its points, the key of a reason, and the number that this names.
# Playouts make so many that a named tuple would be too slow.
Rating = tuple[float, str, int]


def friends(state: State, seat: int) -> set[str]:
    """The nations that the seat would rather not harm: it has the most credit in them, or nearly."""
    return {
        nation
        for nation, bonds in state.bonds.items()
        if 4 * bonds.credits[seat] >= 3 * bonds.most_credit > 0
    }
