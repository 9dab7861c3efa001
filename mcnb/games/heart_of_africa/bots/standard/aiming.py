"""Where to start, where neutrals and beaten traders go, and what a function aims at."""

from collections.abc import Sequence

from mcnb.games.heart_of_africa.bots.standard.worth import best, holdings, incomes, shift_gain, shift_gains
from mcnb.games.heart_of_africa.engine.moves import (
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
from mcnb.games.heart_of_africa.engine.state import NOBODY, State, Step

NEAR = 2.0  # how much more a neighbour of the landing counts than a region beyond
CROWDING = 1.0  # what it counts against a landing that a rival is within reach


def landing(state: State, step: Step, options: Sequence[Start]) -> Sequence[Move]:
    """Near what is worth having, and away from rivals."""
    land = incomes(state) | dict.fromkeys(state.rivals_regions(step.seat), -CROWDING)

    def prospects(region: str) -> float:
        near = state.region(region).neighbours
        return sum([land[each] * (NEAR if each in near else 1) for each in state.components.reach[region]])

    return best(options, [prospects(move.region) for move in options])


def _harms(state: State, seat: int) -> dict[str, float]:
    """By region, how much a neutral there hurts the rivals, the leader most, and spares `seat`."""
    regions, land = state.components.regions, incomes(state)
    harms = dict.fromkeys(regions, 0.0)
    for other, traders in enumerate(state.traders):
        grudge, share = 2 + state.points[other] / 20, -0.3 if other == seat else 0.1
        for region in traders:
            harms[region] += -10 if other == seat else grudge + land[region] / 10
            for near in regions[region].neighbours:
                harms[near] += land[near] * share
    return harms


def nuisance(state: State, step: Step, options: Sequence[PutNeutral | Choose]) -> Sequence[Move]:
    harms = _harms(state, step.seat)
    return best(options, [harms[move.region] for move in options])


def neutral_to_move(state: State, step: Step, options: Sequence[Choose]) -> Sequence[Move]:
    harms = _harms(state, step.seat)
    elsewhere = [max(map(harms.__getitem__, state.region(move.region).neighbours)) for move in options]
    return best(options, [harm - harms[move.region] for move, harm in zip(options, elsewhere, strict=True)])


def stronghold(state: State, step: Step, options: Sequence[Choose]) -> Sequence[Move]:
    """The region most worth keeping; new traders also like to be where there is more to win."""
    own, land = state.traders[step.seat], holdings(state)

    def rate(region: str) -> float:
        if step.kind == "build-post":
            return land[region] + own[region] / 2
        near = [land[each] for each in state.region(region).neighbours if each not in own]
        return land[region] / 2 + state.neutrals.get(region, 0) + max(near, default=0)

    return best(options, [rate(move.region) for move in options])


def leader(state: State, step: Step, options: Sequence[Target]) -> Sequence[Move]:
    return best(options, [state.points[move.rival] for move in options])


def shift(state: State, step: Step, options: Sequence[Raise | Lower]) -> Sequence[Move]:
    gains = shift_gains(state, step.seat)
    return best(options, [shift_gain(gains, move) for move in options])


def destination(state: State, step: Step, options: Sequence[Send | SendAll]) -> Sequence[Move]:
    """Neutrals go to rivals, rivals to barren land, and its own traders singly to the best free regions."""
    seat, owner = step.seat, step.owner
    kind = Send if owner == seat else SendAll
    moves = [move for move in options if isinstance(move, kind)] or options
    if owner == NOBODY:
        ratings = _harms(state, seat)
    else:
        ratings = holdings(state) | dict.fromkeys(state.traders[owner], 0)
        ratings |= dict.fromkeys(state.rivals_regions(owner), -0.5)
    sign = 1 if owner in (seat, NOBODY) else -1
    return best(moves, [sign * ratings[move.region] for move in moves])
