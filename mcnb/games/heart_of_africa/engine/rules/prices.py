"""HA-5.7 and HA-6.9: the exchange."""

from functools import lru_cache

from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import ExchangeTrack
from mcnb.games.heart_of_africa.engine.moves import Lower, Raise
from mcnb.games.heart_of_africa.engine.state import State, Step


def shifts(state: State, step: Step) -> tuple[Raise | Lower, ...]:
    return _shifts(state.components.exchange, tuple(state.prices.items()))


@lru_cache(maxsize=4096)
def _shifts(track: ExchangeTrack, prices: tuple[tuple[str, int], ...]) -> tuple[Raise | Lower, ...]:
    return (
        *(Raise(marker) for marker, price in prices if price < track.top(marker)),
        *(Lower(marker) for marker, price in prices if price > track.min),
    )


def shift(state: State, move: Raise | Lower, cost: facts.Cost | None) -> None:
    before = state.prices[move.commodity]
    after = state.prices[move.commodity] = before + (1 if isinstance(move, Raise) else -1)
    if state.log:
        shifted = facts.Shifted(move.commodity, before, after, cost)
        state.log.add("HA-5.7" if cost else "HA-6.9", state.active, shifted)


def shift_by_marker(state: State, step: Step, move: Raise | Lower) -> None:
    shift(state, move, None)
