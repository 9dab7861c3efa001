"""HA-5.7 and HA-6.9: the exchange."""

from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import ExchangeTrack
from mcnb.games.heart_of_africa.engine.moves import Lower, Raise
from mcnb.games.heart_of_africa.engine.state import State, Step

_raise, _lower = shared(Raise), shared(Lower)


def shifts(state: State, step: Step | None = None) -> tuple[Raise | Lower, ...]:
    return _shifts(state.components.exchange, tuple(state.prices), *state.prices.values())


@shared
def _shifts(track: ExchangeTrack, markers: tuple[str, ...], *levels: int) -> tuple[Raise | Lower, ...]:
    prices = list(zip(markers, levels, strict=True))
    return (
        *(_raise(marker) for marker, price in prices if price < track.top(marker)),
        *(_lower(marker) for marker, price in prices if price > track.min),
    )


def shift(state: State, move: Raise | Lower, cost: facts.Cost | None) -> None:
    before = state.prices[move.commodity]
    after = state.prices[move.commodity] = before + (1 if isinstance(move, Raise) else -1)
    if state.log:
        shifted = facts.shifted(move.commodity, before, after, cost)
        state.log.add("HA-5.7" if cost else "HA-6.9", state.active, shifted)


def shift_by_marker(state: State, step: Step, move: Raise | Lower) -> None:
    shift(state, move, None)
