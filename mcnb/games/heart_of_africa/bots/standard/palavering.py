"""Palavers: which to hold, what to stake, which stone to take."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.bots.standard.worth import (
    INFLUENCE,
    MAX_HORIZON,
    holding,
    horizon,
    shift_gain,
    shift_gains,
)
from mcnb.games.heart_of_africa.engine import scoring
from mcnb.games.heart_of_africa.engine.components import Components, Stone
from mcnb.games.heart_of_africa.engine.moves import (
    BUY_REPUTATION,
    DONE,
    KEEP,
    PASS,
    PAY,
    REDRAW,
    REFUSE,
    RETREAT,
    STAND,
    FaceNeutrals,
    FaceRival,
    Move,
    Play,
    StakeBonus,
    StakeInfluence,
)
from mcnb.games.heart_of_africa.engine.rules import neutrals, prices, rivals
from mcnb.games.heart_of_africa.engine.state import State, Step, without

TRADER, REPUTATION = 1.8, 0.9  # in points
STAKE_SHARE = 0.7  # of a region's worth, the highest stake: both sides pay, so a sure win is too dear
SPARE_INFLUENCE = 10  # with so much, it buys reputation


def next_palaver(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """Functions first, then the rivals, then the neutrals where that pays."""
    for move in options:
        if type(move) is Play and _is_useful(state, step, move.function):
            return [move]
    if type(options[0]) is FaceRival:
        return options[:1]
    for move in options:
        if type(move) is FaceNeutrals:
            bargain = _bargain(state, step.seat, move.region)
            if _prospect(state, step.seat, move.region, bargain) > 0:
                return [move]
    return [DONE]


def _is_useful(state: State, step: Step, function: str) -> bool:
    if function == "shift-price":
        gains = shift_gains(state, step.seat)
        return any(shift_gain(gains, move) >= 1 for move in prices.shifts(state, step))
    if function == "move-neutral":
        return not state.neutrals.keys().isdisjoint(state.traders[step.seat])
    return True


class _Bargain(NamedTuple):
    """All that a palaver with neutrals depends on, apart from the bag."""

    traders: int
    influence: int
    victory: float  # what winning gains
    departure: float  # and what paying with the last trader does
    per_trader: float
    refusal: float

    def paying(self, stone: Stone) -> float:
        if stone.traders > self.traders or stone.influence > self.influence:
            return -math.inf
        gain = self.departure if stone.traders == self.traders else self.victory
        return gain - stone.influence * INFLUENCE - stone.traders * self.per_trader


_bargain_of = shared(_Bargain)


def _bargain(state: State, seat: int, region: str) -> _Bargain:
    box, turns, traders = state.components, horizon(state), state.traders[seat][region]
    victory = -box.scoring.per_neutral * state.neutrals[region] * turns
    refusal = -REPUTATION if state.reputation[seat] > box.reputation.min else 0
    departure = -holding(state, region) * turns
    return _bargain_of(traders, state.influence[seat], victory, departure, TRADER * (turns - 0.8), refusal)


def _prospect(state: State, seat: int, region: str, bargain: _Bargain) -> float:
    draws = min(neutrals.draws_left(state, seat, region), 3)
    return _worth_of_draws(state.components, neutrals.drawn(state, region), draws, bargain)


@shared
def _worth_of_draws(box: Components, rejected: tuple[Stone, ...], draws: int, bargain: _Bargain) -> float:
    """Of those still to come, as if each stone that is rejected from now on went back into the bag."""
    worths = [(max(bargain.paying(stone), bargain.refusal), share) for stone, share in _faces(box, rejected)]
    prospect = -math.inf
    for _ in range(draws):
        prospect = sum([(worth if worth > prospect else prospect) * share for worth, share in worths])
    return prospect


@shared
def _faces(box: Components, rejected: tuple[Stone, ...]) -> list[tuple[Stone, float]]:
    bag = without(box.stones, rejected)
    return [(stone, copies / len(bag)) for stone, copies in Counter(bag).items()]


def answer_stone(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    region, stone = state.under_way.region, state.under_way.stones[-1]
    if not any(stone):
        return [PAY]
    bargain = _bargain(state, step.seat, region)
    worths: dict[Move, float] = {PAY: bargain.paying(stone), REFUSE: bargain.refusal}
    if REDRAW in options:
        worths[REDRAW] = _prospect(state, step.seat, region, bargain)
    return [max(options, key=worths.__getitem__)]


def _lead(state: State, seat: int) -> int:
    """By how much its own stake so far wins, if the other side stakes nothing. Below 0 it loses."""
    region, rival, stakes, _ = state.under_way
    is_active = seat == state.active
    own = rivals.strength(state, seat, stakes[not is_active] or rivals.NO_STAKE, region)
    other = rivals.strength(state, rival if is_active else state.active, rivals.NO_STAKE, region)
    return own.total - other.total - is_active


def _prize(state: State) -> float:
    return max(holding(state, state.under_way.region), 0) * horizon(state) + TRADER


def stake_influence(state: State, step: Step, options: Sequence[Move] = ()) -> Sequence[Move]:
    """Nothing, or any amount from what could win to what the region is worth, so that it can't be read."""
    seat, per_influence = step.seat, state.components.palaver.influence_strength
    other, lead = rivals.opponent(state, seat), _lead(state, seat)
    markers = len(state.kept[other]) + len(state.bonuses[other])
    at_worst = state.influence[other] * per_influence + markers * state.components.palaver.marker_strength
    least, sure = max(-(lead // per_influence), 1), -((lead - at_worst) // per_influence)
    if (most := min(state.influence[seat], sure)) >= least:
        most = min(most, int(_prize(state) * STAKE_SHARE / INFLUENCE))
    return _stakes(least, most)


@shared
def _stakes(least: int, most: int) -> tuple[StakeInfluence, ...]:
    return tuple(map(StakeInfluence, (0, *range(least, most + 1))))


def stake_marker(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """Now and then, if the region is worth more than the marker and the marker could decide."""
    seat, staking, strength = step.seat, options[-1], state.components.palaver.marker_strength
    if not -strength <= _lead(state, seat) < strength:
        return [KEEP]
    worth = 2
    if isinstance(staking, StakeBonus):
        worth = max(scoring.bonus_points(state, seat, staking.bonus), worth) + 1
    return options if _prize(state) > 2 * worth else [KEEP]


def stand_or_retreat(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    """A side that has staked something stands. One that hasn't may hope for the other's stake."""
    if _lead(state, step.seat) < 0:
        return [RETREAT]
    has_staked = rivals.stake_of(state, step.seat) != rivals.NO_STAKE
    return [STAND] if has_staked or not state.influence[rivals.opponent(state, step.seat)] else options


def reputation(state: State, step: Step, options: Sequence[Move]) -> Sequence[Move]:
    is_worth_it = state.influence[step.seat] >= SPARE_INFLUENCE and horizon(state) == MAX_HORIZON
    return [BUY_REPUTATION if is_worth_it else PASS]
