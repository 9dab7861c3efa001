"""Where to start, where neutrals and beaten traders go, and what a function aims at."""

from collections.abc import Sequence

from mcnb.games.heart_of_africa.moves import (
    Choose,
    Lower,
    Move,
    PutNeutral,
    Raise,
    Send,
    SendAll,
    Start,
    Target,
)
from mcnb.games.heart_of_africa.standard.worth import best, holding, income, shift_gain, shift_gains
from mcnb.games.heart_of_africa.state import NOBODY, State, Step


def landing(state: State, step: Step, options: Sequence[Start]) -> Sequence[Move]:
    """Near what is worth having, and away from rivals."""
    taken = state.rivals_regions(step.seat)

    def prospects(move: Start) -> float:
        near, reach = state.region(move.region).neighbours, state.components.reach[move.region]
        return sum(
            (-2 if each in taken else income(state, each)) * (2 if each in near else 1) for each in reach
        )

    return best(options, prospects)


def _harm(state: State, seat: int, region: str) -> float:
    """How much a neutral there hurts the rivals, the leader most, and spares `seat`."""
    harm = 0.0
    for other, traders in enumerate(state.traders):
        if region in traders:
            harm += -10 if other == seat else 2 + state.points[other] / 20 + income(state, region) / 10
    own = state.traders[seat]
    return harm - 0.5 if not own.keys().isdisjoint(state.region(region).neighbours) else harm


def nuisance(state: State, step: Step, options: Sequence[PutNeutral | Choose]) -> Sequence[Move]:
    return best(options, lambda move: _harm(state, step.seat, move.region))


def neutral_gain(state: State, seat: int, region: str) -> float:
    """What the best move of a neutral out of `region` does for `seat`."""
    return max(_harm(state, seat, each) for each in state.region(region).neighbours) - _harm(
        state, seat, region
    )


def neutral_to_move(state: State, step: Step, options: Sequence[Choose]) -> Sequence[Move]:
    return best(options, lambda move: neutral_gain(state, step.seat, move.region))


def stronghold(state: State, step: Step, options: Sequence[Choose]) -> Sequence[Move]:
    """The region most worth keeping; new traders also like to be where there is more to win."""
    own = state.traders[step.seat]

    def worth(move: Choose) -> float:
        if step.kind == "build-post":
            return holding(state, move.region) + own[move.region] / 2
        near = [holding(state, each) for each in state.region(move.region).neighbours if each not in own]
        return income(state, move.region) + state.neutrals.get(move.region, 0) + max(near, default=0) / 2

    return best(options, worth)


def leader(state: State, step: Step, options: Sequence[Target]) -> Sequence[Move]:
    return best(options, lambda move: state.points[move.rival])


def shift(state: State, step: Step, options: Sequence[Raise | Lower]) -> Sequence[Move]:
    gains = shift_gains(state, step.seat)
    return best(options, lambda move: shift_gain(gains, move))


def destination(state: State, step: Step, options: Sequence[Send | SendAll]) -> Sequence[Move]:
    """Neutrals go to rivals, rivals to barren land, and its own traders singly to the best free regions."""
    seat, owner = step.seat, step.owner
    if owner == seat:
        taken, own = state.rivals_regions(seat), state.traders[seat]
        singly = [move for move in options if isinstance(move, Send)] or options
        return best(
            singly, lambda m: -2 if m.region in taken else 0 if m.region in own else holding(state, m.region)
        )
    together = [move for move in options if isinstance(move, SendAll)] or options
    if owner == NOBODY:
        return best(together, lambda move: _harm(state, seat, move.region))
    theirs = state.traders[owner]
    return best(together, lambda move: 0 if move.region in theirs else -holding(state, move.region))
