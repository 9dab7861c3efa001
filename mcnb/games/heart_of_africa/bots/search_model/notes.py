"""What a search has worked out about a table.

Its deals differ in secrets alone, so its playouts come to the same open tables again and again.
"""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from mcnb.core.features import Array
from mcnb.games.heart_of_africa.bots.standard import worth
from mcnb.games.heart_of_africa.engine.moves import Move
from mcnb.games.heart_of_africa.engine.state import State


class Notes:
    """Each is None until it has been worked out."""

    features: Array | None = None
    favourites: Sequence[Move] | None = None
    routine: tuple[State | None, Sequence[Move]] | None = None  # the table after it, and the favourites there


@lru_cache(maxsize=2048)
def _notes(*_table: Hashable) -> Notes:
    return Notes()


def on_map(state: State) -> Notes:
    """For all tables with the same map and exchange, whichever traders are wholesalers."""
    return _notes(*_map(state))


def on_turn(state: State) -> Notes:
    """For all tables that agree in what the actions depend on, and where traders are sent."""
    return _notes(
        *state.agenda, state.palaver, state.active, state.won, worth.horizon(state), bool(state.bonus_stack),
        state.action_points, state.has_shifted, state.wholesaler_stopped, *state.stopped.items(), state.pool,
        *state.points, *state.influence, *state.reputation, *state.wholesalers, *state.kept, *_map(state),
    )  # fmt: skip


def take_over(state: State, later: State) -> None:
    """All that actions change, but for a drawn bonus marker."""
    state.agenda[:], state.traders[state.active] = later.agenda, later.traders[state.active].copy()
    state.neutrals, state.prices, state.posts = later.neutrals.copy(), later.prices.copy(), later.posts
    state.influence[:], state.reputation[:], state.pool = later.influence, later.reputation, later.pool
    state.wholesalers[:], state.kept[:], state.won = later.wholesalers, later.kept, later.won
    state.action_points, state.has_shifted = later.action_points, later.has_shifted
    state.stopped, state.wholesaler_stopped = later.stopped.copy(), later.wholesaler_stopped


def _map(state: State) -> list[Hashable]:
    """Flat, since that is the quickest to hash and to compare."""
    key: list[Hashable] = [state.components.source, state.tiles, state.posts]
    for counts in *state.traders, state.neutrals, state.prices:
        key += counts
        key += counts.values()
        key.append(None)
    return key
